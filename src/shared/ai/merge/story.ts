// Where a game turned, as one fact. `at` counts the moves before the one meant.

import { isStuck, slide } from '../../engine'
import type { PlayedSlide } from './board/oriented'
import type { SlideVerdict } from './review'
import { riskOfTheEnd } from './board/structure'

interface Fall {
  readonly at: number
  readonly target: number
  readonly from: number
  readonly to: number
}

export type GameStory =
  /** One mistake after which the chance never came back. */
  | ({ readonly kind: 'turned' } & Fall)
  /** The chance fell suddenly after this move, through the new tiles and not the play. */
  | ({ readonly kind: 'unlucky' } & Fall)
  /** No one mistake did it: the chance was last near its best at this move. */
  | ({ readonly kind: 'slipped' } & Omit<Fall, 'to'>)
  /** The target was never likely. */
  | { readonly kind: 'long-shot'; readonly target: number; readonly from: number }
  /** The game's worst mistake, which it survived. */
  | ({ readonly kind: 'survived' } & Fall)
  | { readonly kind: 'steady' }

/** Mistakes this few moves apart are one episode. */
export const EPISODE = 10

/**
 * As shares of the best chance that the game's last target had: what a turning point still has, and what it throws
 * away. The last blunder of a game that was all but lost did not turn it.
 */
const TURNING = { from: 0.5, cost: 0.3 }
/** The chance has come back once it regains this share of what a mistake cost. */
const RECOVERED = 0.8
const LONG_SHOT = 0.1
const NEAR_ITS_BEST = 0.8
/** A fall is sudden if so few moves leave at most this share of the chance. */
const SUDDEN = { moves: 3, left: 0.5 }

/** For moves that come without the board after the last: whether its new tile may have ended the game. */
export function seemsLost(moves: readonly PlayedSlide[]): boolean {
  const last = moves.at(-1)
  if (!last) return false
  const { board, moved } = slide(last.view.board, last.move)
  return moved ? riskOfTheEnd(board, last.view.rules, 1) > 0 : isStuck(board)
}

export function findStory(verdicts: readonly SlideVerdict[], isLost: boolean): GameStory {
  const mistakeAt = <Kind>(kind: Kind, at: number): { kind: Kind } & Fall => {
    const { target, chances } = verdicts[at]!
    return { kind, at, target, from: chances!.hint, to: chances!.played }
  }
  const worstFirst = verdicts
    .flatMap(({ mistake }, at) => (mistake ? [{ at, severity: mistake.severity }] : []))
    .toSorted((a, b) => b.severity - a.severity)
  const target = verdicts.at(-1)?.target
  if (!isLost || target === undefined) {
    return worstFirst[0] === undefined ? { kind: 'steady' } : mistakeAt('survived', worstFirst[0].at)
  }

  const outlooks = verdicts.map((verdict) => (verdict.target === target ? verdict.outlook : 0))
  const best = outlooks.reduce((most, outlook) => Math.max(most, outlook))
  if (best < LONG_SHOT) return { kind: 'long-shot', target, from: best }
  const turned = worstFirst.find(({ at, severity }) => {
    const { hint, played } = verdicts[at]!.chances!
    const isTelling = hint >= TURNING.from * best && severity >= TURNING.cost * best
    const recovered = played + RECOVERED * severity
    return verdicts[at]!.target === target && isTelling && outlooks.slice(at + 1).every((later) => later < recovered)
  })?.at
  if (turned !== undefined) return mistakeAt('turned', turned)

  const at = outlooks.findLastIndex((outlook) => outlook >= NEAR_ITS_BEST * best)
  const from = outlooks[at]!
  const to = outlooks[at + SUDDEN.moves] ?? 0
  if (to > SUDDEN.left * from) return { kind: 'slipped', at, target, from }
  const invited = worstFirst.find((mistake) => mistake.at >= at && mistake.at < at + SUDDEN.moves)
  if (invited) return mistakeAt('turned', invited.at)
  const thrownAway = verdicts
    .slice(at, at + SUDDEN.moves)
    .reduce((sum, { outlook, chances }) => sum + (chances ? outlook - chances.played : 0), 0)
  return thrownAway < (from - to) / 2
    ? { kind: 'unlucky', at, target, from, to }
    : { kind: 'slipped', at, target, from }
}
