// The facts of a Sprint's review: pace, hesitations and finesse faults. They come from the log, without any search.

import { median, sum } from '../../../base/sums'
import {
  bucketMode,
  dropPosition,
  type History,
  type Piece,
  pieceCells,
  type Press,
  TICKS_PER_SECOND,
} from '../../../engine'

/** Pace is taken over this many pieces on each side of a piece. */
const PACE_RADIUS = 4
/** A hesitation takes this many times as long as the usual piece, and at least this many ticks longer. */
const HESITATION = { times: 2, extraTicks: 18 }

export interface SprintPiece {
  readonly turn: number
  readonly piece: Piece
  /** From its entry to its lock. */
  readonly ticks: number
  readonly fault?: { readonly used: number; readonly fewest: readonly Press[] }
}

/** All the finesse faults of one piece type, in one rotation and column. */
export interface FaultGroup {
  /** Where it lands in an empty bucket. */
  readonly piece: Piece
  readonly fewest: readonly Press[]
  readonly turns: readonly number[]
  readonly extraPresses: number
}

/** Every piece placed up to the history's cursor. */
export function listSprintPieces(history: History<'bucket'>): SprintPiece[] {
  const pieces: SprintPiece[] = []
  let state = history.start
  for (let turn = 0; turn < history.cursor; turn++) {
    const enteredAt = state.ticks
    const events = history.actionsInTurn(turn).flatMap((action) => {
      const step = bucketMode.step(state, action)
      state = step.state
      return step.events
    })
    const piece = events.find((event) => event.type === 'locked')?.piece
    const fault = events.find((event) => event.type === 'fault')
    if (piece) pieces.push({ turn, piece, ticks: state.ticks - enteredAt, ...(fault && { fault }) })
  }
  return pieces
}

/** Pieces a second around each piece. `times` are the ticks that each took. */
export function rollingPace(times: readonly number[]): number[] {
  return times.map((_, at) => {
    const around = times.slice(Math.max(0, at - PACE_RADIUS), at + PACE_RADIUS + 1)
    return (around.length * TICKS_PER_SECOND) / Math.max(1, sum(around))
  })
}

export interface PaceComparison {
  /** The other run's pace at each piece of this one. */
  readonly pace: readonly number[]
  /** After each piece, how many seconds this run is behind. Negative when it is ahead. */
  readonly behind: readonly number[]
}

/**
 * Two finished runs seldom use the same number of pieces. So they are compared at equal shares of the way, which makes
 * the last gap the difference of their times. An unfinished run is compared piece by piece.
 */
export function comparePace(times: readonly number[], other: readonly number[], isFinished: boolean): PaceComparison {
  const otherPace = rollingPace(other)
  const scale = isFinished ? other.length / times.length : 1
  const places = times.map((_, at) => Math.min(other.length, (at + 1) * scale))
  const otherClockAt = (place: number): number =>
    sum(other.slice(0, Math.floor(place))) + (place % 1) * (other[Math.floor(place)] ?? 0)
  let clock = 0
  return {
    pace: places.map((place) => otherPace[Math.max(0, Math.round(place) - 1)]!),
    behind: places.map((place, at) => ((clock += times[at]!) - otherClockAt(place)) / TICKS_PER_SECOND),
  }
}

/** The longest first, with the ticks that a piece usually took. */
export function findHesitations(pieces: readonly SprintPiece[]): { usualTicks: number; hesitations: SprintPiece[] } {
  const usualTicks = median(pieces.map(({ ticks }) => ticks)) ?? 0
  const limit = Math.max(usualTicks * HESITATION.times, usualTicks + HESITATION.extraTicks)
  return { usualTicks, hesitations: pieces.filter(({ ticks }) => ticks >= limit).sort((a, b) => b.ticks - a.ticks) }
}

/** The group that wasted the most presses comes first. Two rotations that cover the same cells are one group. */
export function groupFaults(pieces: readonly SprintPiece[]): FaultGroup[] {
  const groups = new Map<string, FaultGroup>()
  for (const { turn, piece: placed, fault } of pieces) {
    if (!fault) continue
    const { shape, facing, x, y } = dropPosition([], placed)
    const piece = { shape, facing, x, y }
    const key = pieceCells(piece).join()
    const group = groups.get(key) ?? { piece, fewest: fault.fewest, turns: [], extraPresses: 0 }
    const extraPresses = group.extraPresses + fault.used - fault.fewest.length
    groups.set(key, { ...group, turns: [...group.turns, turn], extraPresses })
  }
  return [...groups.values()].sort((a, b) => b.extraPresses - a.extraPresses)
}
