// Where pieces and garbage come from. Pieces wait in a queue that is topped up before each one is taken.
// Dig's garbage is drawn whole at the start, so that two players with one seed get the same game however they dig.

import { type Rng, createRng, shuffled } from '../random'
import { EMPTY, type Field, fits, GARBAGE, isResting, withCell } from './field'
import { LOCK_RESTARTS } from './gravity'
import { lowestRow, type Piece, type PieceType, PIECE_TYPES, shifted, spawnPosition, WIDTH } from './pieces'
import type { BucketEvent, BucketDraft, FallingPiece } from './state'

const GARBAGE_SHOWN = 10

export function topUpQueue(game: BucketDraft, length: number): void {
  if (game.queue.length >= length) return
  const rng = createRng(game.random)
  const queue = [...game.queue]
  while (queue.length < length) {
    queue.push(
      ...(game.rules.deal === 'bag' ? shuffled(PIECE_TYPES, rng) : [PIECE_TYPES[rng.below(PIECE_TYPES.length)]!]),
    )
  }
  game.queue = queue
  game.random = rng.state()
}

export function takeNext(game: BucketDraft): PieceType {
  topUpQueue(game, game.rules.previews + 1)
  const shape = game.queue[0]!
  game.queue = game.queue.slice(1)
  return shape
}

/** Puts a piece into play, with its timers reset. */
export function startFalling(field: Field, piece: Piece, swapped: boolean): FallingPiece {
  const { shape, facing, x, y } = piece
  const touched = isResting(field, piece)
  return {
    shape,
    facing,
    x,
    y,
    fall: 0,
    rest: 0,
    restarts: LOCK_RESTARTS,
    touched,
    lowest: lowestRow(piece),
    spin: 'none',
    presses: 0,
    swapped,
  }
}

/** Where a new piece is first seen, or null if the stack is in its way. */
export function findSpawnedPiece(field: Field, shape: PieceType): Piece | null {
  const piece = spawnPosition(shape)
  if (!fits(field, piece)) return null
  return isResting(field, piece) ? piece : shifted(piece, 0, -1)
}

export function spawn(game: BucketDraft, shape: PieceType, swapped: boolean, events: BucketEvent[]): void {
  const piece = findSpawnedPiece(game.field, shape)
  game.piece = piece && startFalling(game.field, piece, swapped)
  events.push(piece ? { type: 'spawned', shape } : { type: 'lost' })
}

/** One hole a row, never in the same column as its neighbour's. */
export function drawMessyHoles(rows: number, rng: Rng): number[] {
  const holes: number[] = []
  while (holes.length < rows) {
    const last = holes.at(-1)
    holes.push(last === undefined ? rng.below(WIDTH) : (last + 1 + rng.below(WIDTH - 1)) % WIDTH)
  }
  return holes
}

export function countGarbageRows(field: Field): number {
  return field.filter((row) => row.includes(GARBAGE)).length
}

export function raiseGarbage(game: BucketDraft, events: BucketEvent[]): void {
  const rows = game.garbage.length && Math.min(game.garbage.length, GARBAGE_SHOWN - countGarbageRows(game.field))
  if (rows <= 0) return
  const risen = game.garbage.slice(0, rows).map((hole) => withCell(GARBAGE.repeat(WIDTH), hole, EMPTY))
  game.field = [...risen.toReversed(), ...game.field]
  game.garbage = game.garbage.slice(rows)
  events.push({ type: 'rose', rows })
}
