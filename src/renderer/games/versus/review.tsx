// The review of a match from one side. The bucket's coach judges each piece, with the waiting garbage in view.

import type { JudgedTurn } from '../../../shared/ai/bucket'
import { attackReport } from '../../../shared/ai/bucket/report/attack'
import { describeTurns } from '../../../shared/ai/bucket/review/turns'
import { replaySide } from '../../../shared/ai/versus/replay-side'
import { explainLostRounds, traceMatch } from '../../../shared/ai/versus/rounds'
import { findWinner, matchTotals, otherSide, type Side, SIDES } from '../../../shared/engine'
import { formatCount } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import type { Mark } from '../../contract/board'
import type { MoveComment, Review, ReviewRequest } from '../../contract/coach'
import { judgeInBatches } from '../../features/review/batches'
import { TryAgain } from '../../features/review/try-again'
import { times } from '../../platform/dom'
import { attackChart } from '../bucket/coach/attack-chart'
import { judge } from '../bucket/coach/judge'
import { ReportFigures } from '../bucket/coach/report'
import { commentOn, listHighlights, listMistakes, listOpeners, sayHealth } from '../bucket/coach/review'
import { BUCKET_PLAY } from '../bucket/play'

function marksOnSide(marks: readonly Mark<'bucket'>[] = [], side: Side): Mark<'versus'>[] {
  return marks.map((mark) => ({ ...mark, move: { ...mark.move, side } }))
}

/** The piece is tried again in a bucket of its own, with the player's usual keys whichever side it was on. */
function commentInMatch(
  { history }: ReviewRequest<'versus'>,
  side: Side,
  played: JudgedTurn,
): MoveComment<'versus'> | undefined {
  const comment = commentOn(played)
  if (!comment) return undefined
  const { bucket } = history.stateBefore(played.turn).sides[side]
  return {
    remark: comment.remark,
    retry: comment.retry,
    marks: marksOnSide(comment.marks, side),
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

/** For each of the match's turns, the outlook of this side's latest piece. */
function spreadOutlooks(byTurn: ReadonlyMap<number, JudgedTurn>, turns: number): number[] {
  let latest = 1
  return times(turns, (turn) => (latest = byTurn.get(turn)?.outlook ?? latest))
}

export async function reviewMatch(request: ReviewRequest<'versus'>): Promise<Review<'versus'>> {
  const { game, history, viewpoint, onProgress } = request
  const side = SIDES[viewpoint]!
  const { pieces, attack, ticks } = matchTotals(game.position)
  const onOwnProgress = (share: number): void => onProgress((share * history.cursor) / pieces[side])
  const turns = describeTurns(replaySide(history, side), game.previews)
  const judged = await judgeInBatches({ ...request, onProgress: onOwnProgress }, turns, judge)
  const byTurn = new Map(judged.map((played) => [played.turn, played]))
  const points = traceMatch(history, side)
  const countMoves = (turn: number): number => (points[turn] ?? points.at(-1)!).placed
  const lostRounds = explainLostRounds(game.position, side, points, judged).map((lost) => ({
    turn: lost.turn,
    name: { id: 'review.round' as const, number: lost.round + 1 },
    text: say(`review.loss.${lost.cause}`, { ...lost, number: countMoves(lost.turn) + 1 }),
  }))
  const highlights = listHighlights(judged).map(({ turn, text, marks }) => ({
    turn,
    text,
    marks: marksOnSide(marks, side),
  }))
  const report = attackReport(judged, { pieces: pieces[side], attack: attack[side], ticks })
  const isLost = findWinner(game.position) === otherSide(side)
  return {
    header: <ReportFigures report={report} openers={listOpeners(judged)} />,
    turningPoint: isLost ? lostRounds.at(-1) : undefined,
    isLost,
    worst: listMistakes(judged),
    lists: [
      { title: say('review.lostRounds'), tone: 'bad', moments: lostRounds },
      { title: say('review.best'), tone: 'good', moments: highlights },
    ],
    turnName: 'review.piece',
    countMoves,
    outlooks: spreadOutlooks(byTurn, history.cursor),
    sayOutlook: sayHealth,
    chart: attackChart(points),
    steps: points.flatMap(({ round }, turn) =>
      turn > 0 && round !== points[turn - 1]!.round ? { turn, label: formatCount(round + 1) } : [],
    ),
    commentOn(turn) {
      const played = byTurn.get(turn)
      return played && commentInMatch(request, side, played)
    },
  }
}
