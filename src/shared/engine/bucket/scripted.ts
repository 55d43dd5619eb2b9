// The bucket's scripted actions. An imported game says where each piece went, but not by which keys, and it brings
// its own garbage. Its pieces need no script: they are the queue of its first position.

import { indexToLetter, letterToIndex, type Scripted } from '../log'
import { spawn } from './deal'
import { type Field, fieldFromRows, fieldToRows, fits } from './field'
import { isUnderOverhang } from './finesse'
import { move } from './motion'
import { type Facing, HEIGHT, type Piece } from './pieces'
import { detectSpin } from './rotation'
import { type BucketDraft, type BucketEvent, type FallingPiece, INPUT } from './state'

/** A piece's box may reach this far beyond the left wall and the floor. */
const BOX_MARGIN = 2
/** A row of garbage has at least one hole and one block. */
const SCRIPTED_ACTION = /^(?:p\([a-d][a-l][a-z]\)|x\((?:(?=.{0,9}\.)(?!\.{10})[.#]{10}){1,40}\))$/

export function isScriptedBucketAction(token: string): boolean {
  return SCRIPTED_ACTION.test(token)
}

/** Puts the falling piece straight at this place: "p(bdc)" is facing 1, x 1 and y 0. */
export function scriptPlace({ facing, x, y }: Piece): Scripted<'p'> {
  return `p(${[facing, x + BOX_MARGIN, y + BOX_MARGIN].map(indexToLetter).join('')})`
}

/** A hard drop after which these rows rise. They are written top first: "x(####.#####)". */
export function scriptDrop(garbage: Field): typeof INPUT.drop | Scripted<'x'> {
  return garbage.length > 0 ? `x(${fieldToRows(garbage).join('')})` : INPUT.drop
}

export function placePiece(game: BucketDraft, piece: FallingPiece, script: string, events: BucketEvent[]): void {
  const [facing, x, y] = Array.from(script, letterToIndex) as [Facing, number, number]
  const to = { shape: piece.shape, facing, x: x - BOX_MARGIN, y: y - BOX_MARGIN }
  if (!fits(game.field, to)) return
  // A T that could not have dropped into its slot was spun in.
  const spin = isUnderOverhang(game.field, to) ? detectSpin(game.field, { piece: to, kick: 0 }, 'cw') : 'none'
  move(game, piece, { type: facing === piece.facing ? 'shifted' : 'turned', to, spin }, events)
}

/** Call this just after a lock. The next piece enters again, above the higher stack. */
export function raiseScriptedGarbage(game: BucketDraft, script: string, events: BucketEvent[]): void {
  if (!game.piece) return
  const rows = fieldFromRows(script.match(/.{10}/g)!)
  const spawned = events.findIndex(({ type }) => type === 'spawned')
  events.splice(spawned, 1, { type: 'rose', rows: rows.length })
  game.field = [...rows, ...game.field].slice(0, HEIGHT)
  spawn(game, game.piece.shape, false, events)
}
