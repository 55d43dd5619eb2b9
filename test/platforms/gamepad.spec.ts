import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { HAND_TYPED } from '../e2e/support/outside'
import { expect, readFirstLine, needs, test } from './support/test'

const PRELOAD = 'libumockdev-preload.so.0'
/** As the kernel's driver numbers them. Chromium's mapping for this pad turns them into the standard ones. */
const [A, RIGHT_STICK, STICK_X, PAD_Y] = ['button 0', 'button 10', 'axis 0', 'axis 7']
const FULL = 32767

test('a gamepad, as a kernel device, is plugged in, plays both games, is rebound and is unplugged', async ({
  folder,
  file,
  start,
  setEnv,
  launch,
}) => {
  needs({
    umockdev: 'umockdev-run',
    'python3-gi': '/usr/lib/python3/dist-packages/gi',
    'gir1.2-umockdev-1.0': '/usr/share/doc/gir1.2-umockdev-1.0',
  })
  const env = { ...process.env, LD_PRELOAD: PRELOAD, TMPDIR: folder }
  const pad = start('/usr/bin/python3', [join(import.meta.dirname, 'support/gamepad.py')], { env })
  const tell = (line: string) => pad.stdin.write(`${line}\n`)
  setEnv({ LD_PRELOAD: PRELOAD, UMOCKDEV_DIR: await readFirstLine(pad) })
  // The mocked devices include no sound card.
  mkdirSync(join(folder, 'profile'))
  file('profile/settings.json', '{ "muted": true }')
  const app = await launch(file('puzzle.tilefall', HAND_TYPED))
  // The one call that umockdev does not lead to its devices.
  await app.electron.evaluate(() => {
    const fs = process.getBuiltinModule('fs')
    const { readdirSync } = fs
    const mocked = (path: string) => (path === '/dev/input' ? process.env.UMOCKDEV_DIR + path : path)
    Object.assign(fs, { readdirSync: (path: string, options: never) => readdirSync(mocked(path), options) })
  })

  /** Down until it has had its effect, as a pad is polled and a slow machine could miss a tap. */
  async function hold(input: string, value: number, until: () => Promise<unknown>): Promise<void> {
    tell(`${input} ${value}`)
    await until()
    tell(`${input} 0`)
    const isAtRest = () => navigator.getGamepads().every((pad) => !pad?.buttons.some(({ pressed }) => pressed))
    await app.page.waitForFunction(isAtRest)
    await app.page.evaluate(() => new Promise(requestAnimationFrame))
  }
  const blocks = async () => (await app.field()).join('').replaceAll('.', '').length
  const isScreenKeptAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)))

  await test.step('plugged in after launch, it slides the tiles and keeps the screen awake', async () => {
    expect(await isScreenKeptAwake()).toBe(false)
    tell('plug')
    // Chromium shows a page no pad until it has seen a button go down. This one does nothing yet.
    await expect(async () => {
      await hold(RIGHT_STICK, 1, () => app.page.waitForTimeout(300))
      expect(await isScreenKeptAwake()).toBe(true)
    }).toPass({ timeout: 30_000, intervals: [300] })
    await hold(STICK_X, FULL, () => expect.poll(async () => (await app.board())[0]![3]).toBe(128))
  })

  await test.step('it turns and drops a piece', async () => {
    await app.menu('variant:practice')
    await app.page.locator('#stage .bucket').waitFor()
    await hold(A, 1, async () => {
      await app.page.waitForFunction(() => navigator.getGamepads()[0]!.buttons[0]!.pressed)
      // The app reads the pad once a frame, so it may see the button later than this test does.
      await app.nextFrame()
    })
    await hold(PAD_Y, -FULL, () => expect.poll(blocks).toBe(4))
    await expect.poll(() => app.stored('bucket')?.history.log.replace(/\d/g, '')).toMatch(/^cx/i)
  })

  await test.step('a button bound in Preferences drops the next', async () => {
    await app.menu('preferences')
    await app.panel.getByRole('button', { name: 'Gamepad' }).click()
    await app.panel.getByRole('button', { name: 'Add a button to Hard drop' }).click()
    await hold(RIGHT_STICK, 1, () => expect(app.panel.getByRole('button', { name: /from Hard drop$/ })).toHaveCount(2))
    await app.keys('Escape')
    await expect(app.panel).toHaveCount(0)
    await app.menu('variant:marathon')
    await expect.poll(blocks).toBe(0)
    await hold(RIGHT_STICK, 1, () => expect.poll(blocks).toBe(4))
  })

  await test.step('unplugging it pauses the game', async () => {
    await expect(app.card).toHaveCount(0)
    tell('unplug')
    await expect(app.card).toContainText('Paused')
  })
})
