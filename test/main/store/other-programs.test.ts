// A data folder that is removed, copied over or kept in step by a sync service while the app runs.
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { Game } from '../../../src/shared/save/game'
import { writeGame } from '../../../src/shared/save/write-game'
import { FolderWatch } from '../../../src/main/store/folder-watch'
import { bucketGame, mergeGame, playedOn } from '../../support/games'
import { gamePath, openStore, scratchFolder } from '../support/scratch'
import fs, { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

const [early, late, other] = [mergeGame(10), mergeGame(30), mergeGame(5, { seed: 2 })]
const branch = playedOn(early, Array.from('UULLUULL') as never[])

async function running(...games: Game[]) {
  const root = join(scratchFolder(), 'data')
  const app = await openStore(root)
  await app.keep(...games)
  const arrives = (game: Game, suffix = '') =>
    writeFileSync(join(root, 'games', `${game.id}${suffix}.tilefall`), writeGame(game))
  /** The log of each game that the next launch lists. */
  const logs = async () => {
    await app.settle()
    await app.settle()
    const { store } = await openStore(root)
    return (await store.list()).map(({ id }) => store.game(id)!.history.log).toSorted()
  }
  return { ...app, root, arrives, logs }
}
const logsOf = (...games: Game[]) => games.map(({ history }) => history.log).toSorted()

it('when the folder is removed, both modes’ games and the settings are stored again', async () => {
  const earlier = await running(bucketGame(3), early)
  earlier.store.settings.change({ volume: 7 })
  await earlier.settle()
  const { store, keep, settle } = await openStore(earlier.root)
  await settle()
  rmSync(earlier.root, { recursive: true })
  await keep(late)
  const next = await openStore(earlier.root)
  expect([next.store.current('1024'), next.store.current('bucket')]).toEqual([late, bucketGame(3)])
  expect([next.store.settings.value, next.notices]).toEqual([store.settings.value, []])
})

describe('a game that was played elsewhere', () => {
  it('is not removed as untouched, and its best counts', async () => {
    const { store, arrives, keep, logs } = await running(mergeGame(0))
    arrives(late)
    await keep(other)
    expect(await logs()).toEqual(logsOf(late, other))
    expect(store.state.value.bests['1024']).toEqual(late.result)
  })

  it('and here too is kept both ways', async () => {
    const { arrives, keep, logs, notices } = await running(early)
    arrives(late)
    await keep(branch)
    expect(await logs()).toEqual(logsOf(late, branch))
    expect(notices).toMatchObject([{ text: expect.stringContaining('Both versions') }])
  })

  it('and not here is offered to the page', async () => {
    const { arrives, settle, keep, changedElsewhere, logs } = await running(early)
    arrives(late)
    await settle()
    expect(changedElsewhere).toMatchObject([{ id: early.id, game: late }])
    await keep(late)
    expect(await logs()).toEqual(logsOf(late))
  })

  it('is noticed without being asked for', async () => {
    const { store, arrives, toldBests } = await running(other)
    const watch = new FolderWatch(store, () => {})
    onTestFinished(() => watch.stop())
    await watch.look()
    arrives(late)
    await vi.waitFor(() => expect(toldBests.at(-1)).toEqual({ '1024': late.result }), { timeout: 20_000 })
  })
})

it('an old backup copied over the game in play costs nothing', async () => {
  const { arrives, logs } = await running(late)
  arrives(early)
  expect(await logs()).toEqual(logsOf(late))
})

describe('the game in play, overwritten by a tool that makes no conflict copies,', () => {
  const LATER = '2026-03-02T00:00:00.000Z'
  it.each([
    ['other moves', { ...late, playedAt: LATER }],
    ['an undo made before the two parted', { ...late, playedAt: LATER, help: ['undo'], result: early.result }],
    ['an undo made before our last move', { ...late, playedAt: '2026-01-01T00:00:00.000Z', help: ['undo'] }],
    ['an undo but not our hint', { ...late, playedAt: LATER, help: ['undo'] }, ['hint']],
  ] as [string, Game, Game['help']?][])(
    'follows a file with %s, and keeps its own moves too',
    async (_, theirs, help = []) => {
      const { arrives, settle, keep, logs, changedElsewhere } = await running({ ...branch, help })
      arrives(theirs)
      await settle()
      expect(changedElsewhere).toMatchObject([{ game: theirs }])
      await keep(theirs)
      expect(await logs()).toEqual(logsOf(late, branch))
    },
  )
})

it('a deleted game whose file is copied back is not resumed or listed, and the file goes after a month', async () => {
  const { root, store, arrives } = await running(early, other)
  const desk = readFileSync(join(root, 'desk.json'))
  await store.delete(other.id)
  await store.writer.flush()
  arrives(other)
  writeFileSync(join(root, 'desk.json'), desk)
  const next = await openStore(root)
  expect([next.store.current('1024'), await next.store.list()]).toMatchObject([null, [{ id: early.id }]])
  await next.settle()
  expect(existsSync(gamePath(root, other))).toBe(true)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 })
  await next.settle().finally(() => vi.useRealTimers())
  expect(existsSync(gamePath(root, other))).toBe(false)
})

it('a setting changed elsewhere survives the change of another here', async () => {
  const { root, store, settle } = await running(early)
  writeFileSync(join(root, 'settings.json'), '{ "theme": "dark", "volume": 1 }')
  store.settings.change({ ...store.settings.value, volume: 9 })
  await settle()
  expect((await openStore(root)).store.settings.value).toMatchObject({ theme: 'dark', volume: 9 })
})

it('settings that may not be read are named as such, and left as they are', async () => {
  const { root } = await running(early)
  const path = join(root, 'settings.json')
  writeFileSync(path, '{ "theme": "dark" }')
  // Permissions do not stop root, as whom the tests may run.
  const read = fs.readFileSync
  const refusing = vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
    if (file === path) throw Object.assign(new Error('EACCES'), { code: 'EACCES' })
    return read(file, options)
  })
  const allow = () => (refusing.mockRestore(), syncBuiltinESMExports())
  onTestFinished(allow)
  syncBuiltinESMExports()
  const { store, notices, settle } = await openStore(root)
  store.settings.change({ volume: 9 })
  await settle()
  allow()
  expect(notices).toMatchObject([
    { text: expect.stringMatching(/^Your settings cannot be read. You do not have permission/) },
  ])
  expect(readFileSync(path, 'utf8')).toBe('{ "theme": "dark" }')
  expect(readdirSync(root).filter((name) => name.includes('damaged'))).toEqual([])
})

it('the bests on the disk are given up before a deleted game’s file goes', async () => {
  const { root, store } = await running(late, other)
  const remove = store.games.remove.bind(store.games)
  let stateAtRemoval
  vi.spyOn(store.games, 'remove').mockImplementation((game) => {
    stateAtRemoval = JSON.parse(readFileSync(join(root, 'desk.json'), 'utf8'))
    remove(game)
  })
  await store.delete(late.id)
  expect([stateAtRemoval, existsSync(gamePath(root, late))]).toMatchObject([{ revision: 0 }, false])
})
