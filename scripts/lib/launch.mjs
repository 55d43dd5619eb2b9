// Opens the app on the user's own desktop, for `npm start` and `npm run dev`.
import { join } from 'node:path'
import { prepareToRun } from './install/prepare.mjs'
import { stop } from './project.mjs'
import { isRoot } from './run.mjs'
import { findSandboxFix } from './sandbox.mjs'

/** Chromium refuses to run its sandbox as root. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : []

/** `open` starts the app with the given Electron binary, and resolves to its exit status. */
export async function launch(open) {
  const { folder, binary } = prepareToRun()
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    stop('There is no display to open the window on. Run this from a desktop session.')
  }
  process.exitCode = await open(binary)

  // This is checked only after a failure, because the user may have allowed the sandbox in a way that we cannot see.
  const fix = process.exitCode !== 0 && !isRoot && findSandboxFix(join(folder, 'chrome-sandbox'))
  if (fix) {
    stop(
      "\nOn this system, Chromium's sandbox needs a helper that is owned by root. Run this once, and start again:",
      `  ${fix}`,
    )
  }
}
