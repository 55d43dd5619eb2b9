// What came after each turn of a game: the next placements and pieces, and the opener that it was part of.

import {
  clearFullRows,
  EMPTY,
  type Field,
  GARBAGE,
  lowestRow,
  type PieceType,
  type Placement,
  shifted,
  withPiece,
} from '../../../engine'
import { type OpenerName, recognizeOpener } from '../../../games/bucket/openers'
import type { BucketView } from '../view'

/** One placement, and the game as its turn began. */
export interface PlayedPiece {
  readonly view: BucketView
  readonly move: Placement
}

export interface Hindsight {
  /** The next placements, moved down by any garbage that rose in between. They end where the player digs into it. */
  readonly placements: readonly Placement[]
  /** The pieces that came after the one in play, past the previews too. */
  readonly queue: readonly PieceType[]
  /** The garbage that rose or waited as the next turn began. Some of it may have come while the player thought. */
  readonly waiting: number
  /** The known opener that the placement is part of. */
  readonly opener: OpenerName | null
  /** It is part of an opener that worked, whether we know its name or not. */
  readonly isInOpener: boolean
}

/** A bag and a half, which is enough for a T to come and be used. */
export const HINDSIGHT_PIECES = 10
/** Three bags. */
const LONGEST_OPENER = 21

const outline = (field: Field): string => field.join().replace(/[^.,]/g, GARBAGE)
const isGarbage = (row: string): boolean => row.replaceAll(EMPTY, '').replaceAll(GARBAGE, '') === ''

/** The rows of garbage that rose between two turns. Undefined if the second does not follow from the first. */
export function garbageBetween({ view, move }: PlayedPiece, next: PlayedPiece): number | undefined {
  const { field } = clearFullRows(withPiece(view.field, move.piece))
  const rows = next.view.field.length - field.length
  const follows =
    rows >= 0 &&
    next.view.held === (move.hold ? view.piece?.shape : view.held) &&
    next.view.field.slice(0, rows).every(isGarbage) &&
    outline(next.view.field.slice(rows)) === outline(field)
  return follows ? rows : undefined
}

interface Link<Turn> {
  readonly turn: Turn
  /** The garbage that rose just before it. Undefined after a gap. */
  readonly rise: number | undefined
}

/** Follows the game from the first of some turns, for up to `most` more. */
function follow(links: readonly Link<PlayedPiece>[], most: number): Omit<Hindsight, 'opener' | 'isInOpener'> {
  const placements: Placement[] = []
  const dealt: PieceType[] = []
  let last = links[0]!.turn
  let risen = 0
  for (const [at, { turn, rise }] of links.slice(1, most + 1).entries()) {
    if (rise === undefined) break
    if (last.move.hold && !last.view.held) dealt.push(last.move.piece.shape)
    dealt.push(turn.view.piece!.shape)
    risen += rise
    const piece = shifted(turn.move.piece, 0, -risen)
    if (placements.length === at && lowestRow(piece) >= 0) placements.push({ ...turn.move, piece })
    last = turn
  }
  const next = links[1]
  const waiting = next?.rise === undefined ? 0 : next.rise + (next.turn.view.waiting ?? 0)
  return { placements, queue: [...dealt, ...last.view.queue], waiting }
}

/** How many of the pieces from an empty bucket lead to T-spins or a perfect clear, with no other clear on the way. */
function countOpenerPieces(placements: readonly Placement[]): number {
  let field: Field = []
  let count = 0
  for (const [at, { piece, spin }] of placements.entries()) {
    const { field: after, cleared } = clearFullRows(withPiece(field, piece))
    field = after
    if (cleared.length === 0) continue
    if (spin !== 'full' && field.length > 0) break
    count = at + 1
  }
  return count
}

/** The turns may skip pieces or span rounds, since hindsight stops at any gap. They are read a few ahead. */
export function* addHindsight<Turn extends PlayedPiece>(
  turns: Iterable<Turn>,
): Generator<Turn & { readonly hindsight: Hindsight }> {
  const ahead: Link<Turn>[] = []
  let known: ReturnType<typeof recognizeOpener> = null
  let [at, openerPieces] = [0, 0]
  const takeFirst = (): Turn & { readonly hindsight: Hindsight } => {
    const { turn, rise } = ahead[0]!
    at = rise === undefined ? 0 : at + 1
    if (at === 0) {
      const first = turn.view.field.length === 0 ? [turn.move, ...follow(ahead, LONGEST_OPENER).placements] : []
      known = recognizeOpener(first.map(({ piece }) => piece))
      openerPieces = countOpenerPieces(first)
    }
    const opener = known && at < known.pieces ? known.name : null
    const hindsight = { ...follow(ahead, HINDSIGHT_PIECES), opener, isInOpener: at < openerPieces }
    ahead.shift()
    return { ...turn, hindsight }
  }
  for (const turn of turns) {
    const before = ahead.at(-1)
    ahead.push({ turn, rise: before && garbageBetween(before.turn, turn) })
    if (ahead.length > LONGEST_OPENER) yield takeFirst()
  }
  while (ahead.length > 0) yield takeFirst()
}
