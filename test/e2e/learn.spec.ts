import { join } from 'node:path'
import { storeGames, tidyGame } from '../support/bot-games'
import { mergeGame } from '../support/games'
import { followHints } from './support/learner'
import type { PageWindow } from './support/live'
import { expect, test } from './support/test'

test('a newcomer takes the first lesson, which is remembered and is no game', async ({ launch }) => {
  const app = await launch()
  const prompt = app.page.locator('.prompt')
  const board = await app.board()
  await app.page.getByRole('button', { name: 'Try the first lesson' }).click()
  await expect(prompt).toContainText('Press Left or Right')
  await app.keys('ArrowUp')
  await expect(prompt).toHaveText('That does not make 2. Try again.')
  await app.keys('ArrowRight')
  for (let step = 2; step <= 6; step++) {
    await expect(app.panel.getByRole('button', { name: 'Next' })).toBeFocused()
    await app.keys('Enter')
    await expect(app.panel.getByRole('img', { name: `Step ${step} of 6` })).toBeVisible()
    await followHints(app)
  }
  await expect(prompt).toContainText('Lesson done')
  await app.keys('Escape')
  await expect(app.panel.getByRole('button', { name: 'A home corner' })).toBeFocused()
  expect(await app.board()).toEqual(board)
  await expect(app.page.locator('#best')).toHaveText('0')
  await app.quit()

  const again = await launch()
  await again.menu('lessons')
  await expect(again.panel.getByRole('button', { name: 'Done Sliding and merging' })).toBeVisible()
  await expect(again.page.locator('.offer')).toHaveCount(0)
  expect(again.storedFiles()).toHaveLength(1)
})

test('a lost game comes back as puzzles, which are scheduled and go with the game', async ({ launch, folder }) => {
  const profile = join(folder, 'profile')
  const lost = tidyGame('marathon', 1, 300, 3)
  storeGames(profile, [lost])
  const app = await launch()
  const stored = () => app.page.evaluate(() => (window as PageWindow).tilefall.request('puzzles'))
  await app.menu('mode:bucket')
  await app.menu('puzzles')
  await expect(app.panel).toContainText(/\d puzzles/)
  await app.panel.getByRole('button', { name: 'Start' }).click()
  await expect(app.page.locator('.prompt')).toHaveText('You went wrong here. Find a better move.')
  await app.panel.getByRole('button', { name: 'Hint' }).click()
  await expect.poll(stored).toMatchObject({ tried: [{ game: lost.id, schedule: { reps: 1 } }] })
  await followHints(app)
  await expect(app.page.locator('.prompt')).toContainText('Your move in the game')
  await app.keys('Escape')

  await app.panel.getByRole('button', { name: 'Progress' }).click()
  await expect(app.panel).toContainText('Charts appear once you have finished two games')
  await app.menu('library')
  await app.panel.getByRole('listitem').filter({ hasText: 'Marathon' }).getByRole('button', { name: 'Delete' }).click()
  await expect.poll(stored).toEqual({ studies: [], tried: [] })
})

test('a new day opens on a fresh board, and Enter leads through its plan', async ({ launch, store }) => {
  const lost = { ...mergeGame(999, { seed: 2 }), playedAt: new Date(Date.now() - 86_400_000).toISOString() }
  store(lost)
  const app = await launch()
  const stepsLeft = app.page.locator('#steps-left')
  await expect(stepsLeft).toHaveAttribute('data-count', '2')
  await expect(app.page.locator('#score')).toHaveText('0')
  expect(app.storedFiles()).toContain(`${lost.id}.tilefall`)

  await app.menu('mode:bucket')
  await expect(app.page.getByRole('button', { name: 'Try the first lesson' })).toBeVisible()
  await app.menu('today')
  await app.panel.getByRole('combobox', { name: 'Goal' }).selectOption('Clear 25 lines')
  await expect(app.panel).toContainText('Moving and dropping')
  await app.menu('nextStep')
  const proceed = app.page.getByRole('button', { name: 'Continue plan' })
  for (let isLast = false; !isLast; await app.menu('nextStep')) {
    await expect(app.page.locator('.exercise')).toHaveAttribute('data-word', 'find')
    await followHints(app)
    isLast = await app.panel.getByRole('button', { name: 'Finish' }).isVisible()
  }
  await expect(proceed).toBeFocused()
  await expect(stepsLeft).toHaveAttribute('data-count', '1')
  await app.keys('Enter')
  await expect(app.page.locator('#caption')).toHaveText('Score to beat: 1,000')
  while ((await app.card.count()) === 0) await app.keys('Space')
  await expect(app.card.getByRole('button', { name: 'Finish' })).toBeFocused()
  await expect(stepsLeft).toBeHidden()
  await app.page.keyboard.down('Enter')
  await expect(app.panel).toContainText('Done for today2 days in a row')
  // The held key repeats, which must not skip the ending.
  await app.keys('Enter')
  await app.nextFrame()
  await expect(app.panel.getByRole('button', { name: 'Play' })).toBeFocused()
  await app.keys('Enter')
  await expect(app.panel).toHaveCount(0)
  await expect(app.card).toHaveCount(0)
})
