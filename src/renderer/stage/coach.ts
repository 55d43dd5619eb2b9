// Hints and autoplay on the stage. This file loads when either is first used.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import { announce } from '../audio/announcer'
import { button, el } from '../platform/dom'
import { autoplay } from '../play/autoplay'
import { showCaption } from '../ui/caption'
import { reportFailure } from '../ui/report-failure'
import { afterLogCheck } from './log-check'
import type { Stage } from './stage'

/** A hint may read the player's pace from the log, so the log is checked first. */
export function giveHint<M extends ModeId>(stage: Stage<M>): void {
  afterLogCheck(stage, () => askForHint(stage))
}

function askForHint<M extends ModeId>(stage: Stage<M>): void {
  const { session, loop } = stage
  if (session.standing.over) return
  session.markHelp('hint')
  loop.dispatch('standBy')
  const { state } = loop
  // Drop an answer that arrives after the next move, or after autoplay has started.
  const isStillAsked = (): boolean => loop.state === state && loop.phase !== 'autoplay' && loop.phase !== 'closed'
  stage.game
    .coach()
    .then((coach) => ('hint' in coach ? coach.hint(session) : undefined))
    .then((advice) => isStillAsked() && stage.advise(advice))
    .catch(reportFailure)
}

/** What each speed multiplies the waiting by. */
const SPEEDS = { slow: 2.5, steady: 1, fast: 0.3, max: 0 }
type Speed = keyof typeof SPEEDS

let speed: Speed = 'steady'

function showSpeeds(takeOver: () => void): void {
  const speeds = Object.keys(SPEEDS) as Speed[]
  const choose = (chosen: Speed): void => {
    speed = chosen
    choices.forEach((choice, index) => (choice.ariaPressed = String(speeds[index] === chosen)))
  }
  const choices = speeds.map((name) => button({}, () => choose(name), say(`autoplay.${name}`)))
  choose(speed)
  showCaption(
    el('div', { class: 'switch small', role: 'group', 'aria-label': say('autoplay.speed') }, ...choices),
    button({ class: 'button small' }, takeOver, say('autoplay.takeOver')),
  )
}

export async function toggleAutoplay<M extends ModeId>(stage: Stage<M>): Promise<void> {
  const { session, loop } = stage
  const coach = await stage.game.coach()
  if (!('plan' in coach)) return
  loop.dispatch('autoplay')
  if (loop.phase !== 'autoplay') return
  session.markHelp('autoplay')
  loop.redraw()
  showSpeeds(() => loop.dispatch('standBy'))
  announce(say('autoplay.begun'))
  const player = { plan: coach.plan.bind(coach), inputMs: () => coach.inputMs * SPEEDS[speed] }
  autoplay(loop, player).catch((error: unknown) => {
    if (loop.phase === 'autoplay') loop.dispatch('standBy')
    reportFailure(error)
  })
}
