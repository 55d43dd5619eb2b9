import { describe, expect, it } from 'vitest'
import { loadModels, strongPlayer } from '../../../../bench/coach/merge-players'
import { playGame } from '../../../../src/shared/ai/merge'
import { heuristicSearch, rankByHeuristic } from '../../../../src/shared/ai/merge/search/heuristic'
import { toPosition } from '../../../../src/shared/ai/merge/board/grid'
import { learnedSearch, rankByNetwork } from '../../../../src/shared/ai/merge/search/learned'
import { MERGE_VARIANTS, mergeMode, deepEqual } from '../../../../src/shared/engine'
import { models, rules, parseView } from './support'

describe('autoplay', () => {
  it.each(Object.entries(MERGE_VARIANTS))('wins %s', (_, rules) => {
    const player = strongPlayer(loadModels(rules))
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
  const easy = toPosition(parseView('8 4 2 0/1 0 0 0/0 0 1 0/0 0 0 0'))
  const hard = toPosition(parseView('2 256 4 1/32 8 128 2/1 64 16 8/4 1 0 0'))
  const depthOf = (options, search) => [1, 2, 3, 4, 5, 6].find((depth) => deepEqual(options, search.rank(depth)))

  it('with a network', () => {
    const { network } = models
    const depths = [easy, hard].map((board) => depthOf(rankByNetwork(board, network), learnedSearch(board, network)))
    expect(depths).toEqual([1, 3])
  })

  it('without one', () => {
    expect([easy, hard].map((board) => depthOf(rankByHeuristic(board), heuristicSearch(board)))).toEqual([2, 6])
  })
})
