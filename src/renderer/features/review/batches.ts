import type { ModeId } from '../../../shared/engine'
import type { ReviewRequest } from '../../contract/coach'

/** Few enough that cancelling is felt at once, and that a hint never waits long behind them. */
const TURNS_A_QUESTION = 8

/** Has every turn judged, a few at a time. Rejects once the request is aborted. */
export async function judgeInBatches<M extends ModeId, Turn, Judged>(
  { history, signal, onProgress }: ReviewRequest<M>,
  turns: Iterable<Turn>,
  judge: (turns: Turn[]) => Promise<Judged[]>,
  size = TURNS_A_QUESTION,
): Promise<Judged[]> {
  const judged: Judged[] = []
  const batch: Turn[] = []
  for (const turn of turns) {
    if (batch.push(turn) < size) continue
    judged.push(...(await judge(batch.splice(0))))
    signal.throwIfAborted()
    onProgress(judged.length / history.cursor)
  }
  return [...judged, ...(await judge(batch))]
}
