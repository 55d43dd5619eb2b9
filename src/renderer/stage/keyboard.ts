// Sends keys to the stage while no panel is open.

import type { Bindings } from '../../shared/games/bindings'
import type { Control } from '../../shared/games/games'
import { listenToKeys } from '../input/keyboard'
import { openDialog } from '../platform/dom'
import { bindings } from '../platform/settings'
import { dismissNotices } from '../ui/notices'
import type { Stage } from './stage'

function getStageBindings({ game, loop, session }: Stage): Bindings<Control> {
  return game.getBindings?.(loop.state) ?? bindings(session.mode)
}

function onOtherKey({ game, loop }: Stage, event: KeyboardEvent): void {
  game.onOtherKey?.(loop.state, event)
  if (event.key !== 'Escape') return
  if (loop.phase === 'autoplay') loop.dispatch('standBy')
  if (loop.phase === 'askingToExit' || loop.phase === 'ended') loop.dispatch('resume')
  dismissNotices()
}

export function listenToStageKeys(stage: () => Stage): void {
  listenToKeys(window, {
    keys: () =>
      openDialog() ? undefined : { bindings: getStageBindings(stage()), repeatsArrows: stage().game.repeatsArrows },
    ignores({ code, key }, control) {
      const isPlayKey = control ? stage().loop.isMove(control) : code === 'Space' || key.startsWith('Arrow')
      return isPlayKey && stage().overlay.ignoresInput()
    },
    press(control, time) {
      // A button left with the focus would take the next Space for itself.
      if (document.activeElement instanceof HTMLButtonElement && !stage().overlay.kind) stage().focus()
      stage().press(control, time)
    },
    release: (control, time) => stage().release(control, time),
    other: (event) => onOtherKey(stage(), event),
    lostKeys: () => stage().loop.dispatch('away'),
  })
  document.addEventListener('visibilitychange', () => document.hidden && stage().loop.dispatch('away'))
}
