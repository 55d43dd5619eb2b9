// What a gamepad's buttons do: play, or work whichever overlay or panel is in front.

import type { PageCommand } from '../../shared/commands'
import type { ModeId } from '../../shared/engine'
import type { Control } from '../../shared/settings/keys'
import type { App } from '../app'
import { openDialog, stepFocus } from '../dom'
import type { PadButton } from './gamepad'

const CONTROLS: Record<ModeId, Partial<Record<PadButton, Control>>> = {
  '1024': { left: 'left', right: 'right', up: 'up', stickUp: 'up', down: 'down', y: 'hint' },
  bucket: {
    left: 'left',
    right: 'right',
    up: 'drop',
    down: 'down',
    a: 'cw',
    b: 'ccw',
    x: 'half',
    y: 'hint',
    lb: 'hold',
    rb: 'hold',
    start: 'pause',
  },
}
const COMMANDS: Partial<Record<PadButton, PageCommand>> = { lt: 'undo', rt: 'redo', back: 'chooseGame' }
const FOCUS_STEPS: Partial<Record<PadButton, 1 | -1>> = { left: -1, up: -1, stickUp: -1, right: 1, down: 1 }

function work(front: Element, button: PadButton): boolean {
  const by = FOCUS_STEPS[button]
  const focused = document.activeElement
  if (by) stepFocus(front, by)
  else if (button === 'a' && focused instanceof HTMLElement && front.contains(focused)) focused.click()
  else if (button === 'b' && front instanceof HTMLDialogElement) front.close()
  else return front instanceof HTMLDialogElement
  return true
}

export function onPadButton(app: App, button: PadButton, isDown: boolean, time: number): void {
  const { table } = app
  const control = CONTROLS[table.session.mode][button]
  const command = COMMANDS[button]
  if (!isDown) return control && table.release(control, time)
  const front = openDialog() ?? table.overlay.listening
  if (front && work(front, button)) return
  if (control) table.press(control, time)
  else if (command) app.run(command)
}
