// The games in words, for those who play by ear. Rows count from the top, and columns from the left.

import {
  type BucketEvent,
  type BucketState,
  cellsOf,
  columnHeights,
  landingOf,
  type MergeEvent,
  type MergeState,
  type Piece,
} from '../../shared/engine'
import { calloutsOf } from './callouts'

const sentences = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ')

export function describeSlide({ score }: MergeState, events: readonly MergeEvent[]): string {
  if (events.length === 0) return 'Blocked.'
  const merged = events.flatMap((event) => (event.type === 'merged' ? event.value : []))
  const added = events.flatMap((event) =>
    event.type === 'spawned' ? `New ${event.value} in row ${event.at[0] + 1}, column ${event.at[1] + 1}` : [],
  )
  return sentences([merged.length > 0 && `Made ${merged.join(', ')}`, ...added, merged.length > 0 && `Score ${score}`])
}

export function describeRow({ board }: MergeState, row: number): string {
  return `Row ${row + 1}: ${board[row]?.map((value) => value || 'empty').join(', ') ?? 'there is none'}.`
}

export function describeBoard(state: MergeState): string {
  return `${state.board.map((_, row) => describeRow(state, row)).join(' ')} Score ${state.score}.`
}

const FACINGS = ['facing up', 'facing right', 'facing down', 'facing left']

export function describePlace(piece: Piece): string {
  const columns = cellsOf(piece).map(([x]) => x + 1)
  const [first, last] = [Math.min(...columns), Math.max(...columns)]
  const facing = piece.shape === 'O' ? '' : ` ${FACINGS[piece.facing]}`
  return `${piece.shape}${facing}, ${first === last ? `column ${first}` : `columns ${first} to ${last}`}`
}

/** Where nothing falls there is time to hear each shift and turn as well. */
export function describeBucketStep({ piece, rules }: BucketState, events: readonly BucketEvent[]): string {
  const moved = rules.gravity === 'off' && events.some(({ type }) => type === 'shifted' || type === 'turned')
  const entered = events.some(({ type }) => type === 'spawned')
  return sentences([...calloutsOf(events), piece && (moved ? describePlace(piece) : entered && piece.shape)])
}

export function describeHeights({ field }: BucketState): string {
  return `Heights: ${columnHeights(field).join(', ')}.`
}

export function describeShapes({ field, piece, queue, held, rules }: BucketState, previews: number): string {
  const next = queue.slice(0, Math.min(previews, rules.previews))
  const landing = piece && Math.min(...cellsOf(landingOf(field, piece)).map(([, y]) => y))
  return sentences([
    piece && `${describePlace(piece)}, landing at height ${landing}`,
    next.length > 0 && `Next: ${next.join(', ')}`,
    held && `Holding ${held}`,
  ])
}
