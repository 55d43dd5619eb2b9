// The two ends of a bucket review: the variant's own figures, and the habit that would gain most.

import type { VNode } from 'preact'
import type { BucketReport, Habit } from '../../../../shared/ai/bucket'
import type { OpenerId } from '../../../../shared/games/bucket/openers'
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
    case 'points':
      return [
        ['report.pointsALine', report.pointsALine === null ? '–' : formatCount(report.pointsALine)],
        ['report.tetrises', say('report.madeAndMissed', { made: report.made.tetris, missed: report.missed.tetris })],
        ['report.spins', say('report.madeAndMissed', { made: report.made.spin, missed: report.missed.spin })],
      ]
    case 'lasting':
      return [['report.mistakes', formatCount(report.mistakes)]]
  }
}

export function ReportFigures({ report, openers }: { report: ScoredReport; openers: readonly OpenerId[] }): VNode {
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
            <dd>{formatList(openers.map((id) => say(`drill.${id}.title`)))}</dd>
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
