// Lets the coach play the stage, at a speed chosen under the board.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import { button, el } from '../dom'
import { announce } from '../feedback/announcer'
import type { OnStage } from '../games/description'
import { GAME_VIEWS } from '../games/games'
import { autoplay } from '../play/autoplay'
import { showCaption } from '../stage/caption'
import { reportFailure } from './failure'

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

export async function toggleAutoplay<M extends ModeId>(stage: OnStage<M>): Promise<void> {
  const { session, seat } = stage
  const coach = await GAME_VIEWS[session.mode].coach()
  if (!('plan' in coach)) return
  seat.tell('autoplay')
  if (seat.phase !== 'autoplay') return
  session.markHelp('autoplay')
  seat.redraw()
  showSpeeds(() => seat.tell('standBy'))
  announce(say('autoplay.begun'))
  const player = { plan: coach.plan.bind(coach), inputMs: () => coach.inputMs * SPEEDS[speed] }
  autoplay(seat, player).catch((error: unknown) => {
    if (seat.phase === 'autoplay') seat.tell('standBy')
    reportFailure(error)
  })
}
