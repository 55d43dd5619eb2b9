// The review of a bucket game, in words. It is made from the game alone, and no setting has a say in it.

import type { VNode } from 'preact'
import type { BucketFault, JudgedTurn } from '../../../../shared/ai/bucket'
import { buildReport } from '../../../../shared/ai/bucket/report/report'
import { traceSoloGame } from '../../../../shared/ai/bucket/review/attack-trace'
import { findHighlights } from '../../../../shared/ai/bucket/review/highlights'
import { EPISODE, findTurningPoint } from '../../../../shared/ai/bucket/review/turning-point'
import { findWorstMoves } from '../../../../shared/ai/verdict'
import { isSamePlacement } from '../../../../shared/engine'
import type { OpenerName } from '../../../../shared/games/bucket/openers'
import { joinSentences, say, sayMarked } from '../../../../shared/i18n/say'
import { getStanding } from '../../../../shared/save/game'
import type { Moment, MoveComment, Review, ReviewRequest } from '../../../contract/coach'
import { sayComparison } from '../../../features/review/retry'
import { attackChart } from './attack-chart'
import { sayFault, sayMerit } from './hint'
import { judge, judgeGame } from './judge'
import { HabitToForm, ReportFigures } from './report'

/** The few things that a fault comes down to, when it has to be said in passing. */
const GIST: Record<BucketFault['kind'], 'holes' | 'clear' | 'height' | 'surface'> = {
  'covers-holes': 'holes',
  'leaves-holes': 'holes',
  'buries-hole': 'holes',
  'misses-four': 'clear',
  'misses-spin': 'clear',
  'misses-cancel': 'clear',
  'blocks-slot': 'clear',
  'breaks-back-to-back': 'clear',
  'passes-lines': 'clear',
  'tops-out': 'height',
  'raises-stack': 'height',
  'builds-tower': 'surface',
  'leaves-wells': 'surface',
  roughens: 'surface',
}

function describeTurningPoint(judged: readonly JudgedTurn[]): Review<'bucket'>['turningPoint'] {
  const at = findTurningPoint(judged)
  if (at === undefined) return undefined
  const { turn, mistake } = judged[at]!
  return { turn, text: say('look.turning.bucket', { number: turn + 1, kind: GIST[mistake!.reason.kind] }) }
}

export function commentOn(played: JudgedTurn): MoveComment<'bucket'> | undefined {
  const { move, mistake, remedy } = played
  if (!mistake || !remedy) return undefined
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
      advice: joinSentences([swap, sayMerit(remedy)]),
      played: (words) => <strong class="played">{words}</strong>,
      better: (words) => (
        <>
          <br />
          <strong class="better">{words}</strong>
        </>
      ),
    }),
    async retry(other) {
      const tried = (
        await judge([
          { ...played, move: other, hindsight: isSamePlacement(other, move) ? played.hindsight : undefined },
        ])
      )[0]!
      return joinSentences([
        sayComparison(tried, played, isSamePlacement),
        tried.mistake && sayFault(tried.mistake.reason),
      ])
    },
  }
}

export function listMistakes(judged: readonly JudgedTurn[]): { turn: number; text: string }[] {
  return findWorstMoves(judged, EPISODE).map((at) => ({
    turn: judged[at]!.turn,
    text: sayFault(judged[at]!.mistake!.reason),
  }))
}

export function listHighlights(judged: readonly JudgedTurn[]): Moment<'bucket'>[] {
  return findHighlights(judged).map(({ at, merit, cancelled }) => ({
    turn: judged[at]!.turn,
    text: joinSentences([sayMerit(merit), cancelled > 0 && sayMerit({ kind: 'cancels', count: cancelled })]),
    marks: [{ move: judged[at]!.move, tone: 'best', label: say('replay.played') }],
  }))
}

export function listOpeners(judged: readonly JudgedTurn[]): OpenerName[] {
  return [...new Set(judged.flatMap(({ hindsight }) => hindsight?.opener ?? []))]
}

export const sayHealth = (outlook: number): string => say('review.stackHealth', { third: Math.floor(outlook * 3) })

export async function reviewBucketGame(request: ReviewRequest<'bucket'>): Promise<Review<'bucket'>> {
  const { game } = request
  const judged = await judgeGame(request)
  const { ending } = getStanding(game)
  const report = buildReport(judged, ending)
  const end = { round: 0, height: game.position.field.length, attack: 0, taken: 0 }
  return {
    header: report && report.aim !== 'speed' && <ReportFigures report={report} openers={listOpeners(judged)} />,
    footer: report?.habit && <HabitToForm habit={report.habit} />,
    turningPoint: ending === 'lost' ? describeTurningPoint(judged) : undefined,
    worst: listMistakes(judged),
    lists: [
      { title: say('review.best'), tone: 'good', moments: report?.aim === 'speed' ? [] : listHighlights(judged) },
    ],
    turnName: 'review.piece',
    outlooks: judged.map(({ outlook }) => outlook),
    sayOutlook: sayHealth,
    chart: report?.aim === 'attack' ? attackChart([...traceSoloGame(judged), end]) : undefined,
    commentOn: (turn) => judged[turn] && commentOn(judged[turn]),
  }
}
