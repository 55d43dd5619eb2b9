import type { ComponentChildren, VNode } from 'preact'

const MAX_POINTS = 400

/** Values from 0 to 1, evenly spaced. Children are laid over it. */
export function LineChart({
  label,
  values,
  children,
}: {
  label: string
  values: readonly number[]
  children?: ComponentChildren
}): VNode {
  const step = Math.ceil(values.length / MAX_POINTS)
  const points: number[] = []
  for (let from = 0; from < values.length; from += step) {
    const stretch = values.slice(from, from + step)
    points.push(stretch.reduce((sum, value) => sum + value) / stretch.length)
  }
  if (points.length === 1) points.push(points[0]!)
  const line = points
    .map((value, index) => `${((index / (points.length - 1)) * 100).toFixed(2)},${(97 - value * 94).toFixed(1)}`)
    .join(' ')
  return (
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      {children}
    </div>
  )
}
