import { describe, expect, it } from 'vitest'
import { bucketView, judgePlacement, type Placement, planAutoplay } from '../../../../../src/shared/ai/bucket'
import { stackHealth } from '../../../../../src/shared/ai/bucket/health'
import { measureAccuracy, type Verdict } from '../../../../../src/shared/ai/verdict'
import { bucketMode, fieldFromRows } from '../../../../../src/shared/engine'
import { type BucketPlayer, playBucket } from '../../../../../bench/coach/bucket'
import { adviseAsDellacherie } from '../../../../../bench/coach/dellacherie'
import { variantRules } from '../../../../support/play'
import { dropped, position, randomPlayer } from '../support'

const MARATHON = variantRules('marathon')
const repeated = (row: string, count: number): string[] => Array.from({ length: count }, () => row)

function review(variant: 'marathon' | 'classic', player: BucketPlayer): Verdict<Placement>[] {
  const verdicts: Verdict<Placement>[] = []
  const judged: BucketPlayer = (view) => {
    const advice = player(view)!
    verdicts.push(judgePlacement(view, advice.placement))
    return advice
  }
  playBucket(bucketMode.start(variantRules(variant), 5), judged, 25)
  return verdicts
}

describe('a verdict', () => {
  it.each(['marathon', 'classic'] as const)('ranks a random player, the baseline and the coach in %s', (variant) => {
    const accuracyFor = (player: BucketPlayer): number => measureAccuracy(review(variant, player))!
    const baseline = accuracyFor(adviseAsDellacherie)
    expect(accuracyFor(randomPlayer(5))).toBeLessThan(0.5)
    expect(baseline).toBeGreaterThan(0.85)
    expect(baseline).toBeLessThan(1)
    expect(accuracyFor(planAutoplay)).toBe(1)
  })

  it('flags needless holes, and offers a move that it would not flag', () => {
    const rows = ['###...####']
    const view = bucketView(position(MARATHON, rows, 'IJLOSZ'))
    const { mistake, quality, remedy } = judgePlacement(view, dropped(rows, 'I', 0, 1))
    expect(mistake?.reason).toEqual({ kind: 'covers-holes', count: 2 })
    expect(remedy).toEqual({ kind: 'no-hole' })
    expect(quality).toBeLessThan(0.5)
    expect(judgePlacement(view, mistake!.better)).toMatchObject({ quality: 1, mistake: null })
  })

  it.each([
    ['keeping a well for a four', ['######....', ...repeated('#########.', 3)], 'JOLSZI', 0, 6],
    ['taking plain lines', repeated('########..', 2), 'OJLSZT', 0, 8],
    ['roofing a slot for the T that comes next', ['###...####', '####.#####'], 'JTOLSI', 0, 1],
  ] as const)('lets style be: %s', (_, rows, pieces, facing, x) => {
    const state = position(MARATHON, [...rows], pieces)
    expect(judgePlacement(bucketView(state), dropped([...rows], state.piece!.shape, facing, x)).mistake).toBeNull()
  })

  it('weighs a placement that the coach could not have reached', () => {
    const rows = ['#########.', '..#######.', '..#######.']
    const sealedIn: Placement = { hold: false, spin: 'none', piece: { shape: 'O', facing: 0, x: 0, y: 0 } }
    expect(judgePlacement(bucketView(position(MARATHON, rows, 'OIJLSZ')), sealedIn).quality).toBe(1)
  })

  it('counts topping out as worse than any hole', () => {
    const rows = repeated('...####...', 19)
    const view = bucketView(position(variantRules('classic'), rows, 'OT'))
    const fatal = judgePlacement(view, dropped(rows, 'O', 0, 4)).mistake
    expect(fatal?.reason).toEqual({ kind: 'tops-out' })
    expect(fatal!.severity).toBeGreaterThan(judgePlacement(view, dropped(rows, 'O', 0, 6)).mistake!.severity)
  })

  it('has no quality where there was no choice', () => {
    const state = position(variantRules('classic'), repeated('####..####', 22), 'OT')
    expect(judgePlacement(bucketView(state), planAutoplay(bucketView(state))!.placement).quality).toBeNull()
  })
})

describe('health', () => {
  it('falls from 1 to 0 with height and holes', () => {
    const [low, holed, high] = [
      repeated('#########.', 4),
      ['#########.', ...repeated('.########.', 3)],
      repeated('#########.', 16),
    ].map((rows) => stackHealth(fieldFromRows(rows)))
    expect(stackHealth([])).toBe(1)
    expect(holed).toBeLessThan(low!)
    expect(high).toBeLessThan(holed!)
    expect(stackHealth(repeated('#########.', 24))).toBe(0)
  })
})
