// Helpers for the platform checks: installing programs, and ending them with the test.

import {
  type ChildProcessWithoutNullStreams,
  execFileSync,
  spawn,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { provideSystemPackages } from '../../../scripts/lib/install/system-packages.mjs'
import { expect, test as base } from '../../e2e/support/test'

type Program = ChildProcessWithoutNullStreams

interface Fixtures {
  /** Starts a program that is ended with the test, with all that it has started. A failure shows what it printed. */
  start: (program: string, args: string[], options?: SpawnOptionsWithoutStdio) => Program
  /** Sets variables for whatever is started during this test. */
  setEnv: (variables: Record<string, string>) => void
}

const NOBODY = 65534

/** As root, gives the folder to an ordinary user and returns the options for `start` to run as that user. */
export function handToOrdinaryUser(folder: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {}
  execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder])
  return { uid: NOBODY, gid: NOBODY }
}

function endGroup({ pid }: Program): void {
  try {
    process.kill(-pid!, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}

export const test = base.extend<Fixtures>({
  // This depends on `folder` so that the folder is removed only after the programs have ended.
  async start({ folder }, use, info) {
    const started: Program[] = []
    const endAll = () => started.toReversed().forEach(endGroup)
    let output = ''
    process.once('exit', endAll)
    await use((program, args, options) => {
      const child = spawn(program, args, { cwd: folder, ...options, detached: true })
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
      started.push(child)
      return child
    })
    process.off('exit', endAll)
    endAll()
    if (info.status !== info.expectedStatus) console.error(output)
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async setEnv({}, use) {
    const before = process.env
    await use((variables) => (process.env = { ...process.env, ...variables }))
    process.env = before
  },
})

/** Installs Debian's packages, each named with a program or path that shows it is there, or skips the test. */
export function needs(packages: Record<string, string>): void {
  test.skip(process.platform !== 'linux', 'It runs only on Linux.')
  const obstacle = provideSystemPackages(packages)
  test.skip(obstacle !== undefined, obstacle)
}

export async function readFirstLine({ stdout, spawnfile }: Program): Promise<string> {
  const lines = createInterface(stdout)
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')])
  if (line === undefined) throw new Error(`${spawnfile} ended without a word.`)
  return line as string
}

export { expect }
