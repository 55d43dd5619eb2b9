// The review of a match from one side. Each shape is judged as the bucket's coach would judge it alone.

import type { JudgedTurn } from '../../../shared/ai/bucket'
import { describeTurns } from '../../../shared/ai/bucket/review/turns'
import { accuracyOf, worstOf } from '../../../shared/ai/verdict'
import { formOf } from '../../../shared/ai/versus/even-level'
import { replaySide } from '../../../shared/ai/versus/replay-side'
import { otherSide, type Side, SIDES, findWinner } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { type Comment, judgeInBatches, type Review, type ReviewRequest } from '../../coach/review'
import { Score } from '../../coach/score'
import { times } from '../../dom'
import { TryAgain } from '../../panels/replay/try-again'
import { judge } from '../bucket/coach'
import { sayFault } from '../bucket/hint'
import { commentOn, EPISODE, whereItTurned } from '../bucket/review'

/** The shape is tried again in a bucket of its own, with the player's usual keys whichever side it was on. */
function commentIn(
  { history }: ReviewRequest<'versus'>,
  side: Side,
  played: JudgedTurn,
): Comment<'versus'> | undefined {
  const comment = commentOn(played, judge)
  if (!comment) return undefined
  const { bucket } = history.stateBefore(played.turn).sides[side]
  return {
    remark: comment.remark,
    retry: comment.retry,
    marks: comment.marks.map((mark) => ({ ...mark, move: { ...mark.move, side } })),
    tryAgain: (onDone) => (
      <TryAgain
        game={{ mode: 'bucket', previews: [{ from: 0, shown: played.view.queue.length }] }}
        before={bucket}
        retry={comment.retry}
        onDone={onDone}
      />
    ),
  }
}

/** For each of the match's turns, the outlook of this side's latest shape. */
function outlooksOf(judged: readonly JudgedTurn[], turns: number): number[] {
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
    head: (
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
    outlooks: outlooksOf(judged, history.cursor),
    sayOutlook: (outlook) => say('review.stackHealth', { third: Math.floor(outlook * 3) }),
    commentOn(turn) {
      const played = judged.find((shape) => shape.turn === turn)
      return played && commentIn(request, side, played)
    },
  }
}
