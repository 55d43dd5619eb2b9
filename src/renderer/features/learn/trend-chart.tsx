import type { VNode } from 'preact'
import { say } from '../../../shared/i18n/say'
import { findTrend } from '../../../shared/learn/progress'
import { LineChart } from '../../ui/line-chart'

/** A chart shows at most this many of the latest games. */
const GAMES_SHOWN = 60

interface Props {
  readonly title: string
  /** One for each game, newest first. */
  readonly values: readonly number[]
  /** The games' own figures, if `values` are running averages. Those hide the scatter that a trend is judged against. */
  readonly raw?: readonly number[]
  readonly isLowerBetter?: boolean
  readonly format: (value: number) => string
}

/** A figure over time, on an axis from its worst to its best, with the best at the top. Nothing for under two games. */
export function TrendChart({ title, values, raw = values, isLowerBetter = false, format }: Props): VNode | null {
  const shown = values.slice(0, GAMES_SHOWN).reverse()
  const [lowest, highest] = [Math.min(...shown), Math.max(...shown)]
  if (shown.length < 2 || highest === 0) return null
  const [worst, best] = isLowerBetter ? [highest, lowest] : [lowest, highest]
  const trend = findTrend(isLowerBetter ? raw.map((value) => -value) : raw)
  const span = say('progress.span', { count: shown.length + Math.max(0, raw.length - values.length) })
  return (
    <section class="trend">
      <div class="heading">
        <h3>{title}</h3>
        {trend !== 'unknown' && <span data-trend={trend}>{say(`progress.trend.${trend}`)}</span>}
      </div>
      <p class="axis" aria-hidden="true">
        <span>{format(best)}</span> <span>{worst !== best && format(worst)}</span>
      </p>
      <LineChart
        label={`${title}. ${span}: ${format(shown[0]!)} – ${format(shown.at(-1)!)}`}
        values={shown.map((value) => (worst === best ? 1 : (value - worst) / (best - worst)))}
      />
      <small aria-hidden="true">{span}</small>
    </section>
  )
}
