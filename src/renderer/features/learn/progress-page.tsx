// Answers "am I getting better?" for one game: its results, and the habit that is being worked on.

import type { VNode } from 'preact'
import { mean } from '../../../shared/base/sums'
import { formatRate } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { findHabits, GAMES_FOR_KINDS, type Habit, RECENT_GAMES } from '../../../shared/learn/progress'
import type { LearnPageProps } from '../../contract/learning'
import { StatList } from '../../ui/parts'
import { Results } from './results'
import { getPlan } from './today-plan'
import { TrendChart } from './trend-chart'
import { useStudied } from './use-studied'

/** A habit shows in one game and not in the next, so its chart is of a running average. */
const GAMES_AVERAGED = 5

/** The habit in today's plan, or else the costliest. */
function HabitChart({ habits }: { habits: readonly Habit[] }): VNode | undefined {
  const planned = getPlan()?.steps.flatMap((step) => ('habit' in step ? step.habit : []))
  const habit = habits.find(({ theme }) => planned?.includes(theme)) ?? habits.find(({ share }) => share > 0)
  if (!habit) return undefined
  const rates = habit.rates.map(({ rate }) => rate * 100)
  const averages = rates.slice(GAMES_AVERAGED - 1).map((_, at) => mean(rates.slice(at, at + GAMES_AVERAGED)))
  return (
    <TrendChart
      title={say('progress.habit', { habit: say(`theme.${habit.theme}`) })}
      values={averages.length > 1 ? averages : rates}
      raw={rates}
      isLowerBetter
      format={formatRate}
    />
  )
}

export function ProgressPage({ game }: LearnPageProps): VNode {
  const studied = useStudied(game.view.mode)
  if (!studied) return <p class="nothing">{say('learn.loading')}</p>
  const studies = studied.studies.filter(({ isSimulated }) => !isSimulated)
  const skill = studies.length < GAMES_FOR_KINDS ? [] : (game.getSkillStats?.(studies.slice(0, RECENT_GAMES)) ?? [])
  return (
    <>
      <Results games={studied.games} />
      <HabitChart habits={findHabits(studies, getPlan()?.goal.kind === 'sprint' ? studied.games : [])} />
      {skill.length > 0 && <StatList stats={skill} />}
      {studied.waiting > 0 && <p class="soft">{say('learn.studying', { count: studied.waiting })}</p>}
    </>
  )
}
