// Ending the app from outside, and launching it without a driver.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { ROOT, type Tilefall } from './tilefall'

/** Asks the app, because on Windows the process that Playwright starts is a shell. */
export function mainPid(app: Tilefall): Promise<number> {
  return app.electron.evaluate(() => process.pid)
}

/** Runs `cause`, waits for the app to end, and returns its exit code. */
export async function endedBy(app: Tilefall, cause: () => unknown): Promise<number | null> {
  const exit = once(app.electron.process(), 'exit')
  await cause()
  return (await exit)[0] as number | null
}

/** Launches again on the same profile, and returns the exit code. */
export async function launchAgain(app: Tilefall, cwd: string, ...args: string[]): Promise<number | null> {
  const binary = createRequire(import.meta.url)('electron') as string
  // Playwright also launches without the sandbox, which cannot start as root or on Ubuntu 24.04.
  const flags = [`--user-data-dir=${app.profile}`, '--no-sandbox']
  return (await once(spawn(binary, [ROOT, ...flags, ...args], { cwd, stdio: 'ignore' }), 'exit'))[0] as number | null
}
