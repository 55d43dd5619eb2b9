// A page that listens for gamepads makes Chromium poll for them without a pause, which an idle game should not cost.
// Linux lists its joysticks in a folder that can be watched for nothing. Elsewhere one may be there at any time.

import { readdirSync, watch } from 'node:fs'
import { errorCode } from '../disk/read'

const DEVICES = '/dev/input'

/** Reports now, and again whenever a device comes or goes. Gives the function that stops it. */
export function watchForGamepads(report: (mayBeConnected: boolean) => void, folder = DEVICES): () => void {
  if (process.platform !== 'linux') {
    report(true)
    return () => {}
  }
  const look = (): void => {
    try {
      report(readdirSync(folder).some((name) => /^js\d+$/.test(name)))
    } catch {
      report(false)
    }
  }
  look()
  try {
    const watcher = watch(folder, { persistent: false }, look).on('error', () => report(true))
    return () => watcher.close()
  } catch (error) {
    // A folder that is there but cannot be watched leaves Chromium to do the looking.
    if (errorCode(error) !== 'ENOENT') report(true)
    return () => {}
  }
}
