import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import type { Game } from '../../../src/shared/save/game'
import { toFileContent } from '../../../src/shared/save/file-content'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, mergeGame } from '../../support/games'
import { gamePath, openStore, scratchFolder } from '../support/scratch'

const first = mergeGame(30, { seed: 1 })
const second = { ...mergeGame(10, { seed: 2 }), playedAt: '2026-03-02T00:00:00.000Z' }
const falling = bucketGame(4)

const endOf = (game: Game, keptTurns: number) => ({
  content: toFileContent({
    ...game,
    history: { ...game.history, log: game.history.log.split(' ').slice(keptTurns).join(' ') },
  }),
  keptTurns,
})

describe('the current games', () => {
  it('are there at the next launch, one for each mode', async () => {
    const root = scratchFolder()
    await (await openStore(root)).keep(first, falling, second)
    const { store, notices } = await openStore(root)
    expect([store.current('1024'), store.current('bucket'), store.game(first.id)]).toEqual([second, falling, first])
    expect(notices).toEqual([])
  })

  it.each([0, 1, 7, 10])('take the end of a log after %i turns that are kept', async (keptTurns) => {
    const root = scratchFolder()
    await (await openStore(root)).keep(mergeGame(10))
    const { store } = await openStore(root)
    store.update(endOf(first, keptTurns))
    await store.writer.flush()
    expect(readFileSync(gamePath(root, first), 'utf8')).toBe(writeGame(first))
  })

  it('are left as they are by an update that does not follow', async () => {
    const { store, keep } = await openStore(scratchFolder())
    await keep(mergeGame(10))
    const pastItsLog = { ...first, history: { ...first.history, cursor: 31 } }
    for (const update of [endOf(first, 11), endOf(second, 5), endOf(pastItsLog, 0)]) {
      expect(() => store.update(update)).toThrow('does not follow')
    }
    expect(store.current('1024')).toEqual(mergeGame(10))
  })

  it('are written again when the whole data folder has gone', async () => {
    const root = join(scratchFolder(), 'data')
    const { keep } = await openStore(root)
    await keep(mergeGame(10))
    rmSync(root, { recursive: true })
    await keep(first)
    expect((await openStore(root)).store.current('1024')).toEqual(first)
  })
})

describe('a game that is replaced', () => {
  it('goes to the recent games and the bests, and comes off the list when taken up again', async () => {
    const { store, keep } = await openStore(scratchFolder())
    await keep(first, second)
    expect(store.state.value).toMatchObject({ recentGames: [{ id: first.id }], bests: { '1024': first.result } })
    await keep(first)
    expect(store.state.value.recentGames).toMatchObject([{ id: second.id }])
  })

  it('joins the attempts before it if it is an unfinished race, and none of them is lost', async () => {
    const { store } = await openStore(scratchFolder())
    const attempts = Array.from({ length: 31 }, (_, seed) => ({
      ...bucketGame(1, { seed: seed + 2 }, BUCKET_VARIANTS.sprint),
      playedAt: `2026-03-02T00:00:${seed + 10}.000Z`,
    }))
    for (const game of [falling, ...attempts]) store.update(endOf(game, 0))
    const recent = [{ id: attempts[29]!.id, attempts: 30 }, { id: falling.id }]
    expect(store.state.value.recentGames).toMatchObject(recent)
    expect(await store.list()).toHaveLength(32)
    expect(store.state.value.recentGames).toMatchObject(recent)
  })

  it('is not its own best to beat once it is taken up again', async () => {
    const { keep, toldBests } = await openStore(scratchFolder())
    await keep(first, second, first)
    expect(toldBests.at(-1)).toEqual({ '1024': second.result })
  })

  it('is not kept if it was never played, unless it was saved', async () => {
    const root = scratchFolder()
    const [unplayed, saved] = [mergeGame(0, { seed: 3 }), mergeGame(0, { seed: 4 })]
    const { store, keep } = await openStore(root)
    await keep(unplayed)
    store.links.add({ id: saved.id, path: 'puzzle.tilefall', digest: null })
    await keep(saved, first)
    expect([unplayed, saved].map((game) => existsSync(gamePath(root, game)))).toEqual([false, true])
  })

  it('is served from memory while the disk refuses it', async () => {
    const root = scratchFolder()
    writeFileSync(join(root, 'games'), '')
    const { store, keep } = await openStore(root)
    await keep(first, second, mergeGame(0, { seed: 3 }))
    expect([store.game(first.id), store.unstored()]).toEqual([first, [first, second]])
    rmSync(join(root, 'games'))
    await store.writer.flush()
    expect(store.unstored()).toEqual([])
  })
})

describe('a file of the player’s', () => {
  it('belongs to one game at most', async () => {
    const { store } = await openStore(scratchFolder())
    for (const { id } of [first, second]) store.links.add({ id, path: 'a.tilefall', digest: null })
    expect([store.links.findPath(first.id), store.links.findPath(second.id)]).toEqual([undefined, 'a.tilefall'])
  })
})

describe('deleting a game', () => {
  it('remembers its seed, along with those that an earlier release remembered', async () => {
    const root = scratchFolder()
    writeFileSync(join(root, 'desk.json'), '{ "deletedSeeds": [77] }')
    const { store, keep } = await openStore(root)
    await keep(first, second)
    await store.delete(first.id)
    expect((await openStore(root)).store.deletedSeeds()).toEqual([77, first.seed])
  })

  it('takes its file and its record, and restoring brings both back', async () => {
    const root = scratchFolder()
    const { store, keep, toldBests } = await openStore(root)
    await keep(first, second, mergeGame(50, { seed: 5 }))
    // The game being played is not among them: it would be its own record to beat.
    await store.delete(first.id)
    expect(toldBests.at(-1)).toEqual({ '1024': second.result })
    await store.writer.flush()
    expect(existsSync(gamePath(root, first))).toBe(false)
    await store.restore(first.id)
    expect(toldBests.at(-1)).toEqual({ '1024': first.result })
    await store.writer.flush()
    expect(readFileSync(gamePath(root, first), 'utf8')).toBe(writeGame(first))
  })
})

describe('the index', () => {
  it('lists played games newest first, and follows changes made behind its back', async () => {
    const root = scratchFolder()
    const earlier = await openStore(root)
    await earlier.keep(first, second, mergeGame(0, { seed: 3 }))
    expect(await earlier.store.list()).toMatchObject([{ id: second.id }, { id: first.id }])
    await earlier.store.writer.flush()

    rmSync(gamePath(root, second))
    writeFileSync(gamePath(root, first), writeGame(mergeGame(60)))
    const { store } = await openStore(root)
    expect(await store.list()).toMatchObject([{ id: first.id, score: mergeGame(60).position.score }])
  })

  it('spares the reading of games that have not changed', async () => {
    const root = scratchFolder()
    const { store, keep } = await openStore(root)
    await keep(first, mergeGame(0, { seed: 3 }))
    await store.list()
    await store.writer.flush()
    const path = join(root, 'index.json')
    writeFileSync(path, readFileSync(path, 'utf8').replace('"variant":"1024"', '"variant":"from the index"'))
    expect(await (await openStore(root)).store.list()).toMatchObject([{ variant: 'from the index' }])
  })
})
