// The day's plan as the page has it, and its words. Main works it out, so this needs none of Learn's code or data.

import { variantName } from '../../../shared/games/variant-key'
import { formatCount, formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import type { DrillId } from '../../../shared/learn/today/advice'
import type { DailyMark } from '../../../shared/learn/today/daily'
import type { Gain, Plan, PlanStep } from '../../../shared/learn/today/plan'
import { formatFigure } from '../../../shared/records/bests'
import type { Goal } from '../../../shared/records/goals'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { dateDaysAgo } from '../../play/new-games'
import './today.css'

const listeners = new Set<() => void>()
let current: Plan | undefined

export function getPlan(): Plan | undefined {
  return current
}

/** Returns the function that stops the listening. */
export function onPlanChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export async function loadPlan({ stage: { session } }: Host): Promise<Plan> {
  // Main may not have the move that has just ended the daily game.
  session.flush()
  const plan = (current = await main.request('plan', { day: dateDaysAgo(0), mode: session.mode }))
  for (const listener of listeners) listener()
  return plan
}

export function findNextStep({ steps }: Plan): PlanStep | undefined {
  return steps.find(({ isDone }) => !isDone)
}

export function sayGoal({ kind, target }: Goal): string {
  return say(`today.goal.${kind}`, { target: kind === 'sprint' ? formatTime(target * 1000) : String(target) })
}

export function sayMark({ rankedBy, figure }: DailyMark, isBeaten = false): string {
  const mark = rankedBy === 'time' ? formatTime(figure) : formatCount(figure)
  return say(isBeaten ? 'today.mark.beaten' : `today.mark.${rankedBy}`, { mark })
}

function sayResult({ rankedBy, figure }: DailyMark): string {
  return rankedBy === 'time'
    ? say('library.outcome.time', { time: formatTime(figure) })
    : say('look.points', { score: figure })
}

function sayDrill(id: DrillId): string {
  if (id === 'finesse') return say('finesse.drill.title')
  if (id === 'endgame') return say('today.endgame')
  return say(id === 'perfect-clears' ? 'drill.perfectClears.title' : `opener.${id}`)
}

export function describeStep(step: PlanStep, { marks, steps }: Plan): [title: string, detail: string] {
  if (step.type === 'openers')
    return [say('today.openers', { count: step.left.length || step.count }), say('today.openers.why')]
  if (step.type === 'puzzles') {
    const isPlansGame = step.mode === steps.at(-1)!.mode
    return [
      say('today.puzzles', { count: step.left || step.count }),
      say(isPlansGame ? 'today.puzzles.why' : `mode.${step.mode}`),
    ]
  }
  if (step.type === 'daily') {
    return [say('today.daily'), step.result ? sayResult(step.result) : sayMark(marks[step.mode]!)]
  }
  const title = step.type === 'lesson' ? say(`lesson.${step.id}.title`) : sayDrill(step.id)
  return [title, step.habit ? say('today.habit', { habit: say(`theme.${step.habit}`) }) : say(`today.${step.type}`)]
}

export function sayGain(gain: Gain): string {
  if (gain.type === 'reached') return say('today.gain.reached', { goal: sayGoal(gain.goal) })
  if (gain.type === 'mark')
    return say(`today.gain.${gain.rankedBy}`, { by: gain.rankedBy === 'time' ? Math.ceil(gain.by / 1000) : gain.by })
  if (gain.type === 'habit') return say('today.gain.habit', { habit: say(`theme.${gain.theme}`) })
  return say('today.gain.best', { variant: variantName(gain.variant), best: formatFigure(gain.figure, gain.rankedBy) })
}

export function sayContinueLabel({ steps }: Plan): string {
  const isBegun = steps.some((step) => step.isDone || (step.type === 'puzzles' && step.left < step.count))
  return say(isBegun ? 'today.continue' : 'puzzles.start')
}

/** The colours of the week's leaves, as ranks of tiles. */
export const WEEK_RANKS = [3, 4, 5, 6, 7, 8, 9]
