// This data folder was written by the second release and is never written again: every later one must take it over.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { listPuzzles } from '../../../src/shared/learn/study'
import { openStore, scratchFolder } from '../support/scratch'

const DATA = join(import.meta.dirname, '../../fixtures/release-2/data')

it('takes over a data folder of the second release whole', async () => {
  const root = scratchFolder()
  cpSync(DATA, root, { recursive: true })
  const { store, notices } = await openStore(root)

  expect(store.settings.value).toMatchObject({
    language: 'de',
    skin: 'shore',
    shapeColours: { T: '#7030a0' },
    music: true,
    delayCutMs: 50,
    previews: 2,
    estimatedLevel: 'beginner',
    customBuckets: [{ kind: 'dig', length: 30, hold: false, fades: true }],
    match: { against: 'computer', level: 7, firstTo: 2 },
    friends: [{ name: 'Zoë' }, { name: '右' }],
  })
  expect(store.state.value.bests).toMatchObject({ '1024': { score: 1552 }, marathon: { score: 916 } })
  expect(store.current('1024')?.position.score).toBe(76)
  expect(store.current('bucket')?.position.score).toBe(410)
  expect(store.current('versus')?.history.cursor).toBe(46)
  expect(store.links.findPath(store.current('1024')?.id)).toBe('/home/player/Documents/Evening game.tilefall')
  expect((await store.list()).map(({ score }) => score)).toEqual([0, 1, 0, 410, 916, 76, 1552])

  expect(notices).toEqual([])
})

it('moves all of Learn to the new files', async () => {
  const root = scratchFolder()
  cpSync(DATA, root, { recursive: true })
  const [old] = JSON.parse(readFileSync(join(DATA, 'puzzles.json'), 'utf8')).studies
  const oldPuzzles: { card: object | null }[] = old.puzzles
  for (const launch of ['upgrade', 'next']) {
    const { store, notices, settle } = await openStore(root)
    expect(await store.learn.learned(), launch).toEqual({
      lessons: ['sliding'],
      days: ['2026-12-29'],
      drills: { tki: { skill: 0, schedule: null } },
      openers: {},
    })
    const stored = await store.learn.puzzles()
    expect(stored.studies).toEqual([{ ...old, puzzles: oldPuzzles.map(({ card, ...puzzle }) => puzzle) }])
    const puzzles = listPuzzles(stored).map(({ puzzle, schedule }) => ({ ...puzzle, card: schedule }))
    expect(new Set(puzzles)).toEqual(new Set(oldPuzzles))
    expect(stored.tried[0]).toMatchObject({ puzzle: { turn: 185 }, schedule: { due: '2026-12-30', reps: 1 } })
    await settle()
    expect([notices, readdirSync(root).filter((name) => /learn|puzzles/.test(name))]).toEqual([[], ['learn']])
  }
})
