// Both buckets side by side, with a banner for the countdown before a round and the result after it.

import {
  type BucketEvent,
  eventsIn,
  findWinner,
  makePair,
  type Pair,
  SIDES,
  STAGE_TICKS,
  TICKS_PER_SECOND,
  TIMED_GARBAGE_START,
  type VersusEvent,
  versusMode,
  type VersusState,
} from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { type PreviewChange, previewsAt } from '../../../../shared/save/previews'
import type { Board, Mark } from '../../../contract/board'
import { el, setAttribute, setText } from '../../../platform/dom'
import { afterFirstPaint } from '../../../platform/first-paint'
import { SideView } from './side-view'
import { sayRoundResult } from './words'

const COUNT_FROM = 3
const GARBAGE_WARNING_TICKS = 3 * TICKS_PER_SECOND

const BY_KEY: ReadonlySet<BucketEvent['type']> = new Set(['shifted', 'turned', 'held', 'dropped'])

const isByKey = ({ rules }: VersusState, event: VersusEvent): boolean =>
  event.type === 'bucket' && !rules.players[event.side].computer && event.events.some(({ type }) => BY_KEY.has(type))

/** The end of the match has a card instead. */
function getBanner(match: VersusState): string {
  const { stage, ticks, rules, rounds } = match
  if (stage === 'ready') return String(Math.ceil(COUNT_FROM * (1 - ticks / STAGE_TICKS.ready)))
  if (stage === 'decided')
    return findWinner(match) === undefined ? sayRoundResult(rules, rounds.at(-1)?.winner ?? null) : ''
  return ticks >= TIMED_GARBAGE_START - GARBAGE_WARNING_TICKS && ticks < TIMED_GARBAGE_START
    ? say('versus.timedGarbage')
    : ''
}

export class VersusBoard implements Board<'versus'> {
  readonly element: HTMLElement
  readonly focusable: HTMLElement
  readonly #sides: Pair<SideView>
  readonly #banner = el('div', { class: 'banner' })
  #recordedPreviews: readonly PreviewChange[] | undefined

  constructor(match: VersusState) {
    this.#sides = makePair((side) => new SideView(match, side))
    this.element = this.focusable = el(
      'div',
      { class: 'board versus-board', role: 'application', tabindex: '0', 'aria-label': say('versus.board') },
      ...this.#sides.map(({ element }) => element),
      this.#banner,
    )
    this.show(match)
  }

  show(match: VersusState, events?: readonly VersusEvent[]): void {
    if (this.#recordedPreviews) {
      // Changes of the previews are recorded by both players' piece counts together, which neither bucket knows.
      const shown = previewsAt(this.#recordedPreviews, versusMode.standing(match).turns)
      for (const { board } of this.#sides) board.fixPreviews(shown === undefined ? [] : [{ from: 0, shown }])
    }
    const isWhole = !events || events.some(({ type }) => type === 'dealt' || type === 'decided')
    for (const side of SIDES) this.#sides[side].show(match, isWhole ? undefined : eventsIn(side, events))
    if (events?.some((event) => isByKey(match, event))) for (const { drawTimer } of this.#sides) drawTimer.noteKey()
    setAttribute(this.#banner, 'data-stage', match.stage)
    afterFirstPaint(() => setText(this.#banner, getBanner(match)))
  }

  fixPreviews(recorded: readonly PreviewChange[] = []): void {
    this.#recordedPreviews = recorded
  }

  mark(marks: readonly Mark<'versus'>[]): void {
    for (const side of SIDES)
      this.#sides[side].board.mark(marks.flatMap((mark) => (mark.move.side === side ? { ...mark } : [])))
  }
}
