import { describe, expect, it } from 'vitest'
import { loadModels, strongPlayer } from '../../../../bench/coach/merge-players'
import { playGame, strongSlide } from '../../../../src/shared/ai/merge'
import { toPosition } from '../../../../src/shared/ai/merge/board/grid'
import { heuristicSearch, rankByHeuristic } from '../../../../src/shared/ai/merge/search/heuristic'
import { deepEqual, MERGE_VARIANTS, mergeMode } from '../../../../src/shared/engine'
import { models, parseView, rules } from './support'

describe('autoplay', () => {
  it.each(Object.entries(MERGE_VARIANTS))('wins %s', (_, variant) => {
    const player = strongPlayer(loadModels(variant))
    for (const seed of [1, 2, 3]) expect(playGame(mergeMode.start(variant, seed), player).end.wonAt).not.toBeNull()
  })

  it.each([
    [3, 64],
    [6, 256],
  ])('wins without a network on a board %i wide, to %i', (size, goal) => {
    const start = mergeMode.start({ ...rules, size, goal }, 1)
    expect(playGame(start, strongPlayer({ network: null })).end.wonAt).not.toBeNull()
  })

  it('keeps the corner with tiles far larger than the network knows', () => {
    const view = parseView('131072 32768 512 256/2 4 16 32/1 0 2 4/0 0 0 1')
    expect(strongSlide(view, models.network)).not.toBe('down')
  })
})

it('the heuristic search looks further when the board is harder', () => {
  const depths = ['4 2 0/1 0 0/0 0 0', '64 32 8/4 16 2/1 0 0'].map((text) => {
    const position = toPosition(parseView(text, { size: 3 }))
    const ranked = rankByHeuristic(position)
    return [1, 2, 3, 4, 5, 6].find((depth) => deepEqual(ranked, heuristicSearch(position).rank(depth)))
  })
  expect(depths).toEqual([3, 6])
})
