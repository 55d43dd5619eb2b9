// This data folder was written by the first release and is never written again: every later one must take it over.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { findBests } from '../../../src/shared/records/bests'
import { openStore, scratchFolder } from '../support/scratch'

it('takes over a format-1 data folder whole', async () => {
  const root = scratchFolder()
  cpSync(join(import.meta.dirname, '../../fixtures/format-1/data'), root, { recursive: true })
  const { store, notices } = await openStore(root)
  const bests = { '1024': { score: 194 }, '2048-5x5': { score: 3912 }, sprint: { winMs: 10_033 } }

  expect(store.settings.value).toMatchObject({
    theme: 'dark',
    volume: 30,
    ghost: false,
    repeatDelayMs: 120,
    startLevel: 3,
    customRules: { size: 3, smallest: 2, goal: 16, largerPercent: 25 },
    bucketKeys: { hold: ['v'], drop: ['Space'] },
  })
  expect(store.state.value).toMatchObject({
    mode: '1024',
    bests,
    recentGames: [
      { score: 62 },
      { score: 3912, variant: '2048-5x5' },
      { score: 8596, variant: 'sprint' },
      { score: 194 },
    ],
    recentFiles: ['/home/player/Documents/Evening game.tilefall'],
    window: { x: 120, y: 80, width: 640, height: 720, maximized: false },
  })
  expect([store.current('1024')?.position.score, store.current('bucket')?.position.score]).toEqual([110, 548])
  expect(store.links.findPath(store.current('1024')?.id)).toBe('/home/player/Documents/Evening game.tilefall')

  const games = await store.list()
  expect(games.map(({ score }) => score)).toEqual([62, 8596, 548, 3912, 194, 110])
  expect(findBests(games)).toMatchObject(bests)
  expect(notices).toEqual([])
})
