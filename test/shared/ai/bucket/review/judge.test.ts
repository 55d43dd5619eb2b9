import { describe, expect, it } from 'vitest'
import { bucketView, judgePlacement, type Placement, planAutoplay } from '../../../../../src/shared/ai/bucket'
import { stackHealth } from '../../../../../src/shared/ai/bucket/health'
import { findFault } from '../../../../../src/shared/ai/bucket/reasons'
import { measureAccuracy, type Verdict } from '../../../../../src/shared/ai/verdict'
import { bucketMode, dropPosition, type Facing, fieldFromRows, type PieceType } from '../../../../../src/shared/engine'
import { type BucketPlayer, playBucket } from '../../../../../bench/coach/bucket'
import { adviseAsDellacherie } from '../../../../../bench/coach/dellacherie'
import { variantRules } from '../../../../support/play'
import { position, randomPlayer } from '../support'

const MARATHON = variantRules('marathon')
const repeated = (row: string, count: number): string[] => Array.from({ length: count }, () => row)

function dropped(rows: string[], shape: PieceType, facing: Facing, x: number): Placement {
  return { hold: false, spin: 'none', piece: dropPosition(fieldFromRows(rows), { shape, facing, x, y: 25 }) }
}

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
    const { mistake, quality } = judgePlacement(view, dropped(rows, 'I', 0, 1))
    expect(mistake?.reason).toEqual({ kind: 'covers-holes', count: 2 })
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

describe('a reason', () => {
  it.each([
    [{ kind: 'covers-holes', count: 1 }, ['#.........'], 0, 4],
    [{ kind: 'passes-lines', count: 2 }, repeated('########..', 2), 0, 8],
    [{ kind: 'leaves-wells', count: 1 }, ['.##.......'], 1, 8],
    [{ kind: 'buries-hole' }, ['####......', '.###......'], 0, 8],
    [{ kind: 'raises-stack', count: 4 }, repeated('####......', 2), 0, 4],
    [{ kind: 'roughens' }, [], 4, 0],
    [null, [], 0, 8],
  ])('is %j', (reason, rows: string[], playedX, betterX) => {
    const view = bucketView(position(MARATHON, rows, 'OT'))
    expect(findFault(view, dropped(rows, 'O', 0, playedX), dropped(rows, 'O', 0, betterX))).toEqual(reason)
  })

  describe('in a match', () => {
    const fault = (top: string[], garbage: number, playedX: number, betterX: number) => {
      const rows = [...top, ...repeated('.#########', garbage)]
      const view = { ...bucketView(position(MARATHON, rows, 'OT')), waiting: 0 }
      return findFault(view, dropped(rows, 'O', 0, playedX), dropped(rows, 'O', 0, betterX))?.kind
    }

    it.each([
      ['passes-lines', ['########..'], 2, 8],
      ['buries-hole', ['######....'], 0, 2],
      ['leaves-wells', ['##........', '#########.'], 7, 4],
    ])('is %s only on a high stack', (kind, top: string[], playedX, betterX) => {
      expect(fault(top, 13, playedX, betterX)).toBe(kind)
      expect(fault(top, 3, playedX, betterX)).not.toBe(kind)
    })

    it('is no lesser flaw if the better move covers a hole', () => {
      expect(fault(['######....'], 13, 0, 5)).toBeUndefined()
    })
  })

  it('does not call an old hole new when cleared rows move it', () => {
    const rows = ['#.........', '.#######..', '########..']
    const view = bucketView(position(MARATHON, rows, 'OT'))
    expect(findFault(view, dropped(rows, 'O', 0, 8), dropped(rows, 'O', 0, 1))).toBeNull()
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
