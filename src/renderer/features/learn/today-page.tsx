// Learn's first page: the day's plan, and once that is done, what got better.

import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useReducer } from 'preact/hooks'
import { deepEqual, type ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { puzzlesWaiting } from '../../../shared/learn/due'
import type { Plan, PlanStep } from '../../../shared/learn/today/plan'
import { type Goal, GOAL_KINDS, GOAL_TARGETS } from '../../../shared/records/goals'
import type { Host } from '../../contract/host'
import type { GameLearning, LearnScreen, OpenScreen } from '../../contract/learning'
import { main } from '../../platform/bridge'
import { openDialog } from '../../platform/dom'
import { changeSettings } from '../../platform/settings'
import { createNextGame } from '../../play/new-games'
import { Select } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { Icon, Spoken } from '../../ui/parts'
import { reportFailure } from '../../ui/report-failure'
import { LessonScreen } from './lesson-screen'
import { PuzzleScreen } from './puzzle-screen'
import { studiedIn } from './studies'
import {
  describeStep,
  findNextStep,
  getPlan,
  loadPlan,
  onPlanChange,
  sayGain,
  sayGoal,
  sayContinueLabel,
  WEEK_RANKS,
} from './today-plan'

type Games = readonly GameLearning<ModeId>[]

/** Returns the step's screen. A step that is played on the stage has none, and its ending card leads back here. */
export async function startStep(
  host: Host,
  games: Games,
  { goal, day, steps }: Plan,
  step: PlanStep,
): Promise<LearnScreen | undefined> {
  const game = games.find(({ view }) => view.mode === step.mode)!
  if (step.type === 'openers') return game.drillOpeners!(step.left)
  if (step.type === 'puzzles') {
    const entries = puzzlesWaiting(day, studiedIn(step.mode)?.puzzles ?? []).slice(0, step.left)
    return (close) => <PuzzleScreen game={game} entries={entries} onClose={close} />
  }
  if (step.type === 'lesson') {
    const lesson = game.lessons.find(({ id }) => id === step.id)!
    return (close) => <LessonScreen game={game} first={lesson} isOnce onClose={close} />
  }
  if (step.type === 'daily') await host.playDaily(step.mode)
  else {
    const drill = game.startDrill!(step.id, goal.kind === 'tile' ? goal.target : undefined)
    if (typeof drill === 'function') return drill
    host.sessions.begin(drill)
  }
  const isLast = steps.filter(({ isDone }) => !isDone).length === 1
  host.stage.followUp = { label: say(isLast ? 'learn.finish' : 'today.continue'), run: () => host.run('today') }
  return undefined
}

/** The daily game took the stage from the player's own. That one is resumed, or dealt again if it was over. */
async function returnToOwnGame(host: Host): Promise<void> {
  const own = (await main.request('listGames')).find(({ origin }) => origin === 'new')
  const game = own && (await main.request('loadGame', own.id))
  if (!game) host.run('newGame')
  else if (own.over) host.sessions.begin(createNextGame(game.mode, game.position))
  else host.sessions.resume(game)
}

function GoalField({ host, plan }: { host: Host; plan: Plan }): VNode {
  const named = useSettings().goal
  const goals = GOAL_KINDS.flatMap((kind) => GOAL_TARGETS[kind].map((target): Goal => ({ kind, target })))
  const options = [
    [null, named ? say('today.goal.guess') : say('today.goal.guessed', { goal: sayGoal(plan.goal) })] as const,
    ...goals.map((goal) => [goal, sayGoal(goal)] as const),
  ]
  const choose = (goal: Goal | null): void => {
    changeSettings({ goal })
    loadPlan(host).catch(reportFailure)
  }
  // A named goal that has been met has moved on to the next.
  const value = named && (goals.find((goal) => deepEqual(goal, plan.goal)) ?? null)
  return (
    <div class="field goal">
      <span>{say('today.goal')}</span>
      <Select label={say('today.goal')} value={value} options={options} onChange={choose} />
    </div>
  )
}

function Streak({ plan: { streak, week } }: { plan: Plan }): VNode {
  return (
    <p class="week">
      {week.map((isMet, at) => (
        <i class="leaf" data-rank={isMet ? WEEK_RANKS[at] : undefined} />
      ))}
      <span>{streak > 0 && say('today.streak', { count: streak })}</span>
    </p>
  )
}

export function TodayPage({ host, games, open }: { host: Host; games: Games; open: OpenScreen }): VNode {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  useLayoutEffect(() => onPlanChange(redraw), [])
  useEffect(() => void (getPlan() ?? loadPlan(host).catch(reportFailure)), [])
  const plan = getPlan()
  if (!plan) return <p class="nothing">{say('learn.loading')}</p>

  const next = findNextStep(plan)
  // The plan is asked for again, since a quick Enter can come before the step that has just ended is ticked off.
  const start = (choose: (fresh: Plan) => PlanStep | undefined): void =>
    host.enqueue(async () => {
      const fresh = await loadPlan(host)
      const step = choose(fresh)
      const screen = step && (await startStep(host, games, fresh, step))
      if (screen) open(screen)
    })
  const leave = (): void => {
    const { followUp, loop } = host.stage
    if (followUp && loop.phase === 'ended') host.enqueue(() => returnToOwnGame(host))
    else openDialog()?.close()
  }
  return (
    <div class="today">
      <section class="next-up">
        <div role="status">
          <strong>{next ? say('today.minutes', { minutes: plan.minutes }) : say('today.done')}</strong>
          {plan.week.includes(true) && <Streak plan={plan} />}
        </div>
        <button type="button" class="button primary" autofocus onClick={() => (next ? start(findNextStep) : leave())}>
          {next ? sayContinueLabel(plan) : say('panel.play')}
        </button>
      </section>
      {!next && plan.gains.length > 0 && (
        <ul class="gains">
          {plan.gains.map((gain) => (
            <li>
              <Icon name="rising" />
              <Spoken>{sayGain(gain)}</Spoken>
            </li>
          ))}
        </ul>
      )}
      <ol class="plan">
        {plan.steps.map((step) => {
          const [title, detail] = describeStep(step, plan)
          return (
            <li>
              <button
                type="button"
                class="step"
                aria-current={step === next}
                disabled={step.isDone}
                onClick={() => start(() => step)}
              >
                {step.isDone ? (
                  <b role="img" aria-label={say('learn.lessons.isDone')}>
                    <Icon name="tick" />
                  </b>
                ) : (
                  <b />
                )}
                <strong>{title}</strong> <span>{detail}</span>
              </button>
            </li>
          )
        })}
      </ol>
      <GoalField host={host} plan={plan} />
    </div>
  )
}
