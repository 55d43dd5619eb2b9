// The system does not count a gamepad as a sign of life, and would put the screen to sleep in the middle of a game.

import { powerSaveBlocker } from 'electron'

const AWAKE_FOR_MS = 5 * 60_000

let blocker: number | undefined
let timer: NodeJS.Timeout | undefined

/** For a few minutes from now, so that a pad which is put down keeps no screen lit all night. */
export function keepScreenAwake(): void {
  const id = (blocker ??= powerSaveBlocker.start('prevent-display-sleep'))
  clearTimeout(timer)
  timer = setTimeout(() => {
    powerSaveBlocker.stop(id)
    blocker = undefined
  }, AWAKE_FOR_MS).unref()
}
