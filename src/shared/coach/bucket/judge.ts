// The verdict on one placement. There is more than one sound way to play, so a move is weighed both by a style that
// plays safe and by one that plays for points, and is charged only what the kinder of the two holds against it.

import type { Verdict } from '../verdict'
import { healthOf } from './health'
import { keyOf, type Placement } from './placement'
import { reasonAgainst } from './reasons'
import { routesOf } from './routes'
import { choose } from './search'
import { carefulStyleFor, SCORING, type Style } from './styles'
import type { BucketView } from './view'

// Losses are in the styles' unit, in which a needless hole costs about a hundred.
const HALF_QUALITY_LOSS = 60
const MISTAKE_LOSS = 60

interface Opinion {
  readonly best: Placement
  readonly loss: number
}

function opinionOf(view: BucketView, placements: readonly Placement[], played: Placement, style: Style): Opinion {
  const { placement: best, value } = choose(view, placements, style)
  if (keyOf(best) === keyOf(played)) return { best, loss: 0 }
  return { best, loss: Math.max(0, value - choose(view, [played], style).value) }
}

/** `view` is the game as the turn began. `played` need not be a placement that the coach would have found. */
export function judgePlacement(view: BucketView, played: Placement): Verdict<Placement> {
  const outlook = healthOf(view.field)
  const placements = routesOf(view).map(({ placement }) => placement)
  if (placements.length < 2) return { outlook, quality: null, mistake: null }

  const careful = opinionOf(view, placements, played, carefulStyleFor(view.rules))
  // In Dig a stack built for points is no sound style: it lies on the garbage.
  const mayBuild = careful.loss > 0 && view.rules.goal?.of !== 'garbage'
  const loss = mayBuild ? Math.min(careful.loss, opinionOf(view, placements, played, SCORING).loss) : careful.loss

  const ratio = loss / HALF_QUALITY_LOSS
  const reason = loss >= MISTAKE_LOSS && reasonAgainst(view, played, careful.best)
  const mistake = reason ? { severity: loss, better: careful.best, reason } : null
  return { outlook, quality: 1 / (1 + ratio * ratio), mistake }
}
