// `--ask` for a game of the bucket: the review that the app would give.

import { addHindsight, findHighlights, judgeTurns } from '../../src/shared/ai/bucket'
import { EPISODE } from '../../src/shared/ai/bucket/review/turning-point'
import { measureAccuracy, findWorstMoves } from '../../src/shared/ai/verdict'
import { pieceCells } from '../../src/shared/engine'
import { BUCKET_QUESTION_VARIANTS, readBucketGame } from './bucket-question'

export function isBucketQuestion(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false
  return 'turns' in data || ('variant' in data && BUCKET_QUESTION_VARIANTS.some((known) => known === data.variant))
}

export function answerBucketQuestion(data: unknown): object {
  const judged = judgeTurns(addHindsight(readBucketGame(data)))
  return {
    turns: judged.map(({ quality, mistake }) => ({
      quality,
      mistake: mistake && {
        better: pieceCells(mistake.better.piece),
        piece: mistake.better.piece.shape,
        hold: mistake.better.hold,
        reason: mistake.reason,
        severity: mistake.severity,
      },
    })),
    accuracy: measureAccuracy(judged),
    worst: findWorstMoves(judged, EPISODE),
    best: findHighlights(judged),
    opener: judged[0]?.hindsight.opener ?? null,
  }
}
