// Where the computer can put its shape, and the keys that take it there. The hint's routes are exact to the tick and
// hold at one speed only. These are whole gestures, which come out the same whether they are made fast or slowly.

import {
  detectSpin,
  dropPosition,
  entryPosition,
  type Field,
  fits,
  type Piece,
  type Placement,
  type Press,
  rotatePiece,
  shifted,
  type Spin,
  TICK,
  timePerRow,
  WIDTH,
} from '../../engine'
import { type Bitboard, columnHeight, overlaps, pieceMask, toBitboard } from '../../engine/placements/bitboard'
import { restingRow } from '../bucket/drops'
import type { BucketView } from '../bucket/view'

/** `lower` is a soft drop held until the shape rests. */
export type Gesture = Press | 'lower' | 'hold'

/** A shape after some gestures, linked to the one before so that trying a gesture copies no list. */
interface Reached {
  readonly piece: Piece
  readonly spin: Spin
  readonly gesture: Gesture | null
  readonly before: Reached | null
}

export interface Plan {
  readonly placement: Placement
  readonly end: Reached
}

const NUDGES: readonly Press[] = ['left', 'right', 'cw', 'ccw']
const PRESSES: readonly Press[] = [...NUDGES, 'holdLeft', 'holdRight']
/** About how long steering takes in a hurry. The shape is planned for as if it had already fallen for that long. */
const STEERING_TICKS = 16
const MOST_NUDGES = 2
const DEEPEST_KICK = 2
const OPEN_AIR = 30

function after(field: Field, before: Reached, gesture: Press): Reached | null {
  const { piece } = before
  if (gesture === 'cw' || gesture === 'ccw') {
    const turned = piece.shape === 'O' ? null : rotatePiece(field, piece, gesture)
    return turned && { piece: turned.piece, spin: detectSpin(field, turned, gesture), gesture, before }
  }
  const dx = gesture === 'left' || gesture === 'holdLeft' ? -1 : 1
  const most = gesture === 'left' || gesture === 'right' ? 1 : WIDTH
  let cells = 0
  while (cells < most && fits(field, shifted(piece, dx * (cells + 1), 0))) cells++
  return cells === 0 ? null : { piece: shifted(piece, dx * cells, 0), spin: 'none', gesture, before }
}

function landed(stack: Bitboard, from: Reached): Reached {
  const { shape, facing, x } = from.piece
  const form = pieceMask(from.piece)
  let y = Math.min(from.piece.y, restingRow(stack, form, x))
  while (y + form.low > 0 && !overlaps(stack, form, x, y - 1)) y--
  if (y === from.piece.y) return from
  return { piece: { shape, facing, x, y }, spin: 'none', gesture: from.gesture, before: from.before }
}

/** Every column and facing that the shape can be steered to, each by the fewest presses. */
function steer(field: Field, start: Reached): Reached[] {
  const placeOf = ({ piece }: Reached): number => piece.x * 4 + piece.facing
  const steered = new Map([[placeOf(start), start]])
  for (const from of steered.values()) {
    for (const press of from.piece.x === start.piece.x ? PRESSES : NUDGES) {
      const to = after(field, from, press)
      if (to && !steered.has(placeOf(to))) steered.set(placeOf(to), to)
    }
  }
  return [...steered.values()]
}

const steeredInOpenAir = new Map<string, Reached[]>()

/** Well above the stack, steering is the same every time, so it is worked out once. */
function dropsFrom(field: Field, stack: Bitboard, start: Reached): Reached[] {
  const { shape, facing, x, y } = start.piece
  if (y < field.length + DEEPEST_KICK) return steer(field, start).map((reached) => landed(stack, reached))
  const key = `${shape} ${facing} ${x} ${start.gesture}`
  if (!steeredInOpenAir.has(key))
    steeredInOpenAir.set(key, steer([], { ...start, piece: { shape, facing, x, y: OPEN_AIR } }))
  return steeredInOpenAir.get(key)!.map((reached) => landed(stack, reached))
}

/** Whether any covered cell is open to one side. */
function hasCave(stack: Bitboard): boolean {
  for (let x = 0; x < WIDTH; x++) {
    const column = stack[x]!
    const opening = Math.min(
      columnHeight(x > 0 ? stack[x - 1]! : column),
      columnHeight(x + 1 < WIDTH ? stack[x + 1]! : column),
    )
    const covered = ~column & ((1 << columnHeight(column)) - 1)
    if (covered >> opening !== 0) return true
  }
  return false
}

/** What a tap or a turn adds once the shape is down: a place under an overhang, or a spin. */
function tucksFrom(field: Field, stack: Bitboard, downs: readonly Reached[]): Reached[] {
  const tucks: Reached[] = []
  for (const before of downs) {
    const lowered: Reached = { piece: before.piece, spin: before.spin, gesture: 'lower', before }
    for (const press of NUDGES) {
      const to = after(field, lowered, press)
      if (to && (to.spin !== 'none' || to.piece.y < restingRow(stack, pieceMask(to.piece), to.piece.x)))
        tucks.push(landed(stack, to))
    }
  }
  return tucks
}

const SPINS: readonly Spin[] = ['none', 'mini', 'full']

/** As the bucket coach's `keyOf` for the places of one shape, but a number, which is far quicker to make. */
function keyOf({ piece, spin }: Reached): number {
  const { left, low, outline } = pieceMask(piece)
  return (((piece.y + low) * WIDTH + piece.x + left) * 4 + outline) * SPINS.length + SPINS.indexOf(spin)
}

/** The hard drop follows the last of them. */
export function gesturesOf(plan: Plan | null): Gesture[] {
  const gestures: Gesture[] = []
  for (let step = plan?.end ?? null; step?.gesture; step = step.before) gestures.unshift(step.gesture)
  return gestures
}

/** `holds` and `tucks` say whether the player has learnt those. */
export function plansFor(view: BucketView, { holds, tucks }: { holds: boolean; tucks: boolean }): Plan[] {
  const { field, piece, held, queue, rules } = view
  if (!piece) return []
  const stack = toBitboard(field)
  const mayTuck = tucks && hasCave(stack)
  const fall = Math.round((STEERING_TICKS * TICK) / timePerRow(rules.gravity, rules.startLevel))
  const incoming = held ?? queue[0]!
  const swapped = holds && !piece.swapped && incoming !== piece.shape && entryPosition(field, incoming)
  const plans: Plan[] = []
  for (const start of swapped ? [piece, swapped] : [piece]) {
    const hold = start === swapped
    const seen = new Set<number>()
    const sunk = shifted(start, 0, -Math.min(fall, start.y - dropPosition(field, start).y))
    let reached = dropsFrom(field, stack, { piece: sunk, spin: 'none', gesture: hold ? 'hold' : null, before: null })
    for (let nudges = 0; reached.length > 0; nudges++) {
      for (const end of reached) {
        const key = keyOf(end)
        if (!seen.has(key)) plans.push({ placement: { hold, piece: end.piece, spin: end.spin }, end })
        seen.add(key)
      }
      reached = mayTuck && nudges < MOST_NUDGES ? tucksFrom(field, stack, reached) : []
    }
  }
  return plans
}
