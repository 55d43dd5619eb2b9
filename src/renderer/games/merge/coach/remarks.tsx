// What the review of a game of 1024 says of the whole, of one move, and of a second try.

import type { VNode } from 'preact'
import type { ChartedSlide, GameStory, Level, SlideVerdict } from '../../../../shared/ai/merge'
import { readDifferently } from '../../../../shared/ai/merge/percent'
import { joinSentences, say, sayMarked } from '../../../../shared/i18n/say'
import type { Mark } from '../../../contract/board'
import type { MoveComment } from '../../../contract/coach'
import { sayChance, sayFault, sayMerit, toMarks } from './hint'

const OUTLOOK_WORDS = ['veryPoor', 'poor', 'fair', 'good', 'veryGood'] as const
/** A second try is better if it keeps this much more of the best move's worth. */
const TELLING_GAIN = 0.02
/** A smaller fall in the chance is not worth quoting. */
const TELLING_FALL = 0.05

export function sayOutlook({ outlook, isCalibrated, target, beside }: ChartedSlide, level: Level): string {
  const about = { target, beside: beside ?? 0 }
  if (isCalibrated) return say('merge.outlook', { ...about, level, chance: sayChance(outlook) })
  const word = OUTLOOK_WORDS[Math.min(OUTLOOK_WORDS.length - 1, Math.floor(outlook * OUTLOOK_WORDS.length))]!
  return say('merge.outlook.inWords', { ...about, word })
}

/** `from` is the turn of the first verdict. Chances are given only for a fall that the graph shows. */
export function sayStory(story: GameStory, verdicts: readonly SlideVerdict[], from: number): string {
  if (!('at' in story)) {
    const isAutoplayed = verdicts.length > 0 && verdicts.every((verdict) => verdict.isAutoplayed)
    return isAutoplayed ? say('merge.story.autoplayed') : say(`merge.story.${story.kind}`, story)
  }
  const [here, next = here] = [verdicts[story.at]!, verdicts[story.at + 1]]
  const number = from + story.at + 1
  // A lucky tile may hide most of what the move's arrow shows, and then the graph's numbers would mislead.
  const isHidden = 'fault' in story && story.to > (story.from + here.chances!.played) / 2
  const showsFall =
    'to' in story && !isHidden && here.isCalibrated && next.leg === here.leg && story.from - story.to >= TELLING_FALL
  return joinSentences([
    say(`merge.story.${story.kind}`, { number, target: story.target }),
    story.kind === 'long-shot' && say('merge.story.survived', { number }),
    'fault' in story && say('merge.story.fault', { move: story.move, fault: sayFault(story.fault) }),
    showsFall && say('merge.story.fall', { from: sayChance(story.from), to: sayChance(story.to) }),
  ])
}

const isTheHint = ({ move, hint }: SlideVerdict): boolean => move === hint.ranking[0]?.direction

/** Whether the move's arrow shows a higher chance than the hint's. Then the player is owed the reason. */
function showsHigherChance({ move, hint: { ranking } }: SlideVerdict): boolean {
  return ranking.some(({ direction, chance }) => direction === move && chance !== null && chance > ranking[0]!.chance!)
}

/** Every direction's chance. A replay's board can be small, so there are no bars. */
export function marksOn({ hint, move, mistake }: SlideVerdict): Mark<'1024'>[] {
  return toMarks(hint).map(({ strength, ...mark }) =>
    mistake && mark.move === move ? { ...mark, tone: 'played' } : mark,
  )
}

export function remarkOn(verdict: SlideVerdict): MoveComment<'1024'>['remark'] {
  const { move, hint, mistake, fault } = verdict
  if (verdict.isAutoplayed) return say('merge.remark.autoplayed')
  const kind = mistake ? 'mistake' : isTheHint(verdict) ? 'best' : hint.asGood.includes(move) ? 'sound' : 'inexact'
  const remark = sayMarked<VNode>(`merge.remark.${kind}`, {
    move,
    instead: hint.ranking[0]!.direction,
    fault: mistake && sayFault(mistake.reason),
    played: (words) => <strong class="played">{words}</strong>,
    better: (words) => <strong class="better">{words}</strong>,
  })
  if (showsHigherChance(verdict)) return [remark, ' ', say('merge.merit.safest', { rival: move })]
  const isPlain = fault && !mistake && fault.kind !== 'lowers-chance'
  return isPlain ? [remark, ' ', sayMerit({ ...fault, rival: move })] : remark
}

/** A try is held against the best move, and not only against the one played: less bad is not yet good. */
export function sayRetry(tried: SlideVerdict, played: SlideVerdict): string {
  const { move, hint, mistake, chances } = tried
  if (isTheHint(tried)) return say('merge.retry.best')
  if (hint.asGood.includes(move)) return say('merge.retry.sound')
  if (showsHigherChance(tried)) return say('merge.retry.riskier')
  const isSame = move === played.move && !played.isAutoplayed
  const readsTheSame =
    tried.isCalibrated && chances && played.chances && !readDifferently(chances.played, played.chances.played)
  const isBetter = (tried.quality ?? 1) > (played.quality ?? 1) + TELLING_GAIN && !readsTheSame
  const better = mistake ? 'retry.stillMistake' : 'merge.retry.better'
  return joinSentences([
    say(isSame ? 'retry.same' : isBetter ? better : 'retry.noBetter'),
    mistake && sayFault(mistake.reason),
    chances &&
      hint.ranking[0]!.chance !== null &&
      say('merge.retry.chances', { tried: sayChance(chances.played), best: sayChance(chances.hint) }),
  ])
}
