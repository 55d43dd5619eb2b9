// What `npm start` and `npm run dev` share: opening the app on the user's own desktop.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { prepareToRun } from './prepare.mjs'
import { stop } from './project.mjs'
import { isRoot } from './run.mjs'

const NAMESPACE_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SET_USER_ID = 0o4000

/** Chromium refuses to run its sandbox as root. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : []

/** `open` starts the app with the given Electron binary, and resolves to its exit status. */
export async function launch(open) {
  const { folder, binary } = prepareToRun()
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    stop('There is no display to open the window on. Run this from a desktop session.')
  }
  process.exitCode = await open(binary)

  const helper = join(folder, 'chrome-sandbox')
  if (process.exitCode !== 0 && isSandboxBlocked(helper)) {
    stop(
      "This system (Ubuntu 24.04 and later, for one) runs Chromium's sandbox only through a helper owned by root:",
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
    )
  }
}

function isSandboxBlocked(helper) {
  if (isRoot || !existsSync(NAMESPACE_RESTRICTION) || !existsSync(helper)) return false
  return readFileSync(NAMESPACE_RESTRICTION, 'utf8').trim() === '1' && !(statSync(helper).mode & SET_USER_ID)
}
