// The packaged Linux app as a player has it: in a home folder, and run by an ordinary user.
// It is watched from outside, because its fuses keep Playwright from attaching.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { allowsUserNamespaces } from '../../../scripts/lib/sandbox.mjs'
import { gamesStoredIn, type StoredGame } from './outside'

const NOBODY = 65534
/** Root cannot use Chromium's sandbox, so it hands the app to another user. */
const PLAYER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined

export class InstalledApp {
  /** False on Ubuntu 24.04, for one, where the sandbox needs a step with sudo that a test must not ask for. */
  readonly hasSandbox = allowsUserNamespaces(PLAYER)
  /** All that the app has printed, to explain a failure. */
  output = ''
  private process: ChildProcess | undefined

  constructor(
    readonly folder: string,
    private readonly home: string,
  ) {
    const authority = process.env['XAUTHORITY']
    if (authority) copyFileSync(authority, join(home, '.Xauthority'))
    if (PLAYER) execFileSync('chown', ['-R', `${PLAYER.uid}:${PLAYER.gid}`, home])
  }

  launch(args: string[] = [], extraEnv: Record<string, string> = {}): void {
    const { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS } = process.env
    const env = { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS, HOME: this.home, ...extraEnv }
    const flags = this.hasSandbox ? [] : ['--no-sandbox']
    this.process = spawn(join(this.folder, 'tilefall'), [...flags, ...args], { cwd: this.home, env, ...PLAYER })
    for (const stream of [this.process.stdout, this.process.stderr]) stream?.on('data', (text) => (this.output += text))
  }

  /** The title of the window that has the keyboard. */
  title(): string {
    return readOutput('xdotool', 'getactivewindow', 'getwindowname')
  }

  press(key: string): void {
    execFileSync('xdotool', ['key', key])
  }

  async quit(): Promise<void> {
    this.press('ctrl+q')
    await expect.poll(() => this.process?.exitCode, 'Ctrl+Q ends the app cleanly').toBe(0)
  }

  /** Waits for its helper processes too, which would otherwise still be writing to the home folder. */
  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'close')
  }

  storedGames(): StoredGame[] {
    return gamesStoredIn(join(this.home, '.config', 'Tilefall'))
  }

  /** What the kernel says of the process that draws the page: its /proc/<id>/status. */
  rendererStatus(): string {
    // Only renderers have this thread. Their command line may still be that of the process they were forked from.
    const isRenderer = (id: string) =>
      readOutput('ps', '-T', '-o', 'comm=', '-p', id).split('\n').includes('Compositor')
    const id = listDescendants(String(this.process?.pid)).find(isRenderer)
    if (!id) throw new Error('The app has no renderer process.')
    return readFileSync(`/proc/${id}/status`, 'utf8')
  }
}

const readOutput = (program: string, ...args: string[]): string =>
  spawnSync(program, args, { encoding: 'utf8' }).stdout.trim()

function listDescendants(id: string): string[] {
  const children = readOutput('pgrep', '--parent', id).match(/\d+/g) ?? []
  return children.flatMap((child) => [child, ...listDescendants(child)])
}
