import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  DIRECTION_BY_ACTION,
  MERGE_VARIANTS,
  mergeMode,
  type MergeRules,
  seedRandom,
  slide,
  startMergeAt,
} from '../../../../src/shared/engine'
import { anyMergeRules, anySeed, anySlides, playAll, seeded } from '../../../support/play'

const standard: MergeRules = MERGE_VARIANTS['1024']
const fiveByFive = MERGE_VARIANTS['2048-5x5']

function gameAt(rows: string, rules = standard, seed = 1) {
  const board = rows.split('/').map((row) => row.split(' ').map(Number))
  return startMergeAt({ ...rules, size: board.length }, board, seedRandom(seed))
}

const eventTypes = (events: readonly { type: string }[]) => events.map(({ type }) => type)

describe('new tiles', () => {
  it.each([
    ['1024', 1, 0.1],
    ['2048', 2, 0.1],
    ['2048-5x5', 2, 0.5],
  ] as const)('in %s are %d or, with odds of %d, twice that', (variant, smallest, odds) => {
    const spawned = Array.from({ length: 3000 }, (_, seed) => {
      const { events } = mergeMode.step(gameAt('0 8 0/0 0 0/0 0 0', MERGE_VARIANTS[variant], seed), 'L')
      return events.find((event) => event.type === 'spawned')!
    })
    expect(new Set(spawned.map(({ value }) => value))).toEqual(new Set([smallest, smallest * 2]))
    expect(Math.abs(spawned.filter(({ value }) => value > smallest).length / 3000 - odds)).toBeLessThan(0.025)
    expect(new Set(spawned.map(({ at }) => at.join())).size).toBe(8)
  })

  it.each([
    [0, 1],
    [100, 2],
  ])('open a game in a pair, and at odds of %d in 100 are all %d', (largerPercent, value) => {
    for (let seed = 0; seed < 300; seed++) {
      const cells = mergeMode.start({ ...standard, largerPercent }, seed).board.flat()
      expect([cells.length, cells.filter(Boolean)]).toEqual([16, [value, value]])
    }
  })

  it('come one to a move, on a cell that the slide left empty', () => {
    fc.assert(
      fc.property(
        anyMergeRules,
        anySeed,
        anySlides,
        fc.constantFrom('L', 'R', 'U', 'D'),
        (rules, seed, earlier, last) => {
          const before = playAll('1024', mergeMode.start(rules, seed), earlier)
          const { board, gained, moved } = slide(before.board, DIRECTION_BY_ACTION[last])
          fc.pre(moved)
          const { state, events } = mergeMode.step(before, last)
          const { at, value } = events.find((event) => event.type === 'spawned')!
          expect(board[at[0]]![at[1]]).toBe(0)
          board[at[0]]![at[1]] = value
          expect(state).toMatchObject({ board, score: before.score + gained, moves: before.moves + 1 })
        },
      ),
      seeded(80),
    )
  })
})

describe('a blocked move', () => {
  it.each(['1024', '2048'] as const)('adds no tile in %s', (variant) => {
    const game = gameAt('2 4 0/0 0 0/0 0 0', MERGE_VARIANTS[variant])
    expect(mergeMode.step(game, 'L').state).toBe(game)
    expect(mergeMode.step(game, 'U').events).toEqual([])
  })

  it('adds a tile in 2048 5×5, if a cell is free', () => {
    const { state } = mergeMode.step(gameAt('2 4 0/0 0 0/0 0 0', fiveByFive), 'L')
    expect(state.board.flat().filter(Boolean)).toHaveLength(3)
    const full = gameAt('2 4 8/2 4 8/2 4 8', fiveByFive)
    expect(mergeMode.step(full, 'L').state).toBe(full)
  })
})

describe('endings', () => {
  it('wins once, on making the goal, and play goes on', () => {
    const won = mergeMode.step(gameAt('512 512 0/512 0 0/0 0 0'), 'L')
    expect(eventTypes(won.events)).toEqual(['slid', 'merged', 'spawned', 'won'])
    expect(mergeMode.standing(won.state)).toMatchObject({
      score: 1024,
      peak: 1024,
      turns: 1,
      ending: 'won',
      over: false,
    })
    const again = mergeMode.step({ ...won.state, board: gameAt('512 512 0/0 0 0/0 0 0').board }, 'L')
    expect([eventTypes(again.events), again.state.wonAt]).toEqual([['slid', 'merged', 'spawned'], 1])
  })

  it('does not win 2048 at 1024', () => {
    expect(mergeMode.step(gameAt('512 512 0/0 0 0/0 0 0', MERGE_VARIANTS['2048']), 'L').state.wonAt).toBeNull()
  })

  it('gives no win for a goal that the board held from the start', () => {
    const game = gameAt('1024 0 0/0 0 0/0 0 0')
    expect(game.wonAt).toBe(0)
    expect(mergeMode.standing(game).ending).toBeNull()
    expect(mergeMode.standing(mergeMode.step(gameAt('0 8 16/16 1024 64/8 16 32'), 'L').state).ending).toBe('lost')
  })

  it('loses on the move that leaves no other', () => {
    const { state, events } = mergeMode.step(gameAt('0 8 16/16 32 64/8 16 32'), 'L')
    expect(eventTypes(events)).toEqual(['slid', 'spawned', 'lost'])
    expect(mergeMode.standing(state)).toMatchObject({ ending: 'lost', over: true })
    expect(playAll('1024', state, ['L', 'R', 'U', 'D'])).toBe(state)
  })

  it('stays a win when the winning move is the last', () => {
    const { state } = mergeMode.step(gameAt('512 512 16/16 32 64/8 16 32'), 'L')
    expect(mergeMode.standing(state)).toMatchObject({ ending: 'won', over: true })
  })
})
