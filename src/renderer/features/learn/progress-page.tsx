// Answers "am I getting better?" for one game: its results, and the habit that is being worked on.

import type { VNode } from 'preact'
import { formatRate } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { findHabits, GAMES_FOR_KINDS, type Habit, RECENT_GAMES } from '../../../shared/learn/progress'
import type { LearnPageProps } from '../../contract/learning'
import { StatList } from '../../ui/parts'
import { Results } from './results'
import { getPlan } from './today-plan'
import { TrendChart } from './trend-chart'
import { useStudied } from './use-studied'

/** The habit in today's plan, or else the costliest. */
function HabitChart({ habits }: { habits: readonly Habit[] }): VNode | undefined {
  const planned = getPlan()?.steps.flatMap((step) => ('habit' in step ? step.habit : []))
  const habit = habits.find(({ theme }) => planned?.includes(theme)) ?? habits.find(({ share }) => share > 0)
  return (
    habit && (
      <TrendChart
        title={say('progress.habit', { habit: say(`theme.${habit.theme}`) })}
        values={habit.rates.map(({ rate }) => rate * 100)}
        isLowerBetter
        format={formatRate}
      />
    )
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
