// The coach plays, with the same actions that keys make, until the game ends or the player takes over.

import type { AdviceOf } from '../../shared/coach/moves'
import { ACTION_OF, type ActionOf, type ModeId } from '../../shared/engine'
import { button, el } from '../dom'
import { announce } from '../feedback/announcer'
import type { Table } from '../play/table'
import { showCaption } from '../shell/caption'
import { advise, reportFailure } from './client'

/** What each speed multiplies the waiting by. */
const SPEEDS = { Slow: 2.5, Steady: 1, Fast: 0.3, Max: 0 }
const FRAME_MS = 16

interface Player<M extends ModeId> {
  plan(advice: AdviceOf<M>): readonly ActionOf<M>[]
  /** How long to show each input at the steady speed. */
  readonly inputMs: number
}

const PLAYERS: { [M in ModeId]: Player<M> } = {
  '1024': { plan: ({ ranking }) => ranking.slice(0, 1).map(({ direction }) => ACTION_OF[direction]), inputMs: 200 },
  bucket: { plan: (advice) => advice?.actions ?? [], inputMs: 70 },
}

let speed: keyof typeof SPEEDS = 'Steady'

function showSpeeds<M extends ModeId>(table: Table<M>): void {
  const choose = (name: keyof typeof SPEEDS): void => {
    speed = name
    for (const choice of choices) choice.ariaPressed = String(choice.textContent === name)
  }
  const choices = (Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]).map((name) => button({}, () => choose(name), name))
  choose(speed)
  const stop = button({ class: 'button small' }, () => table.stopAutoplay(), 'Take over')
  showCaption(el('div', { class: 'switch small', role: 'group', 'aria-label': 'Autoplay speed' }, ...choices), stop)
}

async function playOn<M extends ModeId>(table: Table<M>, signal: AbortSignal): Promise<void> {
  const { session } = table
  const player = PLAYERS[session.mode]
  let drawnAt = 0
  let isDrawn = true
  while (!signal.aborted) {
    const actions = player.plan(await advise(session.mode, session.state))
    if (actions.length === 0 && !signal.aborted) return table.stopAutoplay()
    for (const action of actions) {
      if (signal.aborted) return
      const waitMs = player.inputMs * SPEEDS[speed]
      if (waitMs > 0 && !isDrawn) table.redraw()
      isDrawn = waitMs > 0
      table.act(action, !isDrawn)
      if (waitMs > 0 && typeof action === 'string') await new Promise((resolve) => setTimeout(resolve, waitMs))
    }
    if (isDrawn || signal.aborted || performance.now() - drawnAt < FRAME_MS) continue
    table.redraw()
    drawnAt = performance.now()
  }
}

export function toggleAutoplay<M extends ModeId>(table: Table<M>): void {
  if (table.autoplay || table.session.standing.over) return table.stopAutoplay()
  table.standBy()
  table.clearAdvice()
  table.session.markHelp('autoplay')
  table.autoplay = new AbortController()
  table.redraw()
  showSpeeds(table)
  announce('Autoplay. Any play key takes over.')
  playOn(table, table.autoplay.signal).catch((error: unknown) => {
    table.stopAutoplay()
    reportFailure(error)
  })
}
