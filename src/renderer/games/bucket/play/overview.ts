import { type BucketState, goalRemaining, ticksToMs, VISIBLE_HEIGHT } from '../../../../shared/engine'
import { formatCount, formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Milestone, Overview } from '../../../contract/play-view'

const MILESTONES = 10
const FIRST_RANK = 2
const LINES_A_STEP = 10

/** Even steps to the goal. Without one, or past it, they are the next tens of lines. */
function getMilestones(state: BucketState): Milestone[] {
  const { rules, lines, wonAt } = state
  const goal = wonAt !== null && rules.playsOn ? null : rules.goal
  const steps = Math.min(MILESTONES, goal?.count ?? MILESTONES)
  const lap = lines - (lines % (MILESTONES * LINES_A_STEP))
  const done = goal ? goal.count - goalRemaining(state) : lines
  return Array.from({ length: steps }, (_, index) => {
    const mark = goal ? Math.round((goal.count * (index + 1)) / steps) : lap + (index + 1) * LINES_A_STEP
    const label = goal?.of === 'ticks' ? formatTime(ticksToMs(mark)) : formatCount(mark)
    return { label, rank: FIRST_RANK + index, isReached: done >= mark }
  })
}

export function getOverview(state: BucketState): Overview {
  const { rules, pieces, field, score, lines, survival } = state
  // The height would give away a stack that has faded.
  const room = rules.fades ? '–' : formatCount(Math.max(0, VISIBLE_HEIGHT - field.length))
  return {
    stats: [
      [say('figure.pieces'), formatCount(pieces)],
      [say('look.freeRows'), room],
      survival
        ? [say('figure.attack'), formatCount(survival.attack)]
        : [say('look.pointsALine'), formatCount(lines && Math.round(score / lines))],
    ],
    milestones: getMilestones(state),
  }
}
