import { expect, test, typedSave } from './support/test'
import { logToKeys } from './support/tilefall'

test('a card outlasts a player who is still pressing keys, and then takes them', async ({ launch, file }) => {
  const app = await launch(file('tall.tilefall', typedSave('bucket', { field: Array(18).fill('#########.') })))
  await app.keys('p')
  await expect(app.card).toBeHidden()
  await app.burst(logToKeys('xxxrxlxx'.repeat(8)), 40)
  await expect(app.card).toContainText('The bucket is full')
  await expect(app.page.locator('.overlay')).not.toHaveClass(/guarded/)
  await app.keys('ArrowLeft', 'Space')
  await expect(app.page.locator('#caption')).toHaveText('The clock waits for your next move.')

  await app.keys('Space', 'Space', 'Space', 'Enter')
  await expect.poll(() => app.field()).toEqual([])
})

test('a race gives no help to a stray key, and no time to think', async ({ launch }) => {
  const app = await launch()
  const { page, card } = app
  await app.menu('variant:dig')
  await expect(page.locator('.figures.major dd').last()).not.toHaveText('0:00.0')
  await app.keys('h')
  await expect(page.locator('#caption')).toContainText('makes this race Assisted')
  await app.keys('p')
  await expect(card).toContainText('Paused')
  await app.keys('h', 'b')
  await expect(page.locator('#announcer p').last()).toHaveText(
    /^(Paused[^:]* )?The bucket is hidden while the race is paused\.$/,
  )
  const isSeenDuringCount = page.evaluate(
    () =>
      new Promise((resolve) => {
        const isSeen = () => document.querySelector('.stack')!.checkVisibility({ visibilityProperty: true })
        const look = () => document.querySelector('.count') && resolve(isSeen())
        new MutationObserver(look).observe(document.querySelector('.overlay')!, { childList: true })
      }),
  )
  await app.keys('p')
  expect(await isSeenDuringCount).toBe(false)
  await expect(page.locator('#stage .stack')).toBeVisible()
  await expect(page.locator('#tag')).toHaveText('')

  await app.keys('p')
  await card.getByRole('button', { name: 'Hint' }).click()
  await expect(page.locator('#tag')).toHaveText('Assisted')
})
