import type { Page } from '@playwright/test'
import { expect, test, typedSave } from './support/test'

/** Celebrations are soon over, so each is noted as it begins. */
async function watchForFeats(page: Page): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const feats: string[] = []
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof HTMLElement && node.dataset['feat']) feats.push(node.dataset['feat'])
    }).observe(document.querySelector('#stage')!, { childList: true })
    return feats
  })
  return () => seen.jsonValue()
}

test('a win is celebrated and then all is still, and a wide window has the plan and the coach beside the board', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const feats = await watchForFeats(page)
  const coach = page.getByRole('complementary', { name: 'Coach' })
  await expect(coach).toBeHidden()
  await app.paste('256 256 512 2\n64 32 16 .\n4 2 . .\n1 . . .')
  await expect(page.locator('#tag')).toHaveText('Unranked')
  await app.resize(1200, 700)
  await expect(coach).toContainText('Daily game')
  await app.keys('h')
  await expect(coach.locator('.advice')).toBeVisible()
  await expect(page.locator('#caption .advice')).toBeHidden()
  await app.resize(720, 700)
  await expect(page.locator('#caption .advice')).toBeVisible()
  await app.resize(1200, 700)
  await app.keys('ArrowLeft')
  await expect(coach.getByRole('heading', { name: 'Coach' })).toBeHidden()
  await expect(coach.locator('.advice')).toHaveCount(0)

  await app.keys('ArrowLeft')
  await expect.poll(feats).toEqual(['goal'])
  await expect(page.locator('.sky')).toHaveCount(0)
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
  await expect(app.card).toBeVisible()
  await coach.getByRole('button', { name: 'Start' }).click()
  await expect(app.panel.getByRole('heading', { name: 'Sliding and merging' })).toBeVisible()
})

test('a loss leads to where the game turned, and Choose a Game shows what is under way', async ({ launch, file }) => {
  const app = await launch(file('empty.tilefall', typedSave('bucket', { field: [] }, { gravity: 'off' })))
  const { page, card, panel } = app
  const feats = await watchForFeats(page)
  await app.menu('hint')
  await page.locator('.piece.outline').waitFor()
  await app.keys('Space')
  await app.menu('chooseGame')
  await panel.getByRole('button', { name: 'Under way' }).click()
  await expect(panel).toHaveCount(0)
  await app.menu('hint')
  await page.locator('.piece.outline').waitFor()
  while ((await card.count()) === 0) await app.keys('Space')
  await expect(page.locator('.bucket')).toHaveAttribute('data-danger', 'high')

  const sentence = card.getByText(/^The game turned at piece \d+, which/)
  await sentence.waitFor()
  const shape = /\d+/.exec(await sentence.innerText())![0]
  await card.getByRole('button', { name: 'Show me' }).click()
  await expect(panel.getByRole('button', { name: 'Try again' })).toBeVisible()
  await expect(panel.locator('.piece.outline.played')).toBeVisible()
  await expect(panel.locator('.transport .place')).toHaveText(new RegExp(`^${shape} of`))
  expect(await feats()).toEqual([])
})
