import { expect, test } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import { listFinishedGames } from '../../../src/shared/learn/progress'
import { gameTag, setsRecords, summarize } from '../../../src/shared/records/summary'
import type { Game } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { placeImport } from '../../../src/shared/share/imported-game'
import { bucketGame, changed, NOW, playedOn, replays } from '../../support/games'
import { gameFumen, importText, readImport, sampleReplay } from '../../support/replays'

const REPLAY = sampleReplay(40).text
const FUMEN = gameFumen(bucketGame(20, {}, BUCKET_VARIANTS.dig))

const importBeside = (text: string, ...games: Game[]) =>
  placeImport(
    readImport(text),
    { ids: games.map(({ id }) => id), load: async (id) => games.find((game) => game.id === id) },
    NOW,
  )

test.each([REPLAY, FUMEN])('imported game %# is saved as format 2, and opens whole', async (text) => {
  const game = { ...(await importText(text)), isOwn: true }
  const saved = writeGame(game)
  expect(saved).toContain('"format": 2')
  expect(readGame(saved, NOW)).toEqual({ game, historyLost: false })
  expect(replays(game)).toBe(true)
})

test('a log with a damaged script costs only the history', async () => {
  const game = await importText(REPLAY)
  const read = readGame(writeGame(game).replace(/\(\w\w\)/, '(z)'), NOW)
  expect([read.historyLost, read.game.position]).toEqual([true, game.position])
})

test('an imported game sets no record, and is studied only once it is the player’s own', async () => {
  const game = await importText(sampleReplay(1000).text)
  expect([summarize(game).ending, setsRecords(game), gameTag(game)]).toEqual(['lost', false, 'imported'])
  expect(listFinishedGames([summarize(game)])).toEqual([])
  const unfinished = await importText(REPLAY)
  const own = [game, unfinished].map((one) => summarize({ ...one, isOwn: true }))
  expect(listFinishedGames(own)).toMatchObject([{ figure: null }, { figure: null }])
})

test('importing a game again gives the stored one, also after undoing or playing on', async () => {
  const game = await importText(REPLAY)
  for (const stored of [game, changed(game, (history) => history.seek(5)), playedOn(game, ['L', 'U'])]) {
    expect(await importBeside(`${REPLAY}\n`, stored)).toEqual({ game: stored, isNew: false })
  }
})

test('if the stored game took another way, the original comes back beside it, once', async () => {
  const branched = playedOn(
    changed(await importText(REPLAY), (history) => history.seek(5)),
    ['L', 'U'],
  )
  const { game, isNew } = await importBeside(REPLAY, branched)
  expect([isNew, game.id === branched.id, game.history.cursor]).toEqual([true, false, 40])
  expect(await importBeside(REPLAY, branched, game)).toEqual({ game, isNew: false })
})
