// The keyboard as the stage hears it, for as long as no panel is in front.

import type { Control } from '../../shared/games/games'
import type { Bindings } from '../../shared/games/bindings'
import { openDialog } from '../dom'
import { bindings } from '../preferences'
import { dismissNotices } from '../shell/notices'
import type { Stage } from '../stage/stage'
import { listenToKeys } from './keyboard'

function keysOn({ game, seat, session }: Stage): Bindings<Control> {
  return game.bindingsOf?.(seat.state) ?? bindings(session.mode)
}

function onOtherKey({ game, seat }: Stage, event: KeyboardEvent): void {
  game.onOtherKey?.(seat.state, event)
  if (event.key !== 'Escape') return
  if (seat.phase === 'autoplay') seat.tell('standBy')
  if (seat.phase === 'askingToExit' || seat.phase === 'ended') seat.tell('resume')
  dismissNotices()
}

export function listenForStage(stage: () => Stage): void {
  listenToKeys(window, {
    keys: () => (openDialog() ? undefined : { bindings: keysOn(stage()), repeatsArrows: stage().game.repeatsArrows }),
    muffles({ code, key }, control) {
      const isPlayKey = control ? stage().seat.isMove(control) : code === 'Space' || key.startsWith('Arrow')
      return isPlayKey && stage().overlay.muffle()
    },
    press(control, time) {
      // A button left with the focus would take the next Space for itself.
      if (document.activeElement instanceof HTMLButtonElement && !stage().overlay.kind) stage().focus()
      stage().press(control, time)
    },
    release: (control, time) => stage().release(control, time),
    other: (event) => onOtherKey(stage(), event),
    lostKeys: () => stage().seat.tell('away'),
  })
  document.addEventListener('visibilitychange', () => document.hidden && stage().seat.tell('away'))
}
