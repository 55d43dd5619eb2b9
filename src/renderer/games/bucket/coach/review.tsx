// The review of a bucket game, in words. It is made from the game alone, and no setting has a say in it.

import type { VNode } from 'preact'
import type { BucketFault, BucketTurn, JudgedTurn } from '../../../../shared/ai/bucket'
import { buildReport } from '../../../../shared/ai/bucket/report/report'
import { findTurningPoint } from '../../../../shared/ai/bucket/review/turning-point'
import { listBucketTurns } from '../../../../shared/ai/bucket/review/turns'
import { worstOf } from '../../../../shared/ai/verdict'
import { isSamePlacement } from '../../../../shared/engine'
import { joinSentences, say, sayMarked } from '../../../../shared/i18n/say'
import { getStanding } from '../../../../shared/save/game'
import type { MoveComment, Review, ReviewRequest } from '../../../contract/coach'
import { judgeInBatches } from '../../../features/review/batches'
import { sayComparison } from '../../../features/review/retry'
import { sayFault, sayMerit } from './hint'
import { HabitToForm, ReportFigures } from './report'

type Judge = (turns: BucketTurn[]) => Promise<JudgedTurn[]>

/** One bad placement often spoils the next few, which are then no lessons of their own. */
export const EPISODE = 2

/** The few things that a fault comes down to, when it has to be said in passing. */
const GIST: Record<BucketFault['kind'], 'holes' | 'clear' | 'height' | 'surface'> = {
  'covers-holes': 'holes',
  'leaves-holes': 'holes',
  'buries-hole': 'holes',
  'misses-four': 'clear',
  'misses-spin': 'clear',
  'passes-lines': 'clear',
  'tops-out': 'height',
  'raises-stack': 'height',
  'leaves-wells': 'surface',
  roughens: 'surface',
}

export function whereItTurned(judged: readonly JudgedTurn[]): Review<'bucket'>['turningPoint'] {
  const at = findTurningPoint(judged)
  if (at === undefined) return undefined
  const { turn, mistake } = judged[at]!
  return { turn, text: say('look.turning.bucket', { number: turn + 1, kind: GIST[mistake!.reason.kind] }) }
}

export function commentOn(played: JudgedTurn, judge: Judge): MoveComment<'bucket'> | undefined {
  const { move, mistake, hint } = played
  if (!mistake || !hint) return undefined
  const { better, reason } = mistake
  const { shape } = better.piece
  const swap = better.hold ? say('bucket.swapTo', { shape }) : move.hold && say('bucket.keep', { shape })
  return {
    marks: [
      { move, tone: 'played', label: say('replay.played') },
      { move: better, tone: 'best', label: say('replay.better') },
    ],
    remark: sayMarked<VNode>('bucket.remark', {
      fault: sayFault(reason),
      advice: joinSentences([swap, sayMerit(hint.reason)]),
      played: (words) => <strong class="played">{words}</strong>,
      better: (words) => (
        <>
          <br />
          <strong class="better">{words}</strong>
        </>
      ),
    }),
    async retry(other) {
      const tried = (await judge([{ ...played, move: other }]))[0]!
      return joinSentences([
        sayComparison(tried, played, isSamePlacement),
        tried.mistake && sayFault(tried.mistake.reason),
      ])
    },
  }
}

export async function reviewBucketGame(request: ReviewRequest<'bucket'>, judge: Judge): Promise<Review<'bucket'>> {
  const { game, history } = request
  const judged = await judgeInBatches(request, listBucketTurns(history, game.previews), judge)
  const report = buildReport(judged, getStanding(game).ending)
  return {
    header: report && report.aim !== 'speed' && <ReportFigures report={report} />,
    footer: report?.habit && <HabitToForm habit={report.habit} />,
    turningPoint: getStanding(game).ending === 'lost' ? whereItTurned(judged) : undefined,
    worst: worstOf(judged, EPISODE).map((at) => ({
      turn: judged[at]!.turn,
      text: sayFault(judged[at]!.mistake!.reason),
    })),
    turnName: 'review.shape',
    outlooks: judged.map(({ outlook }) => outlook),
    sayOutlook: (outlook) => say('review.stackHealth', { third: Math.floor(outlook * 3) }),
    commentOn: (turn) => judged[turn] && commentOn(judged[turn], judge),
  }
}
