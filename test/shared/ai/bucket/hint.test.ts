import { describe, expect, it } from 'vitest'
import { type BucketView, bucketView, currentView, findHint } from '../../../../src/shared/ai/bucket'
import { findRoutes, generateRoutes } from '../../../../src/shared/ai/bucket/routes'
import { NEWCOMER } from '../../../../src/shared/ai/bucket/person'
import { pieceCells } from '../../../../src/shared/engine'
import { playAsPerson } from '../../../../bench/coach/bucket-people'
import { BEGINNER, EXPERT, judgeAll } from '../../../../bench/coach/bucket-review'
import { variantRules } from '../../../support/play'
import { position } from './support'

const repeated = (row: string, count: number): string[] => Array.from({ length: count }, () => row)
const atPace = (view: BucketView, press: number): BucketView => ({
  ...view,
  person: { pace: { ...NEWCOMER.pace, press }, spins: false },
})
const SLOT = ['####......', '###...####', '####.#####']

describe('a hint', () => {
  it.each([
    [
      'marathon',
      ['###.......', ...repeated('#########.', 4)],
      'SIZZ',
      ['hold', 'cw', 'holdRight', 'drop'],
      { kind: 'tetris' },
    ],
    ['marathon', SLOT, 'TOOO', ['cw', 'softDrop', 'cw', 'drop'], { kind: 'spins', count: 2 }],
    ['marathon', repeated('..########', 2), 'OSZS', ['holdLeft', 'drop'], { kind: 'empties' }],
    ['classic', ['J.........', 'JJJ....LLL'], 'IO', ['drop'], { kind: 'clears', count: 1 }],
    ['dig', ['###....###', '#.########'], 'ISZS', ['drop'], { kind: 'digs', count: 1 }],
    ['classic', [], 'SZ', ['holdLeft', 'drop'], { kind: 'no-clean-place' }],
  ] as const)('gives the keys and the reason in %s: %j', (variant, rows, pieces, keys, reason) => {
    const hint = findHint(bucketView(position(variantRules(variant), [...rows], pieces)))
    expect(hint).toMatchObject(reason.kind === 'no-clean-place' ? { reason } : { keys, reason })
  })

  it('says that a gap in the garbage is left open only if it is open', () => {
    const reasonOver = (rows: string[]) =>
      findHint(bucketView(position(variantRules('dig', { hold: false }), rows, 'OOOO')))!.reason.kind
    expect(reasonOver(['#.########'])).toBe('keeps-gap')
    expect(reasonOver(['JJJ.......', '#.########'])).not.toBe('keeps-gap')
  })

  it('says that a clear opens the gap in the garbage', () => {
    const rows = ['JJJJJJ....', ...repeated('#.########', 3)]
    const hint = findHint(bucketView(position(variantRules('dig', { hold: false }), rows, 'IOOO')))
    expect(hint!.reason).toEqual({ kind: 'opens-gap' })
  })

  it('builds for a T-spin only with someone who makes them', () => {
    const view = bucketView(position(variantRules('marathon', { hold: false }), ['###...####', '####.#####'], 'JTO'))
    const reasonWith = (spins: boolean) => findHint({ ...view, person: { ...NEWCOMER, spins } })!.reason.kind
    expect(reasonWith(true)).toBe('sets-slot')
    expect(reasonWith(false)).not.toBe('sets-slot')
  })

  it('crosses a tower only for fingers that are quick enough', () => {
    const view = bucketView(position(variantRules('marathon', { startLevel: 12 }), repeated('.#........', 12), 'II'))
    const crosses = (press: number) =>
      findRoutes(atPace(view, press)).some(({ placement }) => pieceCells(placement.piece).every(([x]) => x === 0))
    expect([crosses(3), crosses(25)]).toEqual([true, false])
  })

  it('leaves out keys that work at the usual pace alone', () => {
    const view = atPace(bucketView(position(variantRules('marathon', { startLevel: 20 }), [], 'TI')), 25)
    const longest = Math.max(...findRoutes(view).map(({ keys }) => keys.length))
    expect(findRoutes(view).length).toBeLessThan(generateRoutes(view, view.person!.pace, {}).length)
    // A slow second press would come after the half second in which the piece locks.
    expect(longest).toBe(2)
  })

  it.each([
    [BEGINNER, 'marathon', 12],
    [EXPERT, 'classic', 10],
  ] as const)('is carried out through the real key handling by %j', (traits, variant, startLevel) => {
    const { hints } = playAsPerson(
      { ...traits, hints: 1 },
      { rules: variantRules(variant, { startLevel }), seed: 1, pieces: 25 },
    )
    expect(hints.filter(({ arrived }) => arrived)).toHaveLength(25)
  })

  it('is the review’s better move, by hold too', () => {
    const { history } = playAsPerson(
      { ...BEGINNER, blur: 40 },
      { rules: variantRules('marathon', { startLevel: 6 }), seed: 2, pieces: 30 },
    )
    const mistakes = judgeAll(history, 1).filter(({ mistake }) => mistake)
    expect(mistakes.filter(({ mistake }) => mistake!.better.hold)).not.toHaveLength(0)
    for (const { turn, mistake } of mistakes) {
      history.seek(turn)
      expect(findHint(currentView(history, 1))!.placement).toEqual(mistake!.better)
    }
  })
})
