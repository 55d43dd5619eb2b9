// The two ends of a bucket review: the variant's own figures, and the habit that would gain most.

import type { VNode } from 'preact'
import type { BucketReport, Habit } from '../../../../shared/ai/bucket'
import { formatCount, formatRate } from '../../../../shared/i18n/format'
import { type MessageId, say } from '../../../../shared/i18n/say'
import { Score } from '../../../features/review/score'

type ScoredReport = Exclude<BucketReport, { aim: 'speed' }>

function getStats(report: ScoredReport): [label: MessageId, value: string][] {
  switch (report.aim) {
    case 'digging':
      return [
        ['report.shapesARow', report.rows > 0 ? formatRate(report.shapes / report.rows) : '–'],
        ['report.rowsDug', formatCount(report.rows)],
      ]
    case 'points':
      return [
        ['report.pointsALine', report.pointsALine === null ? '–' : formatCount(report.pointsALine)],
        ['report.fours', say('report.madeAndMissed', { made: report.made.four, missed: report.missed.four })],
        ['report.spins', say('report.madeAndMissed', { made: report.made.spin, missed: report.missed.spin })],
      ]
    case 'lasting':
      return [['report.mistakes', formatCount(report.mistakes)]]
  }
}

export function ReportFigures({ report }: { report: ScoredReport }): VNode {
  return (
    <>
      <Score label={say(`report.score.${report.aim}`)} share={report.score} />
      <dl class="breakdown">
        {getStats(report).map(([label, value]) => (
          <div>
            <dt>{say(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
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
