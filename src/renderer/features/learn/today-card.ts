// The day's plan beside the board: a card in a wide window's column, and otherwise a count on the Learn button.

import { parentMode } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import { translation } from '../../../shared/i18n/translation'
import { commandShortcut } from '../../../shared/ipc/commands'
import type { Plan } from '../../../shared/learn/today/plan'
import type { Host } from '../../contract/host'
import { shortcutLabel } from '../../input/names'
import { afterFrame, button, byId, el, IS_MAC, setAttribute } from '../../platform/dom'
import { onSettingsChange, settings } from '../../platform/settings'
import { dateDaysAgo } from '../../play/new-games'
import { icon } from '../../ui/icons'
import {
  describeStep,
  findNextStep,
  getPlan,
  loadPlan,
  onPlanChange,
  sayGain,
  sayContinueLabel,
  WEEK_RANKS,
} from './today-plan'

function createStreak({ streak, week }: Plan): HTMLElement[] {
  const leaves = week.map((isMet, at) =>
    el('i', { class: 'leaf', ...(isMet && { 'data-rank': String(WEEK_RANKS[at]) }) }),
  )
  return streak > 0
    ? [el('p', { class: 'week' }, ...leaves, el('span', {}, say('today.streak', { count: streak })))]
    : []
}

function renderTodayCard(host: Host, plan: Plan): HTMLElement[] {
  const next = findNextStep(plan)
  const head = el(
    'header',
    {},
    el('h2', {}, say(next ? 'learn.page.today' : 'today.done')),
    el('span', {}, next ? say('today.minutes', { minutes: plan.minutes }) : ''),
  )
  if (!next) {
    const gains = plan.gains.map((gain) => el('li', {}, icon('rising'), sayGain(gain)))
    return [head, ...(gains.length > 0 ? [el('ul', { class: 'gains' }, ...gains)] : []), ...createStreak(plan)]
  }
  const steps = plan.steps.map((step) => {
    const [title, detail] = describeStep(step, plan)
    const tick = step.isDone
      ? el('b', { role: 'img', 'aria-label': say('learn.lessons.isDone') }, icon('tick'))
      : el('b')
    const words = [el('strong', {}, title), ' ', el('span', {}, detail)]
    return el('li', { class: 'step', 'aria-current': String(step === next) }, tick, ...words)
  })
  const key = el('kbd', {}, shortcutLabel(commandShortcut('nextStep', IS_MAC)!))
  const proceed = button({ class: 'button proceed' }, () => host.run('nextStep'), sayContinueLabel(plan), ' ', key)
  return [head, el('ol', { class: 'plan' }, ...steps), proceed, ...createStreak(plan)]
}

export async function keepTodayShown(host: Host): Promise<void> {
  let shown: readonly unknown[] = []
  const show = (): void => {
    const plan = settings().showsToday ? getPlan() : undefined
    // A restart must not pay for a card that has not changed.
    if (shown[0] === plan && shown[1] === translation()) return
    shown = [plan, translation()]
    const left = plan?.steps.filter(({ isDone }) => !isDone).length
    setAttribute(byId('steps-left'), 'data-count', String(left ?? 0))
    byId('today').hidden = !plan
    byId('today').replaceChildren(...(plan ? renderTodayCard(host, plan) : []))
  }
  const reload = (): void => afterFrame(() => void loadPlan(host).catch(console.error))
  onPlanChange(show)
  onSettingsChange(show)
  host.on('newDay', reload)
  host.on('staged', () => {
    const plan = getPlan()
    const isOtherGame = plan?.followsStage && plan.steps.at(-1)!.mode !== parentMode(host.stage.session.mode)
    if (isOtherGame || plan?.day !== dateDaysAgo(0)) reload()
    show()
  })
  // A game's end matters if it is the day's first practice, or may add to what a finished plan says got better.
  host.on('gameEnded', () => {
    const plan = getPlan()
    if (plan && settings().showsToday && (!plan.week.at(-1) || !findNextStep(plan))) reload()
  })
  await loadPlan(host)
}
