// The review of a match from one side. Each shape is judged as the bucket's coach would judge it alone.

import type { JudgedTurn } from '../../../shared/ai/bucket'
import { describeTurns } from '../../../shared/ai/bucket/review/turns'
import { accuracyOf, worstOf } from '../../../shared/ai/verdict'
import { formOf } from '../../../shared/ai/versus/even-level'
import { replaySide } from '../../../shared/ai/versus/replay-side'
import { findWinner, otherSide, type Side, SIDES } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { MoveComment, Review, ReviewRequest } from '../../contract/coach'
import { judgeInBatches } from '../../features/review/batches'
import { Score } from '../../features/review/score'
import { TryAgain } from '../../features/review/try-again'
import { times } from '../../platform/dom'
import { judge } from '../bucket/coach'
import { sayFault } from '../bucket/coach/hint'
import { commentOn, EPISODE, whereItTurned } from '../bucket/coach/review'
import { BUCKET_PLAY } from '../bucket/play'

/** The shape is tried again in a bucket of its own, with the player's usual keys whichever side it was on. */
function commentIn(
  { history }: ReviewRequest<'versus'>,
  side: Side,
  played: JudgedTurn,
): MoveComment<'versus'> | undefined {
  const comment = commentOn(played, judge)
  if (!comment) return undefined
  const { bucket } = history.stateBefore(played.turn).sides[side]
  return {
    remark: comment.remark,
    retry: comment.retry,
    marks: comment.marks.map((mark) => ({ ...mark, move: { ...mark.move, side } })),
    tryAgain: (onDone) => (
      <TryAgain
        game={BUCKET_PLAY}
        previews={[{ from: 0, shown: played.view.queue.length }]}
        before={bucket}
        retry={comment.retry}
        onDone={onDone}
      />
    ),
  }
}

/** For each of the match's turns, the outlook of this side's latest shape. */
function spreadOutlooks(judged: readonly JudgedTurn[], turns: number): number[] {
  const byTurn = new Map(judged.map(({ turn, outlook }) => [turn, outlook]))
  let latest = 1
  return times(turns, (turn) => (latest = byTurn.get(turn) ?? latest))
}

export async function reviewMatch(request: ReviewRequest<'versus'>): Promise<Review<'versus'>> {
  const { game, history, viewpoint, onProgress } = request
  const side = SIDES[viewpoint]!
  const turns = [...describeTurns(replaySide(history, side), game.previews)]
  const ofOwnTurns = (share: number): void => onProgress((share * history.cursor) / turns.length)
  const judged = await judgeInBatches({ ...request, onProgress: ofOwnTurns }, turns, judge)
  const isLost = findWinner(game.position) === otherSide(side)
  return {
    header: (
      <>
        <Score label={say('review.accuracy')} share={accuracyOf(judged)} />
        <p class="soft word">{say('versus.form', { ...formOf(game.position, side) })}</p>
      </>
    ),
    turningPoint: isLost ? whereItTurned(judged) : undefined,
    isLost,
    worst: worstOf(judged, EPISODE).map((at) => ({
      turn: judged[at]!.turn,
      text: sayFault(judged[at]!.mistake!.reason),
    })),
    turnName: 'review.shape',
    outlooks: spreadOutlooks(judged, history.cursor),
    sayOutlook: (outlook) => say('review.stackHealth', { third: Math.floor(outlook * 3) }),
    commentOn(turn) {
      const played = judged.find((shape) => shape.turn === turn)
      return played && commentIn(request, side, played)
    },
  }
}
