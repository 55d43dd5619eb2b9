import { describe, expect, it } from 'vitest'
import { loadKnowledge, strongPlayer } from '../../../../bench/coach/merge-players'
import { playGame } from '../../../../src/shared/ai/merge'
import { generalSearch, rankByHeuristic } from '../../../../src/shared/ai/merge/general'
import { positionOf } from '../../../../src/shared/ai/merge/grid'
import { learnedSearch, rankByNetwork } from '../../../../src/shared/ai/merge/learned'
import { MERGE_VARIANTS, mergeMode, deepEqual } from '../../../../src/shared/engine'
import { knowledge, rules, viewOf } from './support'

describe('autoplay', () => {
  it.each(Object.entries(MERGE_VARIANTS))('wins %s', (_, rules) => {
    const player = strongPlayer(loadKnowledge(rules))
    for (const seed of [1, 2, 3]) expect(playGame(mergeMode.start(rules, seed), player).end.wonAt).not.toBeNull()
  })

  it.each([
    [3, 64],
    [4, 256],
    [6, 256],
  ])('wins without a network on a board %i wide, to %i', (size, goal) => {
    const start = mergeMode.start({ ...rules, size, goal }, 1)
    expect(playGame(start, strongPlayer({ network: null })).end.wonAt).not.toBeNull()
  })
})

describe('a search looks further when the board is harder', () => {
  const easy = positionOf(viewOf('8 4 2 0/1 0 0 0/0 0 1 0/0 0 0 0'))
  const hard = positionOf(viewOf('2 256 4 1/32 8 128 2/1 64 16 8/4 1 0 0'))
  const depthOf = (options, search) => [1, 2, 3, 4, 5, 6].find((depth) => deepEqual(options, search.rank(depth)))

  it('with a network', () => {
    const { network } = knowledge
    const depths = [easy, hard].map((board) => depthOf(rankByNetwork(board, network), learnedSearch(board, network)))
    expect(depths).toEqual([1, 3])
  })

  it('without one', () => {
    expect([easy, hard].map((board) => depthOf(rankByHeuristic(board), generalSearch(board)))).toEqual([2, 6])
  })
})
