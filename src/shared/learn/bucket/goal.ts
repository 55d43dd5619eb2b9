// The goals that a bucket lesson can set, and how a turn is checked against them.

import { findHoles } from '../../ai/bucket/health'
import { type BucketEvent, type BucketState, pieceCells, columnHeights, EMPTY, type Field, WIDTH } from '../../engine'
import type { Turn } from '../exercise'
import type { Fault } from '../lesson'

type BucketAim =
  | { readonly kind: 'lines' | 'combo'; readonly count: number }
  | { readonly kind: 'floor' | 'four' | 'spin' | 'back-to-back' | 'empty' }
  /** Place all the pieces, and keep the stack no higher than this. */
  | { readonly kind: 'flat'; readonly rows: number }

type LessonRule = 'no-holes' | 'finesse'

export interface BucketGoal {
  readonly aim: BucketAim
  readonly turns: number
  /** Rules that every piece must follow. */
  readonly keep?: readonly LessonRule[]
}

type BucketTurn = Turn<'bucket'>

const CELLS_A_PIECE = 4

const countGaps = (row: string): number => row.split(EMPTY).length - 1
const findLock = ({ events }: BucketTurn): Extract<BucketEvent, { type: 'locked' }> | undefined =>
  events.find((event) => event.type === 'locked')
const countNewHoles = ({ before, after }: BucketTurn): number =>
  findHoles(after.field).length - findHoles(before.field).length

export function isReached({ aim, turns }: BucketGoal, turn: BucketTurn): boolean {
  const { after } = turn
  const award = findLock(turn)?.award
  switch (aim.kind) {
    case 'lines':
      return after.lines >= aim.count
    case 'combo':
      return after.combo >= aim.count
    case 'floor':
      return turn.events.some((event) => event.type === 'cleared' && event.rows.includes(0))
    case 'four':
      return award?.lines === 4
    case 'spin':
      return award?.spin === 'full' && award.lines >= 2
    case 'back-to-back':
      return award?.backToBack === true
    case 'empty':
      return after.field.length === 0
    case 'flat':
      return after.pieces === turns
  }
}

export function findBrokenRule({ aim, keep = [] }: BucketGoal, turn: BucketTurn): Fault | undefined {
  const { before, after } = turn
  const count = countNewHoles(turn)
  if (keep.includes('no-holes') && count > 0) return { kind: 'covers-holes', count }
  if (aim.kind === 'flat' && after.field.length > aim.rows) return { kind: 'too-high', rows: aim.rows }
  if (aim.kind === 'combo' && after.combo === 0) return { kind: 'ends-combo' }
  if (aim.kind === 'back-to-back' && before.difficult && !after.difficult) return { kind: 'ends-back-to-back' }
  return undefined
}

/** Ask this only of a piece that is in a right place. For one that is not, the keys are beside the point. */
export function findFinesseFault({ keep = [] }: BucketGoal, { events }: BucketTurn): Fault | undefined {
  const fault = keep.includes('finesse') ? events.find((event) => event.type === 'fault') : undefined
  return fault && { kind: 'finesse', used: fault.used, fewest: fault.fewest.length }
}

function linesNeeded(aim: BucketAim, { lines, combo, field, difficult }: BucketState, hasT: boolean): number {
  if (aim.kind === 'lines') return aim.count - lines
  if (aim.kind === 'combo') return aim.count - combo
  if (aim.kind === 'back-to-back') return (difficult ? 1 : 2) * (hasT ? 1 : 4)
  return { floor: 0, four: 4, spin: 2, empty: field.length, flat: 0 }[aim.kind]
}

/** Whether the remaining pieces have enough cells for the rows to fill. This quick test rules out most dead ends. */
export function isWithinReach({ aim, turns }: BucketGoal, state: BucketState): boolean {
  const left = turns - state.pieces
  const coming = [state.piece?.shape, state.held, ...state.queue.slice(0, state.rules.hold ? left : left - 1)]
  const hasT = coming.includes('T')
  if ((aim.kind === 'four' && !coming.includes('I')) || (aim.kind === 'spin' && !hasT)) return false
  if (aim.kind === 'floor')
    return countGaps(state.field[0]!) <= (CELLS_A_PIECE - 1) * left + Number(coming.includes('I'))
  const gaps = state.field.map(countGaps).sort((a, b) => a - b)
  let needed = 0
  for (let row = 0; row < linesNeeded(aim, state, hasT); row++) needed += gaps[row] ?? WIDTH
  return needed <= CELLS_A_PIECE * left
}

function findWellColumn(field: Field): number {
  const heights = columnHeights(field)
  return heights.indexOf(Math.min(...heights))
}

/** The simplest reason why the goal can no longer be met after this turn. */
export function explainMiss({ aim, turns }: BucketGoal, turn: BucketTurn): Fault {
  const { before, after } = turn
  const lock = findLock(turn)
  const cells = lock ? pieceCells(lock.piece) : []
  const count = countNewHoles(turn)
  const shape = lock?.piece.shape
  const spends = (needed: string): boolean => shape === needed && after.pieces < turns
  if (aim.kind === 'four' && spends('I')) return { kind: 'spends', shape: 'I' }
  if (aim.kind === 'spin' && spends('T')) return { kind: 'spends', shape: 'T' }
  if (aim.kind === 'four' && shape !== 'I' && cells.some(([x]) => x === findWellColumn(before.field)))
    return { kind: 'blocks-well' }
  if (aim.kind !== 'spin' && count > 0) return { kind: 'covers-holes', count }
  const isOverHole = findHoles(before.field).some(([x, y]) => cells.some(([cx, cy]) => cx === x && cy > y))
  if (aim.kind === 'lines' && isOverHole && after.lines === before.lines) return { kind: 'buries-hole' }
  return { ...aim, kind: `missed.${aim.kind}`, isLast: after.pieces === turns }
}
