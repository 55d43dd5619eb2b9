import { describe, expect, it } from 'vitest'
import { BUCKET_VARIANTS, MERGE_VARIANTS } from '../../../src/shared/engine'
import { findBests, withBest } from '../../../src/shared/records/bests'
import { variantRecords } from '../../../src/shared/records/records'
import { summarize, type Summary } from '../../../src/shared/records/summary'
import type { Game, Result } from '../../../src/shared/save/game'
import { dealt } from '../../support/games'

const plain = dealt('1024', MERGE_VARIANTS['1024'])
const sprint = dealt('bucket', BUCKET_VARIANTS.sprint)

function reached(result: Partial<Result>, game: Game = plain, changes: Partial<Summary> = {}): Summary {
  return { ...summarize({ ...game, result: { ...game.result, ...result } }), ...changes }
}

describe('the best result', () => {
  it('on a 5×5 board leaves the 4×4 record alone', () => {
    const small = reached({ score: 100 }, dealt('1024', MERGE_VARIANTS['2048']))
    const large = reached({ score: 9000 }, dealt('1024', MERGE_VARIANTS['2048-5x5']))
    const custom = reached({ score: 7000 }, dealt('1024', { ...MERGE_VARIANTS['2048'], size: 5 }))
    expect(findBests([small, large, custom])).toMatchObject({
      '2048': { score: 100 },
      '2048-5x5': { score: 9000 },
      'custom-1024 size=5 goal=2048 larger=4 largerPercent=10': { score: 7000 },
    })
  })

  it('is the highest score, and stays with the earlier game on a tie', () => {
    const games = [reached({ score: 8, turns: 1 }), reached({ score: 8, turns: 2 }), reached({ score: 4 })]
    expect(findBests(games)['1024']).toMatchObject({ score: 8, turns: 1 })
  })

  it('is the shortest time in a race, which must be finished', () => {
    const unfinished = reached({ score: 9999 }, sprint)
    expect(findBests([unfinished])).toEqual({})
    const games = [
      reached({ winMs: 90_000, ending: 'won' }, sprint),
      reached({ winMs: 60_000, ending: 'won' }, sprint),
      unfinished,
    ]
    expect(findBests(games)['sprint']?.winMs).toBe(60_000)
  })

  it.each([
    [{ origin: 'new' }, true],
    [{ origin: 'daily' }, true],
    [{ origin: 'code' }, true],
    [{ origin: 'edited' }, false],
    [{ origin: 'continued' }, false],
    [{ firstAttempt: false }, false],
  ] as const)('of a game with %j counts: %s', (how, counts) => {
    expect('1024' in withBest({}, reached({ score: 8 }, plain, how))).toBe(counts)
  })

  it('is what was reached before help, not the score now', () => {
    expect(findBests([reached({ score: 8 }, plain, { help: ['undo'], score: 800 })])['1024']?.score).toBe(8)
  })
})

describe('a variant’s records', () => {
  it('count finished games for the win rate, and only its own', () => {
    const games = [
      reached({ score: 50, ending: 'won', winMs: 700, peak: 1024 }),
      reached({ score: 40, ending: 'won', winMs: 500, peak: 1024 }),
      reached({ score: 30, ending: 'lost', peak: 64 }),
      reached({ score: 20 }),
      reached({ score: 99, ending: 'won', winMs: 1, peak: 4096 }, plain, { origin: 'edited' }),
      reached({ ending: 'won', winMs: 2 }, sprint),
    ]
    expect(variantRecords(games, '1024')).toMatchObject({ finished: 3, won: 2, peak: 1024, fastestWinMs: 500 })
    expect(variantRecords(games, 'ultra')).toEqual({
      topTen: [],
      topAssisted: [],
      started: 0,
      finished: 0,
      won: 0,
      peak: 0,
      fastestWinMs: null,
    })
  })

  it('list the ten best', () => {
    const scores = [5, 12, 1, 9, 3, 7, 11, 2, 10, 4, 8, 6]
    const games = scores.map((score, day) => reached({ score }, plain, { startedAt: `2026-03-${10 + day}` }))
    const { topTen } = variantRecords(games.toReversed(), '1024')
    expect(topTen.map(({ result }) => result.score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3])
  })
})
