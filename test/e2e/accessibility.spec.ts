import { expect, test, typedSave } from './support/test'

test('each piece can have a pattern of its own', async ({ launch }) => {
  const app = await launch()
  await app.menu('preferences')
  await app.panel.getByRole('switch', { name: 'A pattern for each piece' }).check()
  await app.menu('mode:bucket')
  await app.menu('editor')
  const patterns = app.panel.locator('.palette .block:not([data-shape="#"])')
  await expect(patterns).toHaveCount(7)
  expect(
    new Set(await patterns.evaluateAll((blocks) => blocks.map((block) => getComputedStyle(block).backgroundImage)))
      .size,
  ).toBe(7)
})

test('both games can be played by ear, a panel gives the focus back, and reduced motion is still', async ({
  launch,
  file,
}) => {
  const board = [
    [0, 8, 8],
    [2, 4, 16],
    [4, 2, 32],
  ]
  const app = await launch(file('small.tilefall', typedSave('1024', { board }, { largerPercent: 0 })))
  const { page } = app
  const heard = page.locator('#announcer p').last()
  await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' })
  await expect(page.getByRole('grid', { name: 'Board, 3 by 3' }).getByRole('gridcell', { name: 'empty' })).toHaveCount(
    1,
  )
  await expect(page.locator('.face').first()).toHaveCSS('border-top-style', 'solid')
  await expect(page.getByRole('grid')).toBeFocused()
  await app.keys('b')
  await expect(heard).toHaveText('Row 1: empty, 8, 8. Row 2: 2, 4, 16. Row 3: 4, 2, 32. Score 0.')
  await app.keys('3')
  await expect(heard).toHaveText('Row 3: 4, 2, 32.')
  const animations = await page.evaluateHandle(() => {
    const seen = { count: 0 }
    addEventListener('keydown', () => (seen.count += document.getAnimations().length))
    return seen
  })
  await app.keys('ArrowLeft')
  await expect(heard).toHaveText(/^Made 16\. New 1 in row 1, column [23]\. Score 16\.$/)
  expect(await animations.evaluate(({ count }) => count)).toBe(0)

  const chooser = page.getByTitle('Choose a game')
  await chooser.press('Enter')
  await app.panel.waitFor()
  await app.keys('Escape')
  await expect(chooser).toBeFocused()

  await chooser.press('Enter')
  await app.panel.getByRole('button', { name: 'Practice' }).press('Enter')
  await page.locator('.bucket').waitFor()
  await expect(page.getByRole('application', { name: 'The bucket' })).toBeFocused()
  await app.keys('ArrowLeft')
  await expect(heard).toContainText(/columns [34] to/)
  await app.keys('Space')
  await expect(heard).toHaveText(/^[IOTJLSZ]\.$/)
  await app.keys('b')
  await expect(heard).toHaveText(/^Heights: 0, 0, .*[12].*, 0, 0\.$/)
})
