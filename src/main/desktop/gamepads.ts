// Tells the page whether a gamepad may be connected. Chromium polls constantly once a page listens for gamepads, so
// on Linux the page waits until one appears in /dev/input. On other systems it always listens.

import { readdirSync, watch } from 'node:fs'
import { errorCode } from '../disk/read'

const DEVICES = '/dev/input'

/** Reports now, and again whenever a device is added or removed. Returns a function that stops watching. */
export function watchForGamepads(report: (mayBeConnected: boolean) => void, folder = DEVICES): () => void {
  if (process.platform !== 'linux') {
    report(true)
    return () => {}
  }
  const check = (): void => {
    try {
      report(readdirSync(folder).some((name) => /^js\d+$/.test(name)))
    } catch {
      report(false)
    }
  }
  check()
  try {
    const watcher = watch(folder, { persistent: false }, check).on('error', () => report(true))
    return () => watcher.close()
  } catch (error) {
    // If the folder exists but cannot be watched, let Chromium poll.
    if (errorCode(error) !== 'ENOENT') report(true)
    return () => {}
  }
}
