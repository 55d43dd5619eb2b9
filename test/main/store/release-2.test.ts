// This data folder was written by the second release and is never written again: every later one must take it over.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Learning } from '../../../src/main/store/learning'
import { openStore, scratchFolder } from '../support/scratch'

it('takes over a data folder of the second release whole', async () => {
  const root = scratchFolder()
  cpSync(join(import.meta.dirname, '../../fixtures/release-2/data'), root, { recursive: true })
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

  const { learned, studies } = new Learning(store)
  expect(learned.value).toEqual({ lessons: ['sliding'], drills: { tki: 0 } })
  expect(studies.map(({ puzzles }) => puzzles.map(({ turn }) => turn))).toEqual([
    [185, 256, 137, 196, 233, 91, 155, 244],
  ])
  expect(studies[0]!.puzzles[0]).toMatchObject({
    kind: 'leaves-home-row',
    answers: ['left', 'right'],
    card: { due: '2026-12-30', reps: 1 },
  })
  expect(notices).toEqual([])
})
