import { expect, test, typedSave } from './support/test'

const LONE_TILE = typedSave('1024', {
  board: [
    [0, 0, 0, 0],
    [0, 64, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
})

test('a rebound key, a theme and a handling apply at once and survive a restart', async ({ launch, file }) => {
  const first = await launch(file('lone.tilefall', LONE_TILE))
  const { panel } = first
  await first.menu('preferences')
  await panel.getByRole('button', { name: 'High contrast' }).click()
  await expect(first.page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)')

  await panel.getByRole('button', { name: 'Handling' }).click()
  await panel.getByRole('slider', { name: 'Repeat rate' }).fill('0')
  await panel.getByRole('button', { name: 'frames' }).click()
  const delay = panel.getByRole('spinbutton', { name: 'Repeat delay' })
  await delay.selectText()
  await delay.pressSequentially('99')
  await delay.blur()
  await expect(panel.getByRole('alert')).toHaveText('Type a number from 0 to 24.')
  await expect(panel.getByRole('slider', { name: 'Repeat delay' })).toHaveValue('167')
  await delay.fill('6.5')
  await expect(panel.getByRole('slider', { name: 'Repeat delay' })).toHaveValue('108')
  await panel.locator('.scratch').press('Space')
  await expect(panel.locator('.stack .block:not([data-shape="."])')).toHaveCount(4)

  await panel.getByRole('button', { name: 'Keys' }).click()
  await panel.getByRole('button', { name: 'Add a key to Slide right' }).click()
  await first.keys('l')
  await expect(panel.getByRole('status')).toHaveText('L already does “Slide left”.')
  await panel.getByRole('button', { name: 'Use it for “Slide right”' }).click()
  await first.menu('help')
  await expect(panel.getByRole('listitem').filter({ hasText: 'Slide right' }).locator('kbd')).toHaveText([
    'Right',
    'R',
    'L',
  ])
  await first.quit()

  const app = await launch()
  await expect(app.page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)')
  await app.keys('l')
  await expect.poll(async () => (await app.board())[1]![3]).toBe(64)
  await app.menu('preferences')
  await app.panel.getByRole('button', { name: 'Handling' }).click()
  await expect(app.panel.getByRole('slider', { name: 'Repeat rate' })).toHaveValue('0')
  await app.panel.getByRole('button', { name: 'Keys' }).click()
  await app.panel.getByRole('button', { name: 'Default' }).click()
  await expect(app.panel.getByRole('button', { name: 'Remove L from Slide left' })).toBeVisible()
})

test('moves make a sound unless muted, and silence puts the audio to sleep', async ({ launch, file }) => {
  const app = await launch(file('lone.tilefall', LONE_TILE))
  const devTools = await app.page.context().newCDPSession(app.page)
  const states: string[] = []
  let notes = 0
  devTools.on('WebAudio.contextChanged', ({ context }) => states.push(context.contextState))
  devTools.on('WebAudio.audioNodeCreated', ({ node }) => (notes += Number(node.nodeType.startsWith('Oscillator'))))
  await devTools.send('WebAudio.enable')
  await app.keys('ArrowLeft', 'ArrowRight')
  await expect.poll(() => states.slice(-2)).toEqual(['running', 'suspended'])
  expect(notes).toBeGreaterThan(0)

  await app.menu('preferences')
  await app.panel.getByRole('switch', { name: 'Mute' }).check()
  await app.keys('Escape')
  notes = 0
  await app.page.locator('#announcer').evaluate((log) => log.replaceChildren())
  await app.keys('ArrowLeft', 'ArrowRight')
  // A move is announced just after it is sounded.
  await expect(app.page.locator('#announcer p')).toHaveCount(2)
  expect(notes).toBe(0)
})

test('a gamepad plays both games and works the overlays, and is polled only while connected', async ({
  launch,
  file,
}) => {
  const app = await launch(file('lone.tilefall', LONE_TILE))
  const { page } = app
  const pad = await page.evaluateHandle(() => {
    const fake = {
      index: 0,
      isConnected: true,
      mapping: 'standard',
      polls: 0,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }
    navigator.getGamepads = () => (fake.polls++, fake.isConnected ? [fake as unknown as Gamepad] : [])
    return fake
  })
  const tap = async (button: number) => {
    // Down for one poll only, so that a slow machine cannot make a tap repeat.
    await pad.evaluate((fake, index) => {
      let reads = 0
      Object.defineProperty(fake.buttons[index], 'pressed', { get: () => reads++ === 0, configurable: true })
    }, button)
    await app.nextFrame()
  }
  const [A, LEFT_TRIGGER, START, UP, RIGHT] = [0, 6, 9, 12, 15]
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.send('message', { type: 'gamepads', mayBeConnected: true }),
  )
  await expect.poll(() => pad.evaluate(({ polls }) => polls)).toBeGreaterThan(0)
  await tap(RIGHT)
  await expect.poll(async () => (await app.board())[1]![3]).toBe(64)

  await app.menu('variant:practice')
  await page.locator('.bucket').waitFor()
  await tap(UP)
  await expect.poll(() => app.field()).not.toEqual([])
  await tap(START)
  await expect(app.card.getByRole('button', { name: 'Resume' })).toBeFocused()
  await expect(page.locator('.overlay')).not.toHaveClass(/guarded/)
  await tap(RIGHT)
  await tap(A)
  await expect.poll(() => app.field()).toEqual([])

  await app.menu('variant:sprint')
  await expect(page.locator('.figures.major dd').last()).not.toHaveText('0:00.0')
  await tap(UP)
  await tap(LEFT_TRIGGER)
  await expect(page.locator('#caption')).toContainText('makes this race Assisted')
  expect(await app.field()).not.toEqual([])

  // A pad without the standard mapping does nothing until it is bound.
  await pad.evaluate((fake) => (fake.mapping = ''))
  await app.menu('preferences')
  await app.panel.getByRole('button', { name: 'Gamepad' }).click()
  await app.panel.getByRole('button', { name: 'Add a button to Hard drop' }).click()
  await tap(5)
  await app.panel.getByRole('button', { name: 'Remove Button 6 from Hard drop' }).waitFor()
  await app.panel.getByRole('button', { name: 'Handling' }).click()
  await app.panel.locator('.scratch').focus()
  await tap(5)
  await expect(app.panel.locator('.stack .block:not([data-shape="."])')).toHaveCount(4)
  await app.menu('variant:marathon')
  await expect.poll(() => app.field()).toEqual([])
  await tap(5)
  await expect.poll(() => app.field()).not.toEqual([])

  await pad.evaluate((fake) => (fake.isConnected = false))
  await expect(app.card).toContainText('Paused')
  await app.nextFrame()
  const polls = await pad.evaluate((fake) => fake.polls)
  await app.nextFrame()
  expect(await pad.evaluate((fake) => fake.polls)).toBe(polls)
})
