// What a review adds to a replay: the graph over the scrub bar, and the list of the worst moves.

import type { VNode } from 'preact'
import type { ModeId } from '../../../shared/engine'
import { say, sayMarked } from '../../../shared/i18n/say'
import type { Graph, Moment, Review, ReviewDetailsProps } from '../../contract/coach'
import { LineChart } from '../../ui/line-chart'
import { Spoken } from '../../ui/parts'

interface Props {
  readonly turn: number
  readonly onSeek: (turn: number) => void
}

interface GraphProps extends Props {
  readonly graph: Graph
  readonly worst: readonly { readonly turn: number }[]
  readonly isLost: boolean
}

/** A step's label needs about this share of the graph's width. */
const LABEL_ROOM = 0.1

export function ReviewGraph({ graph, worst, turn, isLost, onSeek }: GraphProps): VNode | null {
  const { outlooks, baseline, steps = [], from = 0, chart } = graph
  const { length } = outlooks
  if (length === 0) return null
  const points = chart?.values ?? [...outlooks, isLost ? 0 : outlooks.at(-1)!]
  const end = from + length
  const here = Math.max(from, Math.min(turn, end))
  // A long game is charted from its end, so the graph may not reach the board on show yet.
  const visibility = turn < from ? 'hidden' : undefined
  const across = (at: number): string => `${(100 * (at - from)) / length}%`
  const seekTo = ({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect()
    if (buttons === 1) onSeek(from + Math.round(((clientX - left) / width) * length))
  }
  return (
    <div class="graph">
      <p class="soft" style={{ visibility }}>
        {chart?.caption(here) ?? graph.sayOutlook(points[here - from]!, Math.min(here, end - 1))}
      </p>
      <div onPointerDown={seekTo} onPointerMove={seekTo}>
        <LineChart
          label={chart?.label ?? say('review.graph')}
          values={points}
          baseline={baseline && [...baseline, baseline.at(-1)!]}
        >
          {chart?.overlay}
          {steps.map((step, index) => (
            <i class="step" style={{ left: across(step.turn) }}>
              {step.label && (steps[index + 1]?.turn ?? end) - step.turn >= LABEL_ROOM * length && (
                <span class={points[step.turn - from]! > 0.5 ? 'low' : undefined}>{step.label}</span>
              )}
            </i>
          ))}
          {worst.map((moment) => (
            <i class="flag" style={{ left: across(moment.turn), bottom: `${3 + points[moment.turn - from]! * 94}%` }} />
          ))}
          <i class="needle" style={{ left: across(here), visibility }} />
        </LineChart>
      </div>
    </div>
  )
}

export function ReviewSummary<M extends ModeId>({
  review,
  ...props
}: ReviewDetailsProps & { review: Review<M> }): VNode {
  const { turn, onSeek } = props
  const word = (words: (string | VNode)[]): VNode => <span class="word">{words}</span>
  const list = (moments: readonly Moment<M>[]): VNode => (
    <div class="moments">
      {moments.map(({ turn: at, text, name }) => (
        <button type="button" class="option" aria-current={at === turn} onClick={() => onSeek(at)}>
          <strong>
            {sayMarked<VNode>(name?.id ?? review.turnName, {
              number: name?.number ?? (review.countMoves?.(at) ?? at) + 1,
              word,
            })}
          </strong>{' '}
          <span>{text}</span>
        </button>
      ))}
    </div>
  )
  return (
    <div class="summary">
      {review.header}
      {review.worst.length === 0 && (
        <p class="soft">
          <Spoken>{say('review.noMistake')}</Spoken>
        </p>
      )}
      {list(review.worst)}
      {review.lists?.map(
        ({ title, tone, moments }) =>
          moments.length > 0 && (
            <section class={`listed ${tone}`} aria-label={title}>
              <h3 class="soft">{title}</h3>
              {list(moments)}
            </section>
          ),
      )}
      {review.Details && <review.Details {...props} />}
      {review.footer}
    </div>
  )
}
