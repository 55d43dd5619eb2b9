// Garbage rises in two ways: an attack's rises between two pieces, and timed garbage rises at any moment.

import { spawn } from '../bucket/deal'
import { EMPTY, fits, GARBAGE, withCell } from '../bucket/field'
import { HEIGHT, WIDTH } from '../bucket/pieces'
import type { BucketEvent, BucketState, BucketDraft, FallingPiece } from '../bucket/state'

function raise(bucket: BucketState, holes: readonly number[], events: BucketEvent[]): BucketDraft {
  const risen = holes.map((hole) => withCell(GARBAGE.repeat(WIDTH), hole, EMPTY))
  events.push({ type: 'rose', rows: holes.length })
  return { ...bucket, field: [...risen.toReversed(), ...bucket.field] }
}

function toppedOut(bucket: BucketState, events: BucketEvent[]): BucketState {
  events.push({ type: 'lost' })
  return { ...bucket, piece: null, field: bucket.field.slice(0, HEIGHT) }
}

/** Call this just after a piece has entered. The piece enters again, above the higher stack. */
export function raiseBeforePiece(bucket: BucketState, holes: readonly number[], events: BucketEvent[]): BucketState {
  const raised = raise(bucket, holes, events)
  if (raised.field.length > HEIGHT) return toppedOut(raised, events)
  spawn(raised, bucket.piece!.shape, false, events)
  return raised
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
