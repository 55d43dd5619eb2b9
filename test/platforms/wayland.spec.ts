import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { gamesStoredIn, HAND_TYPED, pressUntil } from '../e2e/support/outside'
import { ROOT } from '../e2e/support/tilefall'
import { expect, needs, handToOrdinaryUser, test } from './support/test'

/** The kernel's numbers for the keys that are pressed here. */
const PLACES: Record<number, string> = { 3: '2', 16: 'q', 45: 'x', 57: 'space', 105: 'Left', 106: 'Right' }

/** wtype numbers keys in the order that it meets them. Releasing these first puts each where a keyboard has it. */
const LAYOUT = Array.from({ length: 106 }, (_, index) => ['-p', PLACES[index + 1] ?? `U${4000 + index}`]).flat()

interface SwayNode {
  name: string
  app_id?: string
  shell?: string
  nodes: SwayNode[]
  floating_nodes: SwayNode[]
}

const windowsIn = (node: SwayNode): SwayNode[] =>
  node.shell ? [node] : [...node.nodes, ...node.floating_nodes].flatMap(windowsIn)

test('on Wayland both games are drawn, and played by real keys', async ({ folder, file, start }) => {
  needs({ sway: 'sway', wtype: 'wtype', grim: 'grim' })
  // No DISPLAY, and so no X to fall back on.
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    XDG_SESSION_TYPE: 'wayland',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  }
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { env, maxBuffer: Infinity })
  const socket = (name: RegExp) => readdirSync(folder).find((entry) => name.test(entry))
  const config = file('sway.conf', 'xwayland disable\nswaybg_command -\noutput * resolution 900x900\n')
  start('sway', ['--config', config], {
    env: { ...env, WLR_BACKENDS: 'headless', WLR_RENDERER: 'pixman' },
    ...handToOrdinaryUser(folder),
  })
  await expect.poll(() => socket(/^sway-ipc/) && socket(/^wayland-\d+$/)).toBeTruthy()
  Object.assign(env, { WAYLAND_DISPLAY: socket(/^wayland-\d+$/), SWAYSOCK: join(folder, socket(/^sway-ipc/)!) })
  // With no keyboard at all between two presses, the window would lose the focus.
  start('wtype', [...LAYOUT, '-s', String(test.info().timeout)], { env })

  const keyboard = {
    press(chord: string) {
      const [key, modifier] = chord.split('+').toReversed()
      run('wtype', ...LAYOUT, ...(modifier ? ['-M', modifier, '-k', key!, '-m', modifier] : ['-k', key!]))
    },
  }
  const windows = () => windowsIn(JSON.parse(String(run('swaymsg', '-t', 'get_tree'))))
  const picture = () => run('grim', '-t', 'ppm', '-').toString('base64')
  const profile = join(folder, 'profile')
  const stored = (mode: string) => gamesStoredIn(profile).find((game) => game.mode === mode)

  const flags = [`--user-data-dir=${profile}`, '--no-sandbox']
  const electron = createRequire(import.meta.url)('electron') as string
  const app = start(electron, [ROOT, ...flags, file('puzzle.tilefall', HAND_TYPED)], { env })
  // The id is how a desktop finds the icon.
  await expect
    .poll(windows)
    .toMatchObject([{ name: 'puzzle.tilefall – Tilefall', shell: 'xdg_shell', app_id: 'tilefall' }])

  await test.step('1024', async () => {
    await pressUntil(keyboard, 'Left', () => expect(stored('1024')?.position.board?.[0]?.[0]).toBe(128))
    let still = ''
    await expect.poll(() => still === (still = picture()), 'the screen comes to rest').toBe(true)
    keyboard.press('Right')
    await expect.poll(() => stored('1024')?.position.board?.[0]?.slice(1)).toContain(128)
    await expect.poll(() => picture() !== still, 'the slide reaches the screen').toBe(true)
  })

  await test.step('the bucket', async () => {
    keyboard.press('ctrl+2')
    await expect.poll(windows).toMatchObject([{ name: 'Marathon – Tilefall' }])
    // Each run of wtype is a new keyboard, whose coming pauses the game. So one run resumes it, waits, and plays.
    const moves = ['Left', 'x', 'Right', 'space'].flatMap((key) => ['-k', key])
    await expect(() => {
      run('wtype', ...LAYOUT, '-s', '1000', '-k', 'space', '-s', '2000', ...moves, '-s', '500')
      expect(stored('bucket')?.history?.log.replace(/[\d ]/g, '')).toMatch(/l+cr+x/i)
    }).toPass({ timeout: 60_000 })
    await test.info().attach('bucket', { body: run('grim', '-'), contentType: 'image/png' })
  })

  keyboard.press('ctrl+q')
  await expect.poll(() => app.exitCode, 'Ctrl+Q ends the app cleanly').toBe(0)
})
