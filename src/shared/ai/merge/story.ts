// Where a game turned, as one fact. `at` counts the moves before the one meant. Every chance in a story is a point of
// the graph: `from` is the outlook before that move, and `to` a later one.

import { type Direction, isStuck, slide } from '../../engine'
import { directionsFrom } from './board/home'
import type { PlayedSlide } from './board/oriented'
import { riskOfTheEnd } from './board/structure'
import type { SlideReason } from './reasons'
import type { SlideVerdict } from './verdict'

interface Fall {
  readonly at: number
  readonly target: number
  readonly from: number
  readonly to: number
}

interface Blame extends Fall {
  readonly move: Direction
  readonly fault: SlideReason
}

export type GameStory =
  /** After this mistake the chance never came back. */
  | ({ readonly kind: 'turned' } & Blame)
  /** No mistake turned the game before its last moves. This one did most to lead into the trouble. */
  | ({ readonly kind: 'led' } & Blame)
  /** The game's worst mistake, which it survived. */
  | ({ readonly kind: 'survived' } & Blame)
  /** After this move the only slide was away from home, and the chance never came back. */
  | ({ readonly kind: 'forced' } & Fall)
  /** The chance fell suddenly after this move, through the new tiles and not the play. */
  | ({ readonly kind: 'unlucky' } & Fall)
  /** No single move did it. The chance was last near its best at this move. */
  | ({ readonly kind: 'slipped' } & Omit<Fall, 'to'>)
  /** The target was never likely. The move is the game's worst mistake, if it has one. */
  | ({ readonly kind: 'long-shot' } & Blame)
  | { readonly kind: 'long-shot'; readonly target: number; readonly from: number }
  | { readonly kind: 'steady' }

/**
 * As shares of the best chance that the game's last target had: what a turning point still has, and what it throws
 * away. So the last blunder of a game that was already lost is no turning point.
 */
const TURNING = { from: 0.5, cost: 0.3 }
/** The chance has come back once it regains this share of what a mistake cost. */
const RECOVERED = 0.8
/** A forced move turned the game if the chance stayed lower by this share of its best. */
const FORCED_COST = 0.2
const LONG_SHOT = 0.1
/** Below this chance, or this share of its best, a game is as good as lost. No move from there is blamed. */
const HOPELESS = { chance: 0.05, share: 1 / 3 }
const NEAR_ITS_BEST = 0.8
/** A fall is sudden if so few moves leave at most this share of the chance. */
const SUDDEN = { moves: 3, left: 0.5 }
/** The last few moves only end a game. What led there is sought this far back, and must cost this share of the chance. */
const TROUBLE = { lastMoves: 3, lookBack: 25, cost: 0.02 }

/** For moves that come without the board after the last: whether its new tile may have ended the game. */
export function seemsLost(moves: readonly PlayedSlide[]): boolean {
  const last = moves.at(-1)
  if (!last) return false
  const { board, moved } = slide(last.view.board, last.move)
  return moved ? riskOfTheEnd(board, last.view.rules, 1) > 0 : isStuck(board)
}

/** The move shortly before `end` that threw away the largest share of the chance. A plain fault counts double. */
function findLeadIn(
  verdicts: readonly SlideVerdict[],
  end: number,
  hasHope: (at: number) => boolean,
): number | undefined {
  let [found, most]: [number | undefined, number] = [undefined, TROUBLE.cost]
  for (let at = Math.max(0, end - TROUBLE.lookBack); at < end; at++) {
    const { fault, quality } = verdicts[at]!
    const cost = fault ? (1 - (quality ?? 1)) / (fault.kind === 'lowers-chance' ? 2 : 1) : 0
    if (cost > most && hasHope(at)) [found, most] = [at, cost]
  }
  return found
}

function isForcedAway({ hint, move }: SlideVerdict): boolean {
  return hint.reason?.kind === 'only-move' && move === directionsFrom(hint.home).at(-1)
}

/** The player's first move that left only a slide away from home, and from which the chance stayed `least` lower. */
function findForcing(
  verdicts: readonly SlideVerdict[],
  outlooks: readonly number[],
  least: number,
): number | undefined {
  return [...verdicts.keys()]
    .slice(0, -TROUBLE.lastMoves)
    .find(
      (at) =>
        !verdicts[at]!.isAutoplayed &&
        isForcedAway(verdicts[at + 1]!) &&
        outlooks.slice(at + 1).every((later) => later < outlooks[at]! - least),
    )
}

export function findStory(verdicts: readonly SlideVerdict[], isLost: boolean): GameStory {
  const blame = <Kind>(kind: Kind, at: number): { kind: Kind } & Blame => {
    const { target, outlook, move, fault } = verdicts[at]!
    const to = verdicts[at + 1]?.outlook ?? (isLost ? 0 : outlook)
    return { kind, at, target, from: outlook, to, move, fault: fault! }
  }
  const worstFirst = [...verdicts.keys()]
    .filter((at) => verdicts[at]!.mistake)
    .toSorted((a, b) => verdicts[b]!.mistake!.severity - verdicts[a]!.mistake!.severity)
  const last = verdicts.at(-1)
  if (!isLost || !last) return worstFirst[0] === undefined ? { kind: 'steady' } : blame('survived', worstFirst[0])

  const { target } = last
  const start = verdicts.findLastIndex(({ leg }) => leg !== last.leg) + 1
  const outlooks = verdicts.map(({ outlook }, at) => (at >= start ? outlook : 0))
  const best = outlooks.reduce((most, outlook) => Math.max(most, outlook))
  const hasHope = (at: number): boolean => verdicts[at]!.outlook >= Math.max(HOPELESS.chance, HOPELESS.share * best)
  const blamable = worstFirst.filter(hasHope)
  const ending = verdicts.length - TROUBLE.lastMoves
  const hopeEnds = verdicts.findLastIndex((_, at) => at >= start && hasHope(at)) + 1
  const leadIn = findLeadIn(verdicts, Math.min(ending, hopeEnds), hasHope)
  const orLeadIn = (story: GameStory & { at: number }): GameStory =>
    story.at >= ending && leadIn !== undefined ? blame('led', leadIn) : story

  const turned = blamable.find((at) => {
    const { hint, played } = verdicts[at]!.chances!
    const isTelling =
      outlooks[at]! >= TURNING.from * best && (verdicts[at]!.isByLifespan || hint - played >= TURNING.cost * best)
    const recovered = played + RECOVERED * (hint - played)
    return at >= start && isTelling && outlooks.slice(at + 1).every((later) => later < recovered)
  })
  const turnCost = turned === undefined ? 0 : verdicts[turned]!.chances!.hint - verdicts[turned]!.chances!.played
  const forcing = findForcing(verdicts, outlooks, Math.max(FORCED_COST * best, turnCost))
  if (forcing !== undefined && outlooks[forcing]! >= TURNING.from * best && forcing < (turned ?? Infinity)) {
    return { kind: 'forced', at: forcing, target, from: outlooks[forcing]!, to: outlooks[forcing + 1]! }
  }
  if (turned !== undefined) return orLeadIn(blame('turned', turned))

  const at = outlooks.findLastIndex((outlook) => outlook >= NEAR_ITS_BEST * best)
  const from = outlooks[at]!
  const to = outlooks[at + SUDDEN.moves] ?? 0
  const invited = blamable.find((mistake) => mistake >= at && mistake < at + SUDDEN.moves)
  if (best < LONG_SHOT) {
    if (leadIn !== undefined && verdicts[leadIn]!.mistake) return blame('led', leadIn)
    const slip = worstFirst.find((mistake) => mistake < ending)
    return slip === undefined ? { kind: 'long-shot', target, from: best } : { ...blame('long-shot', slip), target }
  }
  if (to > SUDDEN.left * from) {
    const worst = blamable.find((mistake) => mistake >= at && mistake < ending)
    const led = worst ?? leadIn
    return led === undefined || led < at ? { kind: 'slipped', at, target, from } : blame('led', led)
  }
  if (invited !== undefined) return orLeadIn(blame('turned', invited))
  const thrownAway = verdicts
    .slice(at, at + SUDDEN.moves)
    .reduce((sum, { outlook, chances }) => sum + (chances ? outlook - chances.played : 0), 0)
  const isUnlucky = thrownAway < (from - to) / 2
  return orLeadIn(isUnlucky ? { kind: 'unlucky', at, target, from, to } : { kind: 'slipped', at, target, from })
}
