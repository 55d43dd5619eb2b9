import { encoder, Field } from 'tetris-fumen'
import { followHints } from './support/learner'
import { expect, test } from './support/test'

test('drills: an opener is outlined, and a perfect clear can be solved', async ({ launch }) => {
  const app = await launch()
  const { panel } = app
  const press = (name: string | RegExp) => panel.getByRole('button', { name }).first().click()
  await app.menu('mode:bucket')
  await app.menu('lessons')
  await press('Drills')
  await press('Mirrored')
  await press(/^TKI/)
  await expect(panel.locator('.goal')).toHaveText('7 pieces to go')
  await expect(panel.locator('.outline.best')).toHaveCount(1)
  await app.keys('Escape')
  await expect(panel.getByRole('button', { name: 'TKI, mirrored' })).toBeFocused()

  await press(/^Perfect clears/)
  await expect(panel.locator('.goal')).toHaveText('3 pieces to go')
  await expect(panel.locator('.outline')).toHaveCount(0)
  await followHints(app)
})

test('a pasted opener fades with success, and is kept with its skill', async ({ launch }) => {
  const openDrills = async () => {
    const started = await launch()
    await started.menu('mode:bucket')
    await started.menu('lessons')
    await started.panel.getByRole('button', { name: 'Drills' }).click()
    return started
  }
  let app = await openDrills()
  const press = (name: string | RegExp) => app.panel.getByRole('button', { name }).first().click()
  const type = async (text: string) => {
    await app.panel.getByRole('textbox').fill(text)
    await app.keys('Enter')
  }
  await type('not a fumen')
  await expect(app.panel.getByRole('alert')).toContainText('fumen')
  // No bags deal three Os in a row, so they come as they were played.
  const pages = [0, 2, 4].map((y) => ({
    operation: { type: 'O', rotation: 'spawn', x: 4, y } as const,
    comment: '<b>1st bag',
  }))
  await type(encoder.encode([...pages, { field: Field.create('ZZZ_______') }]))
  await expect(app.panel.locator('.goal')).toHaveText('3 pieces to go 1 page could not be used')
  await expect(app.panel.locator('.note')).toHaveText('<b>1st bag')
  for (const opacity of ['1', '1']) {
    await expect(app.panel.locator('.outline.other')).toHaveCSS('opacity', opacity)
    await app.keys('Space', 'Space', 'Space')
    await expect(app.panel.locator('.prompt')).toContainText('your skill goes up')
    await press('Another')
    await expect(app.panel.locator('.goal')).toContainText('3 pieces')
  }
  await expect(app.panel.locator('.outline.other')).toHaveCSS('opacity', '0.55')
  await press('Keep')
  await type('Flat <I>')
  await expect(app.panel.getByRole('heading', { name: 'Flat <I>' })).toBeVisible()
  await app.keys('Escape')
  await press('Mirror Flat <I>')
  await app.quit()

  app = await openDrills()
  const kept = app.panel.getByRole('button', { name: 'Flat <I>, mirrored Skill 2 of 4' })
  await expect(kept).toBeVisible()
  await press('Delete Flat <I>')
  await expect(kept).toBeHidden()
  await app.keys('Enter')
  await expect(kept).toBeFocused()
})
