// The two ends of a bucket review: the variant's own figures, and the habit that would gain most.

import type { VNode } from 'preact'
import type { BucketReport, Habit } from '../../../../shared/ai/bucket'
import type { OpenerName } from '../../../../shared/games/bucket/openers'
import { formatCount, formatList, formatRate } from '../../../../shared/i18n/format'
import { type MessageId, say } from '../../../../shared/i18n/say'
import { Score } from '../../../features/review/score'

type ScoredReport = Exclude<BucketReport, { aim: 'speed' }>

type Stat = [label: MessageId, value: string]

function getStats(report: ScoredReport): Stat[] {
  switch (report.aim) {
    case 'attack': {
      const perPiece: Stat = ['report.attackPerPiece', formatRate(report.attackPerPiece)]
      if (!report.rates) return [perPiece]
      return [
        ['report.piecesPerSecond', formatRate(report.rates.piecesPerSecond)],
        ['report.attackPerMinute', formatCount(report.rates.attackPerMinute)],
        perPiece,
      ]
    }
    case 'digging':
      return [
        ['report.piecesARow', report.rows > 0 ? formatRate(report.pieces / report.rows) : '–'],
        ['report.rowsDug', formatCount(report.rows)],
      ]
    case 'points': {
      const { pointsALine, made, missed } = report
      const bigClear = (label: MessageId, clear: keyof typeof made): Stat[] =>
        made[clear] + missed[clear] > 0
          ? [[label, say('report.madeAndMissed', { made: made[clear], missed: missed[clear] })]]
          : []
      return [
        ['report.pointsALine', pointsALine === null ? '–' : formatCount(pointsALine)],
        ...bigClear('report.tetrises', 'tetris'),
        ...bigClear('report.spins', 'spin'),
      ]
    }
    case 'lasting':
      return [['report.mistakes', formatCount(report.mistakes)]]
  }
}

export function ReportFigures({ report, openers }: { report: ScoredReport; openers: readonly OpenerName[] }): VNode {
  return (
    <>
      <Score
        label={say(report.aim === 'attack' ? 'report.score.lasting' : `report.score.${report.aim}`)}
        share={report.score}
      />
      <dl class="breakdown">
        {getStats(report).map(([label, value]) => (
          <div>
            <dt>{say(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        {openers.length > 0 && (
          <div>
            <dt>{say('report.opener')}</dt>
            <dd>{formatList(openers.map((name) => say(`opener.${name}`)))}</dd>
          </div>
        )}
      </dl>
    </>
  )
}

export function HabitToForm({ habit: { kind, gain, unit } }: { habit: Habit }): VNode {
  return (
    <p class="habit">
      <strong>{say('habit.title')}</strong> {say(`habit.${kind}`)}{' '}
      <span class="soft">{say(`habit.gain.${unit}`, { gain })}</span>
    </p>
  )
}
