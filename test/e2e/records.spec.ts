// What a save becomes, which best stands beside it, and a data folder that other programs write to.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeGame } from '../../src/shared/save/write-game'
import { storeGames } from '../support/bot-games'
import { bucketGame, mergeGame } from '../support/games'
import { slide } from './support/live'
import { expect, test } from './support/test'

test('the best beside the score is the one that applies, and deleting is one game a gesture', async ({
  launch,
  folder,
  file,
}) => {
  const [lost, travelled] = [mergeGame(999, { seed: 2 }), mergeGame(25)]
  const lostScore = lost.position.score.toLocaleString('en')
  storeGames(
    join(folder, 'profile'),
    [lost, mergeGame(9, { seed: 3 })].map((game, day) => ({ ...game, playedAt: `2026-03-0${2 - day}T00:00:00.000Z` })),
  )
  const app = await launch(file('from afar.tilefall', writeGame(travelled)))
  const { page, panel } = app
  const [scores, tag] = [page.locator('.scores'), page.locator('#tag')]

  await test.step('a game from another computer keeps its standing', async () => {
    await expect(scores).toHaveText(`Score${travelled.position.score}Best${lostScore}`)
    await expect(tag).toBeHidden()
  })
  await test.step('choosing its variant goes back to it', async () => {
    await app.menu('mode:bucket')
    await app.menu('variant:1024')
    await expect.poll(() => app.board()).toEqual(travelled.position.board)
  })
  await test.step('an undo leaves the best in view, and the tag says what it means', async () => {
    await app.menu('undo')
    await expect(scores).toHaveText(`Score${mergeGame(24).position.score}Best${lostScore}`)
    await tag.hover()
    await expect(page.getByRole('tooltip')).toContainText('assisted best')
  })
  await test.step('an altered save has no best', async () => {
    await app.open(file('altered.tilefall', writeGame(lost).replace(/"score": \d+/, '"score": 99999')))
    await expect(tag).toHaveText('Unranked')
    await expect(scores).toHaveText('Score99,999')
  })
  await test.step('a double click deletes one game, and every deletion can be undone', async () => {
    await app.menu('library')
    const remove = panel.getByRole('button', { name: 'Delete' })
    await remove.nth(1).dblclick({ delay: 100 })
    await expect(panel).toContainText('1 game deleted')
    await expect(remove).toHaveCount(3)
    for (const count of [2, 3]) {
      await remove.nth(1).click()
      await expect(panel).toContainText(`${count} games deleted`)
    }
    for (const count of [2, 3, 4]) {
      await panel.getByRole('button', { name: 'Restore the last' }).click()
      await expect(remove).toHaveCount(count)
    }
    await app.menu('newGame')
    await expect(scores).toHaveText(`Score0Best${lostScore}`)
  })
})

test('games that arrive in the data folder are taken in, and those in memory outlive it', async ({
  launch,
  folder,
}) => {
  const [profile, falling, best] = [join(folder, 'profile'), bucketGame(3), mergeGame(999, { seed: 2 })]
  const games = join(profile, 'games')
  storeGames(profile, [falling, { ...mergeGame(5), playedAt: '2026-03-02T00:00:00.000Z' }])
  const app = await launch()

  writeFileSync(join(games, `${best.id} (conflicted copy).tilefall`), writeGame(best))
  await expect(app.page.locator('#best')).toHaveText(best.position.score.toLocaleString('en'))
  storeGames(profile, [mergeGame(20)])
  await expect.poll(() => app.board()).toEqual(mergeGame(20).position.board)
  await expect.poll(() => readdirSync(games).length).toBe(3)

  rmSync(games, { recursive: true, maxRetries: 5 })
  await slide(app, 1)
  await app.quit()
  expect([app.stored('1024')?.history.cursor, app.stored('bucket')]).toEqual([21, falling])
})
