import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { coachPlayer, loadNetwork, playMerge } from '../../../../bench/coach/merge-players'
import { adviseSlide, hasChance, type MergeView } from '../../../../src/shared/coach/merge'
import { DIRECTIONS, MERGE_VARIANTS, mergeMode, slide } from '../../../../src/shared/engine'

const { rules } = MERGE_VARIANTS['1024']
const network = loadNetwork(rules)
const board = [
  [64, 32, 8, 2],
  [4, 16, 4, 1],
  [2, 1, 0, 0],
  [1, 0, 0, 0],
]

const views: fc.Arbitrary<MergeView> = fc.integer({ min: 3, max: 8 }).chain((size) => {
  const tile = fc.oneof(
    fc.constant(0),
    fc.nat(2).map((power) => 2 ** power),
    fc.nat(30).map((power) => 2 ** power),
  )
  const length = { minLength: size, maxLength: size }
  return fc.record({
    board: fc.array(fc.array(tile, length), length),
    rules: fc.record({
      size: fc.constant(size),
      smallest: fc.constantFrom(1, 2),
      largerPercent: fc.constantFrom(0, 10, 100),
      goal: fc.constantFrom(16, 1024, 2 ** 30),
      opening: fc.constant(null),
      blockedMoveAddsTile: fc.boolean(),
    }),
  })
})

describe('a hint', () => {
  it('ranks exactly the legal directions, best first, on any board', () => {
    const ranks = fc.property(views, (view) => {
      const { ranking } = adviseSlide(view, network)
      const mayPass = view.rules.blockedMoveAddsTile && view.board.flat().includes(0)
      const legal = DIRECTIONS.filter((direction) => mayPass || slide(view.board, direction).moved)
      expect(ranking.map(({ direction }) => direction).toSorted()).toEqual(legal.toSorted())
      const strengths = ranking.map(({ strength }) => strength)
      expect(strengths).toEqual(strengths.toSorted((a, b) => b - a))
      expect(strengths[0] ?? 1).toBe(1)
      expect(strengths.every((strength) => strength >= 0)).toBe(true)
    })
    fc.assert(ranks, { seed: 4, numRuns: 60 })
  })

  it('is empty when the game is over', () => {
    const stuck = [
      [1, 2, 1, 2],
      [2, 1, 2, 1],
      [1, 2, 1, 2],
      [2, 1, 2, 1],
    ]
    for (const known of [network, null]) expect(adviseSlide({ rules, board: stuck }, known).ranking).toEqual([])
  })

  it('does not depend on what was asked before', () => {
    const asked = fc.sample(views, { seed: 5, numRuns: 10 })
    const forwards = asked.map((view) => adviseSlide(view, null))
    expect(asked.toReversed().map((view) => adviseSlide(view, null))).toEqual(forwards.toReversed())
  })

  it('takes a win at once', () => {
    const view = {
      rules,
      board: [
        [512, 4, 0, 0],
        [512, 4, 0, 0],
        [2, 0, 0, 0],
        [0, 0, 0, 0],
      ],
    }
    for (const known of [network, null])
      expect(['up', 'down']).toContain(adviseSlide(view, known).ranking[0]!.direction)
    expect(adviseSlide(view, network).ranking[0]!.chance).toBe(1)
  })

  it('is the same in 2048 as in 1024 with every tile halved', () => {
    const doubled = { rules: MERGE_VARIANTS['2048'].rules, board: board.map((row) => row.map((value) => 2 * value)) }
    expect(adviseSlide(doubled, network)).toEqual(adviseSlide({ rules, board }, network))
  })

  it.each([
    ['the standard game', { rules, board }, true],
    ['other odds', { rules: { ...rules, largerPercent: 30 }, board }, false],
    ['another goal', { rules: { ...rules, goal: 512 }, board }, false],
    ['a board past the goal', { rules, board: board.with(0, [1024, 32, 8, 2]) }, false],
    ['a 1 typed into 2048', { rules: MERGE_VARIANTS['2048'].rules, board }, false],
  ])('gives a chance only where it is calibrated: %s', (_, view, calibrated) => {
    expect(hasChance(view, network)).toBe(calibrated)
    expect(adviseSlide(view, network).ranking[0]!.chance !== null).toBe(calibrated)
  })
})

describe('autoplay', () => {
  it.each(Object.values(MERGE_VARIANTS))('wins $name', (variant) => {
    const player = coachPlayer(loadNetwork(variant.rules))
    for (const seed of [1, 2, 3]) expect(playMerge(mergeMode.start(variant.rules, seed), player).wonAt).not.toBeNull()
  })

  it.each([
    [3, 64],
    [4, 256],
    [6, 256],
  ])('wins without a network on a board %i wide, to %i', (size, goal) => {
    expect(playMerge(mergeMode.start({ ...rules, size, goal }, 1), coachPlayer(null)).wonAt).not.toBeNull()
  })
})
