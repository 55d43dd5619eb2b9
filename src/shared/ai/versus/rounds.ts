// A match from one side, turn by turn, and why each of its lost rounds was lost.

import { sumBy } from '../../base/sums'
import {
  countGarbage,
  eventsIn,
  type History,
  otherSide,
  type Side,
  TICKS_PER_SECOND,
  TIMED_GARBAGE_START,
  versusMode,
  type VersusState,
} from '../../engine'
import type { AttackPoint } from '../bucket/review/attack-trace'
import type { Verdict } from '../verdict'

export interface MatchPoint extends AttackPoint {
  /** The round's clock and the garbage that waited, as the turn began. */
  readonly ticks: number
  readonly waiting: number
  /** The pieces that this side had placed in the whole match before the turn. */
  readonly placed: number
  /** False between rounds, and once either side has topped out. */
  readonly isPlaying: boolean
}

/** One point for each turn of the match, and one for its end. */
export function traceMatch(history: History<'versus'>, side: Side): MatchPoint[] {
  let match: VersusState = history.start
  let placed = 0
  return Array.from({ length: history.cursor + 1 }, (_, turn) => {
    const { sides, stage, ticks, rounds } = match
    const point = {
      round: rounds.length - (stage === 'decided' ? 1 : 0),
      height: sides[side].bucket.field.length,
      waiting: countGarbage(sides[side].waiting),
      isPlaying: stage === 'playing' && sides.every(({ bucket }) => bucket.piece),
      ticks,
      placed,
      attack: 0,
      taken: 0,
    }
    for (const action of turn < history.cursor ? history.actionsInTurn(turn) : []) {
      const { state, events } = versusMode.step(match, action)
      point.attack += Math.max(0, state.sides[side].attack - match.sides[side].attack)
      for (const event of eventsIn(side, events)) {
        if (event.type === 'rose') point.taken += event.rows
        if (event.type === 'locked') placed++
      }
      match = state
    }
    return point
  })
}

export interface LostRound {
  readonly round: number
  /** The mistake, or else the last turn on which the stack was safe. */
  readonly turn: number
  readonly cause: 'spike' | 'mistake' | 'stack' | 'time' | 'pressure'
  /** All three are counted from the last safe turn to the end of the spike, or else of the round. */
  readonly taken: number
  readonly attack: number
  readonly seconds: number
}

/** Heights count the garbage that waits. */
const SAFE_HEIGHT = 10
const HOPELESS_HEIGHT = 18
/** A spike is this much garbage, this soon after the stack was last safe. */
const SPIKE = { rows: 10, seconds: 6 }
const LITTLE_GARBAGE = 4
/** About what a hole costs. */
const DECISIVE_LOSS = 100

type Judged = Verdict<unknown> & { readonly turn: number }

function explainRound(
  points: readonly MatchPoint[],
  judged: readonly Judged[],
  round: number,
  ticks: number,
): LostRound | undefined {
  const isInRound = (point: MatchPoint): boolean => point.round === round && point.isPlaying
  const last = points.findLastIndex(isInRound)
  if (last < 0) return undefined
  const lastSafe = points.findLastIndex((point) => isInRound(point) && point.height + point.waiting <= SAFE_HEIGHT)
  const first = lastSafe < 0 ? points.findIndex(isInRound) : lastSafe
  const decline = points.slice(first, last + 1)
  const startTicks = decline[0]!.ticks
  const describe = (span: readonly MatchPoint[], endTicks: number): Omit<LostRound, 'cause'> => ({
    round,
    turn: first,
    taken: sumBy(span, ({ taken }) => taken),
    attack: sumBy(span, ({ attack }) => attack),
    seconds: Math.max(1, Math.round((endTicks - startTicks) / TICKS_PER_SECOND)),
  })
  const soon = decline.filter((point) => point.ticks - startTicks < SPIKE.seconds * TICKS_PER_SECOND)
  const lastRise = soon.findLastIndex(({ taken }) => taken > 0)
  const spike = describe(soon.slice(0, lastRise + 1), decline[lastRise + 1]?.ticks ?? ticks)
  if (spike.taken >= SPIKE.rows) return { ...spike, cause: 'spike' }

  const figures = describe(decline, ticks)
  // The first serious mistake counts, because later ones are often forced by it.
  const decisive = judged.find(({ turn, mistake }) => {
    const point = decline[turn - first]
    return point && point.height + point.waiting < HOPELESS_HEIGHT && (mistake?.severity ?? 0) >= DECISIVE_LOSS
  })
  if (decisive) return { ...figures, cause: 'mistake', turn: decisive.turn }
  if (figures.taken < LITTLE_GARBAGE) return { ...figures, cause: 'stack' }
  return { ...figures, cause: startTicks >= TIMED_GARBAGE_START ? 'time' : 'pressure' }
}

export function explainLostRounds(
  { rounds }: VersusState,
  side: Side,
  points: readonly MatchPoint[],
  judged: readonly Judged[],
): LostRound[] {
  return rounds.flatMap(
    ({ winner, ticks }, round) => (winner === otherSide(side) && explainRound(points, judged, round, ticks)) || [],
  )
}
