import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { hintFollower } from '../../../../bench/coach/merge-players'
import { fullHint, type MergeView, playGame, findHint } from '../../../../src/shared/ai/merge'
import { safeSlides } from '../../../../src/shared/ai/merge/search/strong'
import { DIRECTIONS, MERGE_VARIANTS, mergeMode, slide } from '../../../../src/shared/engine'
import { parseBoard, simulateGame, models, rules, parseView } from './support'

const casual = { level: 'casual' } as const
const hintOn = (view, asker = casual) => findHint(view, asker, models)
const directionsOf = ({ ranking }) => ranking.map(({ direction }) => direction)
const chanceOf = ({ ranking }, wanted) => ranking.find(({ direction }) => direction === wanted).chance
const MIDDLE = '64 32 8 2/4 16 4 1/2 1 0 0/1 0 0 0'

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
  it('ranks exactly the legal directions, a safe one first, on any board', () => {
    const ranks = fc.property(views, (view) => {
      const hint = hintOn(view)
      const mayPass = view.rules.blockedMoveAddsTile && view.board.flat().includes(0)
      const legal = DIRECTIONS.filter((direction) => mayPass || slide(view.board, direction).moved)
      expect(directionsOf(hint).toSorted()).toEqual(legal.toSorted())
      expect(hint.ranking[0]?.isSafe ?? true).toBe(true)
    })
    fc.assert(ranks, { seed: 4, numRuns: 40 })
  })

  it('is empty when the game is over', () => {
    expect(hintOn(parseView('1 2 1 2/2 1 2 1/1 2 1 2/2 1 2 1'))).toMatchObject({ ranking: [], reason: null })
  })

  it('does not depend on what was asked before', () => {
    const asked = fc.sample(views, { seed: 5, numRuns: 10 })
    const forwards = asked.map((view) => hintOn(view))
    expect(asked.toReversed().map((view) => hintOn(view))).toEqual(forwards.toReversed())
  })

  it('takes a win at once, and says so', () => {
    const hint = hintOn(parseView('512 4 0 0/512 4 0 0/2 0 0 0/0 0 0 0'))
    expect(hint.ranking[0]).toMatchObject({ direction: expect.stringMatching(/up|down/), chance: 1 })
  })

  it('gives certain death no chance at all', () => {
    const hint = hintOn(parseView('0 1 2 1/4 2 1 2/16 8 4 1/64 16 8 4'))
    expect(chanceOf(hint, 'up')).toBe(0)
    expect(hint.ranking[0].chance).toBeGreaterThan(0.05)
  })

  it('keeps the corner, which the strong player may give up', () => {
    const hint = hintOn(parseView('0 0 0 0/1 1 0 0/2 4 2 0/512 256 2 0'))
    expect(hint).toMatchObject({ target: 1024, home: { wall: 'down', side: 'left' } })
    expect(['left', 'down']).toContain(hint.ranking[0].direction)
    expect(chanceOf(hint, 'up')).toBeLessThan(0.8 * hint.ranking[0].chance)
  })

  it('is the likeliest of the safe slides, and at times not the likeliest of all', () => {
    const hints = [1, 2].flatMap((seed) => simulateGame('beginner', seed).moves.map(({ view }) => [view, hintOn(view)]))
    for (const [view, { ranking }] of hints) expect(safeSlides(view, models.network)).toContain(ranking[0].direction)
    expect(hints.some(([, { ranking }]) => ranking[1]?.chance > ranking[0].chance && !ranking[1].isSafe)).toBe(true)
  })

  it('keeps to the strong player where the level has next to no chance', () => {
    const view = parseView('4 0 0 0/4 8 2 1/64 32 512 32/1 2 32 256')
    const { ranking } = hintOn(view, { level: 'beginner' })
    expect(ranking[0].chance).toBeLessThan(0.05)
    expect(safeSlides(view, models.network)).toEqual(['down', 'up'])
    expect(ranking.filter(({ isSafe }) => isSafe).map(({ direction }) => direction)).toEqual(['down'])
  })

  it('says when the choice does not matter, and when there is none', () => {
    expect(hintOn(parseView('0 0 0 0/0 1 0 0/0 0 1 0/0 0 0 0')).reason).toEqual({ kind: 'no-matter' })
    expect(hintOn(parseView('8 4 2 1/1 2 4 8/0 0 0 0/0 0 0 0')).reason).toEqual({ kind: 'only-move' })
  })

  it('is the same in 2048 as in 1024, and in every corner', () => {
    const board = parseBoard(MIDDLE)
    const { ranking } = hintOn({ rules, board })
    const doubled = board.map((row) => row.map((value) => 2 * value))
    expect(hintOn({ rules: MERGE_VARIANTS['2048'], board: doubled })).toMatchObject({ ranking, target: 1024 })
    const turned = board.map((_, r) => board.map((row) => row[r]).toReversed())
    const clockwise = { left: 'up', up: 'right', right: 'down', down: 'left' }
    const expected = ranking.map((slide) => ({ ...slide, direction: clockwise[slide.direction] }))
    expect(hintOn({ rules, board: turned }).ranking).toEqual(expected)
  })

  it.each([
    ['beginner', MIDDLE, {}, 256],
    ['casual', MIDDLE, {}, 512],
    ['expert', MIDDLE, {}, 1024],
    ['beginner', MIDDLE.replace('64', '256'), {}, 512],
    ['casual', MIDDLE.replace('64', '1024'), {}, 2048],
    ['casual', MIDDLE.replace('64', '8192'), {}, 16384],
    ['expert', MIDDLE, { goal: 128 }, 128],
  ])('has a target: for %s on %s with %o, %i', (level, text, changes, target) => {
    expect(fullHint(parseView(text, changes), { level }, models).target).toBe(target)
  })

  it('for other odds ranks at once, and adds the chances without changing its mind', () => {
    const view = parseView(MIDDLE, { largerPercent: 50 })
    const [quick, full] = [hintOn(view), fullHint(view, casual, models)]
    expect(quick.ranking.map(({ chance }) => chance)).toEqual(quick.ranking.map(() => null))
    expect([directionsOf(full), full.reason]).toEqual([directionsOf(quick), quick.reason])
    expect(full.ranking[0].chance).toBeGreaterThan(0.05)
    expect(full.ranking[0].chance).toBeLessThan(0.8)
  })

  it('leaves the chance out where nothing is in doubt', () => {
    const view = parseView('8 2 0 0 0 0/1 0 0 0 0 0/0 0 0 0 0 0/0 0 1 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0', {
      size: 6,
      goal: 32,
    })
    expect(fullHint(view, casual, models).ranking.map(({ chance }) => chance)).toEqual([null, null, null, null])
  })

  it('wins a game if it is always followed', () => {
    expect(playGame(mergeMode.start(rules, 1), hintFollower('casual', models)).end.wonAt).not.toBeNull()
  })
})
