import { describe, expect, it } from 'vitest'
import { bucketView, planAutoplay } from '../../../../src/shared/ai/bucket'
import { bucketMode, fieldFromRows, INPUT, seedRandom } from '../../../../src/shared/engine'
import { playBucket } from '../../../../bench/coach/bucket'
import { adviseAsDellacherie, dellacherieValue } from '../../../../bench/coach/dellacherie'
import { variantRules } from '../../../support/play'
import { lockedBy, position } from './support'

describe('the view', () => {
  it('is the same whatever is hidden', () => {
    const state = bucketMode.start(variantRules('dig'), 1)
    const queue = [...state.queue.slice(0, 2), 'O', 'O', 'O', 'O'] as const
    const other = { ...state, queue, garbage: state.garbage.map(() => 0), random: seedRandom(9) }
    expect(bucketView(other, 2)).toEqual(bucketView(state, 2))
  })

  it('never shows more previews than the rules do', () => {
    expect(bucketView(position(variantRules('classic'), [], 'TIOSZ'), 5).queue).toEqual(['I'])
  })
})

describe('a hint', () => {
  it('spins a T into its slot', () => {
    const state = position(variantRules('marathon'), ['####......', '###...####', '####.#####'], 'TOOOOO')
    const { placement, actions } = planAutoplay(bucketView(state, 0))!
    expect(placement).toEqual({ hold: false, piece: { shape: 'T', facing: 2, x: 3, y: 0 }, spin: 'full' })
    expect(lockedBy(state, actions)).toEqual(placement)
  })

  it('tucks under an overhang in Classic', () => {
    const state = position(variantRules('classic'), ['##........', '......####'], 'IO')
    expect(planAutoplay(bucketView(state))!.placement.piece).toMatchObject({ x: 0 })
    expect(playBucket(state, planAutoplay, 2).lines).toBe(1)
  })

  it('holds for the piece that ends a race', () => {
    const rows = Array.from({ length: 4 }, () => '#########.')
    const state = { ...position(variantRules('sprint'), rows, 'SIZZZZ'), lines: 36 }
    expect(playBucket(state, planAutoplay, 1).wonAt).toBe(1)
  })

  it('locks before the time runs out', () => {
    const state = { ...bucketMode.start(variantRules('ultra'), 1), ticks: variantRules('ultra').goal!.count - 1 }
    expect(planAutoplay(bucketView(state))!.actions).toEqual([INPUT.drop, 1])
  })

  it.each([1, 2, 3, 4, 41, 60])('sees out the last %i ticks of Ultra without topping out', (left) => {
    const state = { ...bucketMode.start(variantRules('ultra'), 1), ticks: variantRules('ultra').goal!.count - left }
    expect(bucketMode.standing(playBucket(state, planAutoplay, 100)).ending).toBe('won')
  })

  it('is still given when every placement loses, and not once the game is over', () => {
    const rows = Array.from({ length: 20 }, () => '.########.')
    const state = position(variantRules('classic'), rows, 'OO')
    const end = playBucket(state, planAutoplay, 1)
    expect(end).toMatchObject({ pieces: 1, piece: null })
    expect(planAutoplay(bucketView(end))).toBeNull()
  })

  it('does not depend on what was asked before', () => {
    const view = bucketView(bucketMode.start(variantRules('marathon'), 1))
    const first = planAutoplay(view)
    planAutoplay(bucketView(bucketMode.start(variantRules('dig'), 2)))
    expect(planAutoplay(structuredClone(view))).toEqual(first)
  })
})

describe('autoplay', () => {
  it.each([1, 20])('scores twice the baseline from level %i', (startLevel) => {
    const start = bucketMode.start(variantRules('marathon', { startLevel, goal: { of: 'lines', count: 30 } }), 3)
    const end = playBucket(start, planAutoplay, 200)
    expect(end.wonAt).not.toBeNull()
    expect(end.score).toBeGreaterThan(2 * playBucket(start, adviseAsDellacherie, 200).score)
  })

  it.each([
    ['sprint', 105],
    ['dig', 60],
  ] as const)('finishes %s within %i pieces', (variant, pieces) => {
    expect(playBucket(bucketMode.start(variantRules(variant), 3), planAutoplay, pieces).wonAt).not.toBeNull()
  })

  it('lasts in Classic', () => {
    expect(playBucket(bucketMode.start(variantRules('classic'), 3), planAutoplay, 300).piece).not.toBeNull()
  })
})

describe('the baseline', () => {
  it('weighs the six features', () => {
    // The O clears one row with two of its cells, and leaves '##......##': two changes in each of twenty rows.
    const field = fieldFromRows(['........##', '..########'])
    expect(dellacherieValue(field, { shape: 'O', facing: 0, x: 0, y: 0 })).toBe(2 - 0.5 - 40 - 10)
    // This O roofs one hole, makes four changes in each of three rows, and leaves a well of depth three.
    const ledge = fieldFromRows(['.#........'])
    expect(dellacherieValue(ledge, { shape: 'O', facing: 0, x: 1, y: 1 })).toBe(-1.5 - (34 + 12) - 12 - 4 - 6)
  })
})
