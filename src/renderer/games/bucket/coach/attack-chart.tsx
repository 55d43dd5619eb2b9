// The review's graph for a game against garbage: the stack's height as a line, with attack and garbage as bars.

import type { VNode } from 'preact'
import type { AttackPoint } from '../../../../shared/ai/bucket/review/attack-trace'
import { sumBy } from '../../../../shared/base/sums'
import { VISIBLE_HEIGHT } from '../../../../shared/engine'
import { say, sayMarked } from '../../../../shared/i18n/say'
import type { Graph } from '../../../contract/coach'

/** In a long game, neighbouring turns share a bar. */
const MOST_BARS = 80

function Bars({ points }: { points: readonly AttackPoint[] }): VNode {
  const turns = Math.max(1, points.length - 1)
  const step = Math.ceil(turns / MOST_BARS)
  const groups = Array.from({ length: Math.ceil(turns / step) }, (_, at) => points.slice(at * step, (at + 1) * step))
  const sums = (['attack', 'taken'] as const).map((key) => groups.map((group) => sumBy(group, (point) => point[key])))
  const tallest = Math.max(VISIBLE_HEIGHT / 2, ...sums.flat())
  return (
    <div class="attack-bars">
      {sums.map((rows, kind) =>
        rows.map(
          (sum, at) =>
            sum > 0 && (
              <i
                class={kind === 0 ? 'made' : 'took'}
                style={{ left: `${(100 * (at + 0.5) * step) / turns}%`, height: `${(50 * sum) / tallest}%` }}
              />
            ),
        ),
      )}
    </div>
  )
}

/** `points` has one for each turn, and one for the end. */
export function attackChart(points: readonly AttackPoint[]): Graph['chart'] {
  return {
    label: say('review.attackGraph'),
    values: points.map(({ height }) => Math.min(1, height / VISIBLE_HEIGHT)),
    overlay: <Bars points={points} />,
    caption(turn) {
      const { round, height } = points[turn]!
      const soFar = points.slice(0, turn).filter((point) => point.round === round)
      return sayMarked<VNode>('review.attackSoFar', {
        height,
        attack: sumBy(soFar, ({ attack }) => attack),
        taken: sumBy(soFar, ({ taken }) => taken),
        made: (words) => <span class="made">{words}</span>,
        took: (words) => <span class="took">{words}</span>,
      })
    },
  }
}
