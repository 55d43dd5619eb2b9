// The run that a Sprint's review compares with.

import { listSprintPieces } from '../../../../shared/ai/bucket/report/sprint'
import { sum } from '../../../../shared/base/sums'
import { History, ticksToMs } from '../../../../shared/engine'
import { variantKey } from '../../../../shared/games/games'
import { variantRecords } from '../../../../shared/records/records'
import type { Game } from '../../../../shared/save/game'
import { main } from '../../../platform/bridge'

export interface BestRun {
  readonly ms: number
  /** The ticks that each piece took. */
  readonly times: readonly number[]
}

/** The best unaided run of this variant, other than this game. */
export async function loadBestRun({ id, position }: Game<'bucket'>): Promise<BestRun | undefined> {
  const others = (await main.request('listGames')).filter((game) => game.id !== id)
  const [best] = variantRecords(others, variantKey('bucket', position.rules)).topTen
  const game = best && ((await main.request('loadGame', best.game.id)) as Game<'bucket'> | null)
  if (!game) return undefined
  const times = listSprintPieces(new History('bucket', game.position, game.history)).map(({ ticks }) => ticks)
  const ms = ticksToMs(sum(times))
  // After an undo, the log may no longer be the run that set the record.
  return ms === best.result.winMs ? { ms, times } : undefined
}
