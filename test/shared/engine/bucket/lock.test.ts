import { describe, expect, it } from 'vitest'
import { bucketMode, type BucketState, goalRemaining, fieldToRows } from '../../../../src/shared/engine'
import { after, bucketWith, filterEvents, play, variantRules, tidyMove } from '../../../support/play'

const eventTypes = (from: BucketState, keys: string) => play(from, keys).events.map(({ type }) => type)
const aboutToClear = (rules = variantRules('marathon')) =>
  bucketWith({ rules, rows: ['S.........', '###....###'], queue: 'IT' })

/** Plays to the end with a tick before each shape, and gives every state on the way. */
function playedOut(start: BucketState) {
  const states = [start]
  for (let state = start; state.piece && states.length < 400; states.push(state))
    state = after(state, `1${tidyMove(state)}`)
  return states
}

describe('clearing', () => {
  it('takes no time, and the next piece enters at once', () => {
    const { state, events } = play(aboutToClear(), 'x')
    expect(events).toMatchObject([
      { type: 'dropped' },
      { type: 'locked', byDrop: true },
      { type: 'cleared', rows: [0] },
      { type: 'spawned', shape: 'T' },
    ])
    expect(state).toMatchObject({ field: ['S.........'], lines: 1, pieces: 1, ticks: 0 })
  })

  it('raises the level every ten lines from the starting level, except in a race', () => {
    const levels = (rules: BucketState['rules'], lines: number) =>
      filterEvents(play({ ...aboutToClear(rules), lines }, 'x').events, 'levelled').map(({ level }) => level)
    expect(levels(variantRules('marathon'), 8)).toEqual([])
    expect(levels(variantRules('marathon'), 9)).toEqual([2])
    expect(levels(variantRules('classic', { startLevel: 5 }), 19)).toEqual([7])
    for (const variant of ['sprint', 'ultra', 'dig', 'practice'] as const)
      expect(levels(variantRules(variant), 9)).toEqual([])
  })
})

describe('topping out', () => {
  it('comes when a new piece overlaps the stack, and nothing moves afterwards', () => {
    const game = bucketWith({ rows: Array(19).fill('....#.....'), queue: 'OO' })
    expect(eventTypes(game, 'x')).toEqual(['dropped', 'locked', 'lost'])
    const lost = after(game, 'x')
    expect(bucketMode.standing(lost)).toMatchObject({ ending: 'lost', over: true })
    expect(after(lost, 'lcxh100')).toBe(lost)
  })

  it('comes when a piece locks wholly above the rim, but not partly', () => {
    const dropOnto = (height: number) =>
      after(bucketWith({ rows: Array(height).fill('#.........'), piece: { shape: 'O', facing: 0, x: 0, y: 20 } }), 'x')
    expect(dropOnto(20).piece).toBeNull()
    expect(dropOnto(19).piece).not.toBeNull()
  })

  it('keeps blocks above the rim, which come down with a clear', () => {
    const rows = [...Array(22).fill('#.........'), '###....###']
    expect(fieldToRows(after(bucketWith({ rows, queue: 'I' }), 'x').field)).toEqual(rows.slice(0, 22))
  })
})

describe('Marathon and Classic', () => {
  it('wins Marathon once, at 150 lines, and plays on', () => {
    expect(after({ ...aboutToClear(), lines: 148 }, 'x').wonAt).toBeNull()
    const game = { ...aboutToClear(), lines: 149 }
    expect(eventTypes(game, 'x').slice(-2)).toEqual(['won', 'spawned'])
    expect(bucketMode.standing(after(game, 'x'))).toMatchObject({ ending: 'won', over: false, peak: 150 })
    const toppedOut = play(game, 'x'.repeat(40))
    expect(filterEvents(toppedOut.events, 'won')).toHaveLength(1)
    expect(bucketMode.standing(toppedOut.state)).toMatchObject({ ending: 'won', over: true })
  })

  it('never wins Classic', () => {
    expect(after({ ...aboutToClear(variantRules('classic')), lines: 999 }, 'x').wonAt).toBeNull()
  })
})

describe('Sprint', () => {
  it('ends with the piece that clears line 40, and notes the tick of every ten', () => {
    const states = playedOut(bucketMode.start(variantRules('sprint'), 1))
    const end = states.at(-1)!
    expect(end).toBe(states.find(({ lines }) => lines >= 40))
    expect(end.splits).toEqual([10, 20, 30, 40].map((split) => states.find(({ lines }) => lines >= split)!.ticks))
    expect(bucketMode.standing(end)).toMatchObject({ ending: 'won', over: true })
  })

  it('stops the clock at the exact tick of a lock in the middle of a wait', () => {
    const end = after({ ...aboutToClear(variantRules('sprint')), lines: 39 }, '5000')
    expect([end.ticks, bucketMode.standing(end).clockMs]).toEqual([19 * 60 + 30, 19_500])
  })
})

describe('Ultra', () => {
  const late = { ...bucketWith({ rules: variantRules('ultra') }), ticks: 7100 }

  it('ends at tick 7200, even in the middle of a wait', () => {
    expect(after(late, '99').wonAt).toBeNull()
    for (const wait of ['100', '5000']) {
      expect(bucketMode.standing(after(late, wait))).toMatchObject({ ending: 'won', over: true, clockMs: 120_000 })
      expect(bucketMode.endsTurn(play(late, wait).events)).toBe(true)
    }
  })

  it('counts a piece that locks on the last tick, and none after it', () => {
    const resting = after(aboutToClear(variantRules('ultra')), 'D'.repeat(19))
    const ends = [7170, 7171].map((ticks) => play({ ...resting, ticks }, '100x'))
    expect(ends.map(({ state, events }) => [state.lines, state.ticks, filterEvents(events, 'won').length])).toEqual([
      [1, 7200, 1],
      [0, 7200, 1],
    ])
  })

  it('is lost by topping out before the time is up', () => {
    expect(bucketMode.standing(after(late, 'x'.repeat(40))).ending).toBe('lost')
  })
})

describe('Dig', () => {
  const garbageIn = ({ field }: BucketState) => field.filter((row) => row.includes('#'))

  it('has 18 rows with one hole each, never under its neighbour’s', () => {
    for (let seed = 0; seed < 100; seed++) {
      const { field, garbage } = bucketMode.start(variantRules('dig'), seed)
      const holes = [...fieldToRows(field).map((row) => row.indexOf('.')), ...garbage].join('')
      expect(field.map((row) => row.replace('.', ''))).toEqual(Array(10).fill('#########'))
      expect(holes).toMatch(/^\d{18}$/)
      expect(holes).not.toMatch(/(.)\1/)
    }
  })

  it('refills from below, under the stack', () => {
    const rows = ['...T......', '#####.####', ...Array(9).fill('.#########')]
    const game = { ...bucketWith({ rules: variantRules('dig'), rows, queue: 'I' }), garbage: [7, 2] }
    const { state, events } = play(game, 'cx')
    expect(filterEvents(events, 'rose')).toEqual([{ type: 'rose', rows: 1 }])
    expect([state.field[0], state.field[10], state.garbage]).toEqual(['#######.##', '...T.I....', [2]])
  })

  it('shows ten rows while there are ten, and ends with the last', () => {
    const states = playedOut(bucketMode.start(variantRules('dig'), 7))
    expect(states.map((state) => garbageIn(state).length)).toEqual(
      states.map((state) => Math.min(10, goalRemaining(state))),
    )
    expect(states.findIndex((state) => garbageIn(state).length === 0)).toBe(states.length - 1)
    expect(bucketMode.standing(states.at(-1)!)).toMatchObject({ ending: 'won', over: true })
  })
})

describe('Practice', () => {
  const game = bucketWith({ rules: variantRules('practice'), queue: 'O' })

  it('lets time pass and nothing fall', () => {
    expect(after(game, '100000')).toEqual({ ...game, ticks: 100_000 })
  })

  it('locks on a hard drop only', () => {
    const resting = after(game, `${'D'.repeat(25)}${'lr100'.repeat(20)}d`)
    expect([resting.pieces, resting.piece?.y, after(resting, 'x').pieces]).toEqual([0, 0, 1])
  })
})
