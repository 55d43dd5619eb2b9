import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { hintFollower } from '../../../../bench/coach/merge-players'
import { LEVELS, type MergeView, playGame, findHint } from '../../../../src/shared/ai/merge'
import { directionsFrom } from '../../../../src/shared/ai/merge/board/home'
import { DIRECTIONS, largestTile, MERGE_VARIANTS, mergeMode, slide } from '../../../../src/shared/engine'
import { parseBoard, simulateGame, models, rules, parseView } from './support'

const casual = { level: 'casual' } as const
const hintOn = (view, asker = casual) => findHint(view, asker, models)
const listDirections = ({ ranking }) => ranking.map(({ direction }) => direction)
const chanceAfter = ({ ranking }, wanted) => ranking.find(({ direction }) => direction === wanted).chance
const MIDDLE = '64 32 8 2/4 16 4 1/2 1 0 0/1 0 0 0'

const LATE = '8192 2048 1024 512/4 8 32 64/2 0 4 8/0 0 0 2'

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
      expect(listDirections(hint).toSorted()).toEqual(legal.toSorted())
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

  it.each([
    ['1 2 0 0/1 0 0 1/2 8 0 0/512 512 8 0', {}],
    ['0 0 0 1/0 0 2 4/512 8 2 1/512 16 4 2', {}],
    ['1 2 0 0/1 0 0 1/2 8 0 0/512 512 8 0', { largerPercent: 50 }],
    ['0 0 0 0 0/0 0 0 0 0/1 1 0 0 0/2 8 0 0 0/512 512 8 0 0', { size: 5 }],
  ])('is the move that wins, and says so, on %s with %o', (text, changes) => {
    const view = parseView(text, changes)
    const winning = DIRECTIONS.filter((direction) => slide(view.board, direction).board.flat().includes(1024))
    for (const level of LEVELS) {
      const { ranking, reason, asGood } = hintOn(view, { level })
      expect([ranking[0].direction, ...asGood].toSorted()).toEqual(winning.toSorted())
      expect(reason).toEqual({ kind: 'wins', tile: 1024 })
    }
  })

  it('is the move that wins, although another leaves a tidier board', () => {
    const hint = hintOn(parseView('0 0 0 0/4 2 1 0/4 2 1 0/8 8 4 2', { goal: 16 }))
    expect([hint.ranking[0].direction, hint.reason]).toEqual(['left', { kind: 'wins', tile: 16 }])
  })

  it('gives certain death no chance at all', () => {
    const hint = hintOn(parseView('0 1 2 1/4 2 1 2/16 8 4 1/64 16 8 4'))
    expect(chanceAfter(hint, 'up')).toBe(0)
    expect(hint.ranking[0].chance).toBeGreaterThan(0.05)
  })

  it('keeps the corner, which the strong player may give up', () => {
    const hint = hintOn(parseView('0 0 0 0/1 1 0 0/2 4 2 0/512 256 2 0'))
    expect(hint).toMatchObject({ target: 1024, home: { wall: 'down', side: 'left' } })
    expect(['left', 'down']).toContain(hint.ranking[0].direction)
    // Whole playouts give Up about 0.8 of the hint's chance.
    expect(chanceAfter(hint, 'up')).toBeLessThan(0.9 * hint.ranking[0].chance)
  })

  const played = [1, 2, 3].flatMap((seed) => simulateGame('casual', seed).moves)
  const hints = played.map(({ view }) => hintOn(view))
  const withChances = hints.filter(({ ranking }) => ranking[0].chance !== null)

  it('has the best chance, or says why not', () => {
    const outbid = withChances.filter(({ ranking }) => ranking.some(({ chance }) => chance > ranking[0].chance))
    expect(outbid.length).toBeGreaterThan(0)
    for (const { ranking, reason } of outbid)
      expect(reason).toMatchObject({ kind: 'safest', rival: ranking[1].direction })
  })

  it('leads away from home only where that is clearly best, or nothing else is safe', () => {
    const isAway = ({ home }, { direction }) => direction === directionsFrom(home)[3]
    const hasHome = (hint) => largestTile(played[hints.indexOf(hint)].view.board) >= 16
    const leads = withChances.filter(hasHome).flatMap((hint) => {
      const rival = hint.ranking.slice(1).find(({ isSafe }) => isSafe)
      return rival && isAway(hint, hint.ranking[0]) ? hint.ranking[0].chance / rival.chance : []
    })
    expect(leads.length).toBeGreaterThan(0)
    expect(Math.min(...leads)).toBeGreaterThanOrEqual(1.15)
  })

  it('shows chances only where they tell the moves apart', () => {
    expect(withChances.length).toBeGreaterThan(hints.length / 3)
    for (const { ranking, asGood } of withChances) {
      const worse = ranking.filter(({ direction }) => !asGood.includes(direction))
      const [best, ...others] = worse.map(({ chance }) => Math.round(100 * chance))
      expect(others.length).toBeGreaterThan(0)
      expect(others).not.toContain(best)
    }
    // Hopeless for a beginner, and certain for anyone.
    for (const text of ['1 2 0 0/8 1 0 0/1 256 2 0/2 4 1 8', '0 0 0 0/0 1 0 0/0 0 0 0/128 128 0 0']) {
      const { ranking } = hintOn(parseView(text), { level: text.includes('256') ? 'beginner' : 'master' })
      expect(ranking.map(({ chance }) => chance)).toEqual(ranking.map(() => null))
    }
  })

  it('shows no chances where it says that the move makes no difference', () => {
    const indifferent = hints.filter(({ reason }) => reason.kind === 'no-matter')
    expect(indifferent.length).toBeGreaterThan(10)
    expect(indifferent.filter((hint) => withChances.includes(hint))).toEqual([])
  })

  it.each([
    [MIDDLE, { largerPercent: 50 }],
    [LATE, {}],
    ['64 32 8 2 1/4 16 4 1 2/2 1 2 4 1/1 2 1 0 2/4 1 2 1 0', { size: 5 }],
  ])('shows no chance that is not calibrated, as for a casual player on %s with %o', (text, changes) => {
    const { ranking } = hintOn(parseView(text, changes))
    expect(ranking.map(({ chance }) => chance)).toEqual(ranking.map(() => null))
  })

  it('gives a master chances of another link that are within reach', () => {
    const hint = hintOn({ rules: MERGE_VARIANTS['2048'], board: parseBoard(LATE) }, { level: 'master' })
    expect(hint).toMatchObject({ target: 2048, beside: 8192 })
    expect(hint.ranking[0].chance).toBeGreaterThan(0.5)
    expect(chanceAfter(hint, 'down')).toBeLessThan(0.8 * hint.ranking[0].chance)
  })

  it('gives a master no chances on a chain of three large tiles', () => {
    const board = parseBoard(LATE.replace('2048 1024', '4096 2048'))
    const { ranking } = hintOn({ rules: MERGE_VARIANTS['2048'], board }, { level: 'master' })
    expect(ranking.map(({ chance }) => chance)).toEqual([null, null, null])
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
    ['casual', MIDDLE.replace('64', '8192'), {}, 1024],
    ['expert', MIDDLE, { goal: 128 }, 128],
  ])('has a target: for %s on %s with %o, %i', (level, text, changes, target) => {
    expect(findHint(parseView(text, changes), { level }, models).target).toBe(target)
  })

  it('wins a game if it is always followed', () => {
    expect(playGame(mergeMode.start(rules, 1), hintFollower('casual', models)).end.wonAt).not.toBeNull()
  })
})
