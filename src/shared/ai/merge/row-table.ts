import { FourRows } from './four-rows'
import { HashedRows } from './hashed-rows'
import type { RowTable } from './row'

/** Sixteen tiles of this rank merge into one that still fits in five bits. */
const TOP_RANK_FOR_FOUR_ROWS = 26

let fourRows: FourRows | undefined
const hashedRows: HashedRows[] = []

/** Tables only remember what they have worked out, so sharing them changes no answer. */
export function rowTableFor(size: number, topRank: number): RowTable {
  if (size === 4 && topRank <= TOP_RANK_FOR_FOUR_ROWS) return (fourRows ??= new FourRows())
  return (hashedRows[size] ??= new HashedRows(size))
}
