import { describe, expect, it } from 'vitest'
import { bucketView } from '../../../../src/shared/ai/bucket'
import { findFault } from '../../../../src/shared/ai/bucket/faults'
import { findRemedy } from '../../../../src/shared/ai/bucket/merits'
import { variantRules } from '../../../support/play'
import { dropped, position } from './support'

const MARATHON = variantRules('marathon')
const repeated = (row: string, count: number): string[] => Array(count).fill(row)
const garbage = (count: number): string[] => repeated('.#########', count)

/** A move is a piece's letter, its facing and the left of its box, as in "J2,6". */
function compare(rows: string[], played: string, better: string, { queue = 'SZ', ...seen } = {}) {
  const view = { ...bucketView(position(MARATHON, rows, played[0] + queue)), ...seen }
  const [mine, best] = [played, better].map((move) => dropped(rows, move[0], Number(move[1]), Number(move.slice(3))))
  const fault = findFault(view, mine, best)
  return fault && { ...fault, remedy: findRemedy(view, mine, best, fault) }
}

const inMatch = (rows: string[], played: string, better: string, seen = {}) =>
  compare(rows, played, better, { waiting: 0, ...seen })

describe('a fault in a solo game', () => {
  it.each([
    [{ kind: 'covers-holes', count: 1, remedy: { kind: 'no-hole' } }, ['#.........'], 0, 4],
    [{ kind: 'passes-lines', count: 2, remedy: null }, repeated('########..', 2), 0, 8],
    [{ kind: 'leaves-wells', count: 1, remedy: { kind: 'avoids-well' } }, ['.##.......'], 1, 8],
    [{ kind: 'buries-hole', remedy: { kind: 'spares-hole' } }, ['####......', '.###......'], 0, 8],
    [{ kind: 'raises-stack', count: 4, remedy: { kind: 'stays-low', count: 2 } }, repeated('####......', 2), 0, 4],
    [{ kind: 'roughens', remedy: { kind: 'stays-flatter' } }, [], 4, 0],
    [null, [], 0, 8],
  ])('is %j', (fault, rows: string[], playedX, betterX) => {
    expect(compare(rows, `O0,${playedX}`, `O0,${betterX}`)).toEqual(fault)
  })

  it('does not call an old hole new when cleared rows move it', () => {
    expect(compare(['#.........', '.#######..', '########..'], 'O0,8', 'O0,1')).toBeNull()
  })
})

describe('a fault in a match', () => {
  it.each([
    ['passes-lines', ['########..'], 'O0,2', 'O0,8'],
    ['leaves-wells', ['##........', '#########.'], 'O0,7', 'O0,4'],
  ])('is %s only on a high stack', (kind, top, played, better) => {
    expect(inMatch([...top, ...garbage(14)], played, better)?.kind).toBe(kind)
    expect(inMatch([...top, ...garbage(3)], played, better)).toBeNull()
  })

  it('is a second well on a low stack too, unless an I is in sight', () => {
    const faultWith = (seen) => inMatch(['.##.......', '####.#####'], 'O0,1', 'O0,8', seen)?.kind
    expect(faultWith({})).toBe('leaves-wells')
    expect(faultWith({ queue: 'SZI' })).toBeUndefined()
    expect(faultWith({ held: 'I' })).toBeUndefined()
  })

  it('is a tower in the middle, and none at a wall', () => {
    const rows = repeated('#########.', 2)
    expect(inMatch(rows, 'I1,2', 'I0,0')).toEqual({ kind: 'builds-tower', remedy: { kind: 'stays-low', count: 3 } })
    expect(inMatch(rows, 'I1,-2', 'I0,0')).toBeNull()
  })

  it('is the height only where pieces enter', () => {
    const rows = repeated('#########.', 16)
    expect(inMatch(rows, 'O0,4', 'I0,0')).toMatchObject({ kind: 'raises-stack', count: 18 })
    expect(inMatch(rows, 'O0,0', 'I0,0')).toBeNull()
  })

  it('is the height too where both moves cover a hole', () => {
    expect(inMatch(repeated('#########.', 16), 'S0,3', 'S0,0')).toBeNull()
    expect(inMatch(['...###....', ...repeated('#########.', 16)], 'S0,3', 'S0,0')?.kind).toBe('raises-stack')
  })

  it('is stacking on the next hole, and not on a later one', () => {
    const rows = ['######....', '.#########', '####.#####']
    expect(inMatch(rows, 'O0,0', 'O0,8')).toEqual({ kind: 'buries-hole', remedy: { kind: 'spares-hole' } })
    expect(inMatch(rows, 'O0,4', 'O0,8')).toBeNull()
  })

  it('is no lesser flaw if the better move covers a hole, or is bumpier', () => {
    expect(inMatch(['######....', ...garbage(13)], 'O0,0', 'O0,5')).toBeNull()
    expect(inMatch(['######....', ...garbage(3)], 'O0,0', 'O0,2')).toBeNull()
  })

  it('is a hole made for a line, unless the line digs, goes on with a combo or wins room', () => {
    const faultOver = (rows: string[], seen = {}) => inMatch(rows, 'O0,8', 'O0,0', seen)?.kind
    const TOP = ['JJJJJJJJ..', 'JJJJJJJJJ.']
    expect(faultOver(TOP)).toBe('covers-holes')
    expect(faultOver(TOP, { combo: 1 })).toBeUndefined()
    expect(faultOver([...TOP, ...garbage(13)])).toBeUndefined()
    expect(faultOver(['########..', '#########.'])).toBeUndefined()
  })

  it('is holes where the better move makes some too, only if there are twice as many', () => {
    const faultOver = (shafts: number) =>
      inMatch([...repeated('###.####.#', shafts), ...repeated('###.######', 1)], 'O0,2', 'O0,7')?.kind
    expect([faultOver(1), faultOver(2)]).toEqual(['covers-holes', undefined])
  })

  it('is not the roof of a slot', () => {
    expect(inMatch(['###...####', '####.#####'], 'J0,1', 'J0,7')).toBeNull()
    expect(inMatch(['###...####', '#########.'], 'J0,1', 'J0,7')?.kind).toBe('covers-holes')
  })

  it('is none for a Tetris', () => {
    expect(inMatch(repeated('#########.', 4), 'I1,7', 'I3,8')).toBeNull()
  })

  it('is a missed Tetris only if the I is spent', () => {
    const rows = repeated('#########.', 4)
    expect(inMatch(rows, 'I0,0', 'I1,7')?.kind).toBe('misses-four')
    expect(inMatch(rows, 'O0,0', 'I1,7')).toBeNull()
  })

  it('is a missed T-spin if the T is next and its slot needed only a roof', () => {
    const faultBefore = (queue: string) => inMatch(['###...####', '####.#####'], 'J0,7', 'J0,1', { queue })
    expect(faultBefore('TS')).toMatchObject({ kind: 'misses-spin', count: 2 })
    expect(faultBefore('SZ')).toBeNull()
  })

  it('is a needless end to back-to-back', () => {
    const faultWith = (difficult: boolean) => inMatch(repeated('JJJJJJJJ..', 3), 'O0,8', 'O0,0', { difficult })
    expect(faultWith(true)).toEqual({ kind: 'breaks-back-to-back', remedy: { kind: 'keeps-back-to-back' } })
    expect(faultWith(false)).toBeNull()
  })

  it('is a gap left covered that the better move opens, though both clear the row', () => {
    const rows = ['######.###', '####.#####']
    expect(inMatch(rows, 'J2,4', 'I1,4')).toEqual({ kind: 'buries-hole', remedy: { kind: 'opens-gap' } })
  })

  it('is a hole left that the better move fills', () => {
    const view = { ...bucketView(position(MARATHON, ['JJ........', 'J.........'], 'ISZ')), waiting: 0 }
    const played = dropped(['JJ........', 'J.........'], 'I', 0, 5)
    const tucked = { ...played, piece: { ...played.piece, x: 1 } }
    const fault = findFault(view, played, tucked)!
    expect(fault).toEqual({ kind: 'leaves-holes', count: 1 })
    expect(findRemedy(view, played, tucked, fault)).toEqual({ kind: 'opens-holes', count: 1 })
  })

  it('is none if the better move climbs out of the bucket to avoid it', () => {
    const faultAt = (height: number) => inMatch(repeated('#########.', height), 'O0,8', 'I1,-2')?.kind
    expect([faultAt(16), faultAt(17)]).toEqual(['covers-holes', undefined])
  })
})
