import type { ComponentChildren, VNode } from 'preact'
import { mean } from '../../shared/base/sums'
import './styles/chart.css'

const MAX_POINTS = 400

/** Percentages from the top left corner. */
function toLine(values: readonly number[]): string[][] {
  const step = Math.ceil(values.length / MAX_POINTS)
  const points: number[] = []
  for (let from = 0; from < values.length; from += step) {
    const group = values.slice(from, from + step)
    points.push(mean(group))
  }
  if (points.length === 1) points.push(points[0]!)
  return points.map((value, index) => [((index / (points.length - 1)) * 100).toFixed(2), (97 - value * 94).toFixed(1)])
}

/** Values from 0 to 1, evenly spaced. Children are laid over it. */
export function LineChart({
  label,
  values,
  baseline,
  children,
}: {
  label: string
  values: readonly number[]
  /** Drawn dashed, to compare with. */
  baseline?: readonly number[] | undefined
  children?: ComponentChildren
}): VNode {
  const line = toLine(values)
  const under = `polygon(0 100%, ${line.map(([x, y]) => `${x}% ${y}%`).join()}, 100% 100%)`
  return (
    <div class="chart">
      <div class="under" style={{ clipPath: under }} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        {baseline && <polyline class="baseline" points={toLine(baseline).join(' ')} />}
        <polyline points={line.join(' ')} />
      </svg>
      {children}
    </div>
  )
}
