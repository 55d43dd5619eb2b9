import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { BUCKET_VARIANTS, MERGE_VARIANTS } from '../../../src/shared/engine'
import { groupAttempts } from '../../../src/shared/records/attempts'
import { variantRecords } from '../../../src/shared/records/records'
import { gameTag } from '../../../src/shared/records/summary'
import type { Game } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { placeFile } from '../../../src/main/store/place-file'
import { bucketGame, changed, mergeGame, NOW, playedOn } from '../../support/games'
import { openStore, scratchFolder } from '../support/scratch'

const [early, late, finished] = [mergeGame(10), mergeGame(30), mergeGame(999)]
const other = mergeGame(5, { seed: 2 })

async function withStored(...games: Game[]) {
  let opens = 0
  // Each time is later, as it is in the app.
  const now = () => new Date(Date.parse(NOW) + opens++).toISOString()
  const { store, keep } = await openStore(scratchFolder())
  await keep(...games)
  const open = async (file: Game | string) => {
    const placed = await placeFile(store, readGame(typeof file === 'string' ? file : writeGame(file), now()).game)
    await keep(placed.game)
    return { ...placed, tag: gameTag(placed.game) }
  }
  const topTen = async () => variantRecords(await store.list(), '1024').topTen.map(({ result }) => result.score)
  return { store, keep, open, topTen }
}

describe('a file stays the same game', () => {
  it('if it equals the stored one', async () => {
    const { open } = await withStored(late, other)
    expect((await open({ ...late, playedMs: 5 })).game).toEqual(late)
    expect((await open({ ...late, id: 'another-id' })).game).toEqual(late)
  })

  it.each([
    ['unknown here', []],
    ['further along', [early]],
    ['further along than a game never played', [mergeGame(0)]],
  ])('if it is %s, with its record', async (_, stored) => {
    const { open, topTen } = await withStored(...stored)
    expect(await open(late)).toEqual({ game: late, tag: null })
    expect(await topTen()).toEqual([late.position.score])
  })

  it('if it is further along than a shape in mid-fall', async () => {
    expect((await (await withStored(bucketGame(3))).open(bucketGame(5))).game).toEqual(bucketGame(5))
  })

  it('but keeps the help that the stored one has had', async () => {
    const { open, topTen } = await withStored({ ...early, help: ['autoplay'] })
    expect((await open(late)).game).toMatchObject({ id: late.id, position: late.position, help: ['autoplay'] })
    expect(await topTen()).toEqual([early.position.score])
  })

  it('but is no first attempt if the stored one was not', async () => {
    expect(await (await withStored({ ...early, firstAttempt: false })).open(late)).toMatchObject({ tag: 'unranked' })
  })

  it.each(['1024-finished', 'sprint-finished', 'ultra-finished', 'marathon-finished', 'dig-playing', 'undone'])(
    'if the first release wrote it: %s',
    async (name) => {
      const text = readFileSync(join(import.meta.dirname, `../../fixtures/format-1/saves/${name}.tilefall`), 'utf8')
      expect((await (await withStored()).open(text)).game).toEqual(readGame(text, NOW).game)
    },
  )
})

describe('a file is an assisted game of its own', () => {
  const branch = playedOn(early, Array.from('UULLUULLUUDRUULLDRDRDRLULULURDRDLDLDRUR') as never[])

  it.each([
    ['earlier', early],
    ['branch', branch],
    ['earlier', { ...early, id: 'another-id' }],
  ])('as %s, and nothing counts twice', async (because, file) => {
    const { store, open, topTen } = await withStored(late)
    expect(await open(file)).toMatchObject({ because, tag: 'assisted', game: { position: file.position } })
    expect([store.game(late.id), await topTen()]).toEqual([late, [late.position.score]])
  })

  it('rather than take the place of moves that can be redone', async () => {
    const undone = { ...changed(late, (history) => history.seek(5)), help: ['undo' as const] }
    const { store, open } = await withStored(undone)
    expect((await open(early)).game.id).not.toBe(late.id)
    expect(store.game(late.id)).toEqual(undone)
  })

  it('once more each time its last was played on, and not otherwise', async () => {
    const { open, keep } = await withStored(late)
    const played = (await open(early)).game
    await keep(playedOn(played, ['L', 'U', 'R'] as never[]))
    const again = (await open(early)).game
    expect(again.id).not.toBe(played.id)
    expect((await open(early)).game.id).toBe(again.id)
  })

  it('if its game was deleted unfinished, while a finished one comes back whole', async () => {
    const { store, open, topTen } = await withStored(finished, mergeGame(0, { seed: 2 }))
    await store.delete(finished.id)
    expect(await open(late)).toMatchObject({ because: 'deleted', tag: 'assisted' })
    expect(await topTen()).toEqual([])
    expect(await open(finished)).toEqual({ game: finished, tag: null })
    await store.restore(finished.id)
    expect(await topTen()).toEqual([finished.position.score])
  })
})

describe('a file is unranked, and leaves the stored game alone', () => {
  const score = 99_999
  const opening = late.position.board
  const race = bucketGame(999, {}, BUCKET_VARIANTS.sprint)
  it.each<[string, Game]>([
    ['its score was changed', { ...late, position: { ...late.position, score }, result: { ...late.result, score } }],
    ['its result was changed', { ...late, result: { ...late.result, score } }],
    ['its seed was changed', { ...late, seed: 7 }],
    ['it has no history', { ...late, history: { start: late.position, cursor: 0, log: '' } }],
    ['its opening was typed', mergeGame(5, {}, { ...MERGE_VARIANTS['1024'], opening })],
    ['it claims a day that is not its seed’s', { ...late, origin: 'daily', day: '2026-03-01' }],
    ['it hides an undo', changed(late, (history) => history.seek(20))],
    ['its time was changed', { ...race, result: { ...race.result, winMs: 1 } }],
  ])('if %s', async (_, file) => {
    const { store, open, topTen } = await withStored(early)
    expect(await open(file)).toMatchObject({ tag: 'unranked', game: { position: file.position } })
    expect([store.game(early.id), await topTen()]).toEqual([early, [early.position.score]])
  })
})

describe('attempts from one save', () => {
  async function tryFrom(file: Game | string, ...before: Game[]) {
    const { store, keep, open } = await withStored(...before)
    for (let attempt = 0; attempt < 5; attempt++) {
      const { game } = await open(file)
      store.links.add({ id: game.id, path: join('saves', 'boss.tilefall'), digest: null })
      await keep(playedOn(game, attempt % 2 ? ['L', 'U'] : ['R', 'D']))
      if (attempt === 2) await keep(other)
    }
    await keep(mergeGame(2, { seed: 3 }))
    const groups = groupAttempts(await store.list()).map((group) => `${group[0]!.fileName ?? '-'} ${group.length}`)
    return [groups.toSorted(), store.state.value.recentGames.length]
  }

  it('are one entry under its name, with the game that was saved, even with other games between them', async () => {
    expect(await tryFrom(early, late)).toEqual([['- 1', '- 1', 'boss.tilefall 6'], 2])
  })

  it('are one entry if the save was typed and has no dates', async () => {
    const typed = '{"app":"tilefall","format":1,"mode":"1024","position":{"board":[[0,0,0],[0,2,0],[0,0,0]]}}'
    expect(await tryFrom(typed)).toEqual([['- 1', '- 1', 'boss.tilefall 5'], 2])
  })
})
