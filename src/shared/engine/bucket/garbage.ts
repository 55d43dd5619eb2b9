// Attack and garbage, for Versus and Survival. A line clear makes attack, which cancels waiting garbage. The garbage
// that is left rises when a piece locks without clearing a line.

import { spawn } from './deal'
import { EMPTY, fits, GARBAGE, withCell } from './field'
import { HEIGHT, WIDTH } from './pieces'
import type { Award } from './score'
import type { Attack, BucketDraft, BucketEvent, BucketState, FallingPiece } from './state'

export const ATTACK_DELAY_TICKS = 20
export const GARBAGE_CAP = 8

const LINE_CLEAR_ATTACK = [0, 0, 1, 2, 4]
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]
const PERFECT_CLEAR_ATTACK = 10

export function attackForClear({ lines, spin, emptied, combo, backToBack }: Award): number {
  if (lines === 0) return 0
  if (emptied) return PERFECT_CLEAR_ATTACK
  const clear = spin === 'full' ? 2 * lines : LINE_CLEAR_ATTACK[lines]!
  return clear + (backToBack ? 1 : 0) + COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length) - 1]!
}

export function countGarbage(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { rows }) => sum + rows, 0)
}

/** Takes up to `most` rows, oldest first, from the attacks sent on or before a tick. Returns the hole of each. */
function takeGarbage(waiting: readonly Attack[], most: number, sentBy: number): { holes: number[]; waiting: Attack[] } {
  const holes: number[] = []
  const left = waiting.flatMap((attack) => {
    const rows = attack.sentAt > sentBy ? 0 : Math.min(attack.rows, most - holes.length)
    for (let row = 0; row < rows; row++) holes.push(attack.hole)
    return rows < attack.rows ? [{ ...attack, rows: attack.rows - rows }] : []
  })
  return { holes, waiting: left }
}

/** Garbage sent on this very tick cannot be cancelled, so in a match it does not matter whose key was read first. */
export function cancelGarbage(
  waiting: readonly Attack[],
  attack: number,
  ticks: number,
): { cancelled: number; waiting: Attack[] } {
  const taken = takeGarbage(waiting, attack, ticks - 1)
  return { cancelled: taken.holes.length, waiting: taken.waiting }
}

function raise(bucket: BucketState, holes: readonly number[], events: BucketEvent[]): BucketDraft {
  const risen = holes.map((hole) => withCell(GARBAGE.repeat(WIDTH), hole, EMPTY))
  events.push({ type: 'rose', rows: holes.length })
  return { ...bucket, field: [...risen.toReversed(), ...bucket.field] }
}

function toppedOut(bucket: BucketState, events: BucketEvent[]): BucketState {
  events.push({ type: 'lost' })
  return { ...bucket, piece: null, field: bucket.field.slice(0, HEIGHT) }
}

/**
 * Call this after a lock that cleared nothing, with that lock's events. Raises the garbage that has waited long enough,
 * and corrects the events.
 */
export function raiseWaitingGarbage(
  bucket: BucketState,
  waiting: readonly Attack[],
  ticks: number,
  events: BucketEvent[],
): { bucket: BucketState; waiting: readonly Attack[] } {
  const taken = takeGarbage(waiting, GARBAGE_CAP, ticks - ATTACK_DELAY_TICKS)
  if (taken.holes.length === 0 || !bucket.piece) return { bucket, waiting }
  // The next piece has entered already. It enters again, above the higher stack.
  events.splice(
    events.findLastIndex(({ type }) => type === 'spawned'),
    1,
  )
  const raised = raise(bucket, taken.holes, events)
  if (raised.field.length > HEIGHT) return { bucket: toppedOut(raised, events), waiting: taken.waiting }
  spawn(raised, bucket.piece.shape, false, events)
  return { bucket: raised, waiting: taken.waiting }
}

/** Raises one row. The falling piece is lifted with it if they would overlap. */
export function raiseUnderPiece(bucket: BucketState, hole: number, events: BucketEvent[]): BucketState {
  const raised = raise(bucket, [hole], events)
  const piece = bucket.piece!
  // A spin holds only while the piece keeps its place among the blocks, and the floor was not one of its corners.
  const lifted: FallingPiece = fits(raised.field, piece)
    ? { ...piece, spin: 'none' }
    : { ...piece, y: piece.y + 1, lowest: piece.lowest + 1, spin: piece.y < 0 ? 'none' : piece.spin }
  if (raised.field.length > HEIGHT || !fits(raised.field, lifted)) return toppedOut(raised, events)
  return { ...raised, piece: lifted }
}
