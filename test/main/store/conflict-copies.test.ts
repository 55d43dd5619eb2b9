import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { StoredGames } from '../../../src/main/store/games/stored-games'
import type { Game } from '../../../src/shared/save/game'
import { writeGame } from '../../../src/shared/save/write-game'
import { changed, mergeGame, playedOn } from '../../support/games'
import { fillDisk, gamePath, openStore, scratchFolder, skipDiskSyncs } from '../support/scratch'

skipDiskSyncs()

const [early, late, later, other] = [mergeGame(10), mergeGame(30), mergeGame(40), mergeGame(5, { seed: 2 })]
const playOn = (game: Game, slides: string) => playedOn(game, Array.from(slides) as never[])
const branch = playOn(early, 'UULLUULL')
const LATER = '2026-03-02T00:00:00.000Z'
const withHint = (game: Game): Game => ({ ...game, help: ['hint'], result: mergeGame(5).result })
const logs = (...games: Game[]) => games.map(({ history }) => history.log).toSorted()

/** The last of the games is in play. */
async function running(...games: Game[]) {
  const root = scratchFolder()
  const app = await openStore(root)
  await app.keep(...games)
  const arrives = (game: Game, ending = ' (conflicted copy).tilefall') => {
    const path = join(root, 'games', game.id + ending)
    writeFileSync(path, writeGame(game))
    return path
  }
  /** What the next launch finds, apart from the other game. */
  const stored = async () => {
    for (let round = 0; round < 3; round++) await app.settle()
    const { store } = await openStore(root)
    return (await store.list()).flatMap(({ id }) => (id === other.id ? [] : store.game(id)!))
  }
  return { ...app, root, arrives, stored }
}

describe.each([' (conflicted copy).tilefall', '.sync-conflict-20260301-120000-ABCDEFG.tilefall'])(
  '<id>%s',
  (ending) => {
    it.each([
      ['that differs is a second game', branch, [late, branch], 1],
      ['that is further along is the game', later, [later], 0],
      ['that holds nothing new is cleared away', early, [late], 0],
    ])('%s', async (_, copy, expected, reports) => {
      const { arrives, stored, root, notices } = await running(late, other)
      arrives(copy, ending)
      const games = await stored()
      expect(logs(...games)).toEqual(logs(...expected))
      expect(games.find(({ id }) => id === late.id)).toEqual(expected[0])
      expect([readdirSync(join(root, 'games')).length, notices.length]).toEqual([expected.length + 1, reports])
    })
  },
)

describe('a conflict copy', () => {
  it.each([
    ['differs', branch],
    ['is further along', later],
    ['is of a game that is not here', mergeGame(5, { seed: 3 })],
  ])('that %s stays until what replaces it has been written', async (_, copy) => {
    const { arrives, settle, stored } = await running(late, other)
    let isFull = true
    await fillDisk(() => isFull)
    const path = arrives(copy)
    for (let round = 0; round < 2; round++) await settle()
    expect(existsSync(path)).toBe(true)
    isFull = false
    expect([logs(...(await stored())), existsSync(path)]).toEqual([expect.arrayContaining(logs(copy)), false])
  })

  it('that changes while it is being taken in is taken in again', async () => {
    const { arrives, store, stored } = await running(late, other)
    arrives(early)
    const queue = store.writer.queue.bind(store.writer)
    store.writer.queue = (path, job) => {
      store.writer.queue = queue
      arrives(later)
      queue(path, job)
    }
    expect(await stored()).toEqual([later])
  })

  it('that is ahead of the game in play goes to the page, and is kept if the page has played on', async () => {
    const { arrives, settle, keep, stored, changedElsewhere, root } = await running(early)
    const path = arrives(late)
    await settle()
    expect(changedElsewhere).toMatchObject([{ id: early.id, playedAt: early.playedAt, game: late }])
    expect([existsSync(path), readFileSync(gamePath(root, early), 'utf8')]).toEqual([true, writeGame(early)])
    await keep(branch)
    expect(logs(...(await stored()))).toEqual(logs(late, branch))
  })

  it('with a hint is not lost to a longer game without one', async () => {
    const { arrives, stored } = await running(late, other)
    arrives(withHint(early))
    expect(new Set((await stored()).map(({ help }) => help))).toEqual(new Set([[], ['hint']]))
  })

  it('does not count again a result from before the two parted', async () => {
    const { arrives, stored } = await running(withHint(late), other)
    arrives(withHint(branch))
    expect(new Set((await stored()).map(({ result }) => result.turns))).toEqual(new Set([5, 0]))
  })

  it('keeps a result of its own', async () => {
    const { arrives, stored } = await running(withHint(late), other)
    arrives({ ...withHint(branch), result: early.result })
    expect(new Set((await stored()).map(({ result }) => result.turns))).toEqual(new Set([5, 10]))
  })

  it.each([true, false])('that differs only by an undo gives the later one (the copy is: %s)', async (isCopyLater) => {
    const before: Game = { ...late, help: ['undo'] }
    const undone = { ...changed(before, (history) => history.seek(28)), result: late.result, playedAt: LATER }
    const { arrives, stored } = await running(isCopyLater ? before : undone, other)
    arrives(isCopyLater ? undone : before)
    expect(await stored()).toEqual([undone])
  })

  it('that arrives again and again, played further each time, is one second game', async () => {
    const { arrives, stored } = await running(late, other)
    for (const copy of [branch, playOn(branch, 'RD'), branch, playOn(branch, 'RDLU')]) {
      arrives(copy)
      await stored()
    }
    expect(logs(...(await stored()))).toEqual(logs(late, playOn(branch, 'RDLU')))
  })

  it('is merged back when the game itself comes to have its moves, or falls behind it', async () => {
    for (const [own, expected] of [
      [playOn(branch, 'RD'), playOn(branch, 'RD')],
      [early, branch],
    ] as const) {
      const { arrives, stored } = await running(late, other)
      arrives(branch)
      await stored()
      arrives(own, '.tilefall')
      expect(await stored()).toEqual([{ ...expected, playedAt: expect.any(String) }])
    }
  })

  it('is not removed as a duplicate while it is in play, or while it has a result of its own', async () => {
    const longer = { ...playOn(branch, 'RD'), playedAt: LATER }
    for (const isInPlay of [true, false]) {
      const { arrives, stored, keep } = await running(late, other)
      arrives(branch)
      const split = (await stored()).find(({ id }) => id !== late.id)!
      if (isInPlay) await keep(split)
      arrives(isInPlay ? longer : withHint(longer), '.tilefall')
      const remove = vi.spyOn(StoredGames.prototype, 'remove')
      expect([await stored(), remove.mock.calls]).toEqual([expect.arrayContaining([split]), []])
    }
  })

  it('does not bring back a deleted game, or a deleted second game', async () => {
    const { arrives, store, stored } = await running(late, other)
    arrives(branch)
    for (const { id } of (await stored()).toSorted((a, b) => b.id.localeCompare(a.id))) {
      await store.delete(id)
      arrives(id === late.id ? early : branch)
      expect((await stored()).map((game) => game.id)).not.toContain(id)
    }
    expect(await stored()).toEqual([])
  })

  it('is not a save that the player keeps in the games folder', async () => {
    const { root, stored } = await running(late)
    writeFileSync(join(root, 'games', 'My Game.tilefall'), writeGame(early))
    await stored()
    expect(readFileSync(join(root, 'games', 'My Game.tilefall'), 'utf8')).toBe(writeGame(early))
  })
})

describe('a file that was set aside as damaged', () => {
  const ASIDE = '.tilefall.damaged-1767000000000'

  it('is taken back if it reads whole, like the match that the first release could not read', async () => {
    const text = readFileSync(
      join(import.meta.dirname, '../../fixtures/release-2/saves/versus-computer-finished.tilefall'),
    )
    const { id } = JSON.parse(text.toString())
    const root = scratchFolder()
    mkdirSync(join(root, 'games'))
    writeFileSync(join(root, 'games', id + ASIDE), text)
    const { store, settle, notices } = await openStore(root)
    await settle()
    expect(await store.list()).toMatchObject([{ id, mode: 'versus' }])
    expect([readdirSync(join(root, 'games')), notices]).toEqual([[`${id}.tilefall`], []])
  })

  it('takes the place of the bare position that was salvaged from it', async () => {
    const { arrives, stored } = await running({ ...late, history: { start: late.position, cursor: 0, log: '' } }, other)
    arrives(late, ASIDE)
    expect(await stored()).toEqual([late])
  })

  it('stays where it is if its log does not lead to its position', async () => {
    const { arrives, stored, root } = await running(late, other)
    rmSync(gamePath(root, late))
    const path = arrives({ ...late, position: early.position }, ASIDE)
    expect([await stored(), existsSync(path)]).toEqual([[], true])
  })
})
