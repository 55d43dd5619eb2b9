import { variantName } from '../../../shared/games/variant-key'
import type { RecordEntry } from '../../../shared/records/summary'
import { recordsKey } from '../../../shared/records/tally'

/** One key and name for each variant among the games, sorted by name. Of two that share records, the first is used. */
export function listPlayedVariants(games: readonly RecordEntry[]): [key: string, name: string][] {
  const keys = [...new Set(games.map(({ variant }) => variant))]
  const distinct = new Map(keys.toReversed().map((key) => [recordsKey(key), key]))
  const named = Array.from(distinct.values(), (key): [string, string] => [key, variantName(key)])
  return named.toSorted(([, a], [, b]) => a.localeCompare(b))
}
