// Keeps the screen awake while a gamepad is in use, because systems do not count that as activity.

import { powerSaveBlocker } from 'electron'

const AWAKE_FOR_MS = 5 * 60_000

let blocker: number | undefined
let timer: NodeJS.Timeout | undefined

/** Lasts only a few minutes, so that a connected but unused pad does not keep the screen on. */
export function keepScreenAwake(): void {
  const id = (blocker ??= powerSaveBlocker.start('prevent-display-sleep'))
  clearTimeout(timer)
  timer = setTimeout(() => {
    powerSaveBlocker.stop(id)
    blocker = undefined
  }, AWAKE_FOR_MS).unref()
}
