// The bucket's scripted actions. An imported game says where each piece went, but not by which keys, and it brings
// its own garbage. Its pieces need no script: they are the queue of its first position.

import { indexToLetter, letterToIndex, readScript, type Scripted } from '../log'
import { findSpawnedPiece, startFalling, topUpQueue } from './deal'
import { type Field, fieldFromRows, fieldToRows, fits } from './field'
import { isUnderOverhang } from './finesse'
import { move } from './motion'
import { type Facing, HEIGHT, type Piece, type PieceType, shifted, spawnPosition } from './pieces'
import { detectSpin } from './rotation'
import { type BucketDraft, type BucketEvent, type FallingPiece, INPUT } from './state'

/** A piece's box may reach this far beyond the left wall and the floor. */
const BOX_MARGIN = 2
/** A row of garbage has at least one hole and one block. */
const SCRIPTED_ACTION = /^(?:p\([a-d][a-l][a-z]\)|x\((?:(?=.{0,9}\.)(?!\.{10})[.#]{10}){0,40}\)|h\(\))$/

export function isScriptedBucketAction(token: string): boolean {
  return SCRIPTED_ACTION.test(token)
}

/** Puts the falling piece straight at this place: "p(bdc)" is facing 1, x 1 and y 0. */
export function scriptPlace({ facing, x, y }: Piece): Scripted<'p'> {
  return `p(${[facing, x + BOX_MARGIN, y + BOX_MARGIN].map(indexToLetter).join('')})`
}

/** A hard drop after which these rows rise. They are written top first: "x(####.#####)". */
export function scriptDrop(garbage: Field): Scripted<'x'> {
  return `x(${fieldToRows(garbage).join('')})`
}

export const SCRIPTED_HOLD = 'h()'

export function placePiece(game: BucketDraft, piece: FallingPiece, script: string, events: BucketEvent[]): void {
  const [facing, x, y] = Array.from(script, letterToIndex) as [Facing, number, number]
  const to = { shape: piece.shape, facing, x: x - BOX_MARGIN, y: y - BOX_MARGIN }
  if (!fits(game.field, to)) return
  game.importedPieces = game.pieces + 1
  // A T that could not have dropped into its slot was spun in.
  const spin = isUnderOverhang(game.field, to) ? detectSpin(game.field, { piece: to, kick: 0 }, 'cw') : 'none'
  move(game, piece, { type: facing === piece.facing ? 'shifted' : 'turned', to, spin }, events)
}

/** The lowest place at or above the usual one where a new piece fits. */
function findRaisedSpawn(field: Field, shape: PieceType): Piece | null {
  for (let piece = spawnPosition(shape); piece.y < HEIGHT; piece = shifted(piece, 0, 1)) {
    if (fits(field, piece)) return piece
  }
  return null
}

/**
 * Plays a drop or a hold with `playInput`, raises the script's garbage, and lets the next piece enter again.
 * Other games allow a higher stack than ours, so a piece with no room enters higher up instead of ending the game.
 */
export function playAndGoOn(game: BucketDraft, action: string, playInput: () => void, events: BucketEvent[]): void {
  const isHold = action.startsWith(INPUT.hold)
  topUpQueue(game, game.rules.previews + 1)
  const { queue, held } = game
  playInput()
  const entered = events.findIndex(({ type }) => type === 'spawned' || type === 'lost')
  if (entered < 0) return
  events.splice(entered, 1)
  const shape = (isHold && held) || queue[0]!
  if (!isHold) game.queue = queue.slice(1)

  const garbage = fieldFromRows(readScript(action).match(/.{10}/g) ?? [])
  if (garbage.length > 0) events.push({ type: 'rose', rows: garbage.length })
  game.field = [...garbage, ...game.field].slice(0, HEIGHT)
  const piece = findSpawnedPiece(game.field, shape) ?? findRaisedSpawn(game.field, shape)
  game.piece = piece && startFalling(game.field, piece, isHold)
  events.push(piece ? { type: 'spawned', shape } : { type: 'lost' })
}
