import { describe, expect, it } from 'vitest'
import { scoreClear, eventsIn, attackForClear, countGarbage, type Spin } from '../../../../src/shared/engine'
import { by, matchRules, matchWith, PERSON, playMatch, type SideScene } from '../../../support/matches'

const rows = (lines: number, spin: Spin = 'none', { combo = 0, difficult = false, emptied = false } = {}) =>
  attackForClear(scoreClear({ lines, spin, emptied }, { combo, difficult }, 1))

const well = (depth: number) => [...Array.from({ length: depth }, () => '#####.####'), '.#########']
/** "cx" clears this many lines. */
const ready = (lines: number): SideScene => ({ rows: well(lines), queue: 'IOOO' })
const waitingRows = (count: number, hole = 2, sentAt = 0) => ({ rows: count, hole, sentAt })

describe('the rows that a clear makes', () => {
  it('are 0, 1, 2 and 4 for plain clears', () => {
    expect([0, 1, 2, 3, 4].map((lines) => rows(lines))).toEqual([0, 0, 1, 2, 4])
  })

  it('are 2, 4 and 6 for T-spins, and none without a line', () => {
    expect([0, 1, 2, 3].map((lines) => rows(lines, 'full'))).toEqual([0, 2, 4, 6])
  })

  it('are a plain clear’s for a mini, which keeps back to back', () => {
    expect([1, 2].map((lines) => rows(lines, 'mini'))).toEqual([0, 1])
    expect(rows(1, 'mini', { difficult: true })).toBe(1)
    expect(
      rows(4, 'none', scoreClear({ lines: 1, spin: 'mini', emptied: false }, { combo: 0, difficult: true }, 1)),
    ).toBe(5)
  })

  it('are one more back to back, for hard clears only', () => {
    const again = { difficult: true }
    expect([rows(4, 'none', again), rows(2, 'full', again), rows(3, 'none', again)]).toEqual([5, 5, 2])
  })

  it('grow with each clear in a row', () => {
    const added = Array.from({ length: 14 }, (_, combo) => rows(1, 'none', { combo }))
    expect(added).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5])
    expect(rows(4, 'none', { combo: 4, difficult: true })).toBe(7)
  })

  it('are 10 in all for a perfect clear', () => {
    expect(rows(1, 'none', { emptied: true })).toBe(10)
    expect(rows(4, 'none', { emptied: true, combo: 6, difficult: true })).toBe(10)
  })
})

describe('an attack', () => {
  it.each([0, 1] as const)('from side %i waits for the other player', (side) => {
    const { state, events } = playMatch(matchWith(ready(4), ready(4)), by(side, 'cx'))
    expect(state.sides[1 - side]!.waiting).toMatchObject([{ rows: 4, sentAt: 100 }])
    expect(state.sides[side]).toMatchObject({ waiting: [], attack: 4 })
    expect(events).toContainEqual({ type: 'attacked', side, cancelled: 0, sent: 4 })
  })

  it('first cancels the oldest rows that wait, ripe or not', () => {
    const { state } = playMatch(
      matchWith({ ...ready(4), waiting: [waitingRows(3), waitingRows(2, 7, 99)] }),
      by(0, 'cx'),
    )
    expect(state.sides.map(({ waiting }) => waiting)).toEqual([[waitingRows(1, 7, 99)], []])
    expect(state.sides[0].attack).toBe(4)
  })

  it('sends what is left after cancelling', () => {
    const { state, events } = playMatch(matchWith({ ...ready(4), waiting: [waitingRows(1)] }), by(0, 'cx'))
    expect(state.sides.map(({ waiting }) => countGarbage(waiting))).toEqual([0, 3])
    expect(events).toContainEqual({ type: 'attacked', side: 0, cancelled: 1, sent: 3 })
  })

  it('crosses one made on the same tick, and cancels one made a tick before', () => {
    const meters = (gap: number) =>
      playMatch(matchWith(ready(4), ready(3)), by(0, 'cx'), gap, by(1, 'cx')).state.sides.map(({ waiting }) =>
        countGarbage(waiting),
      )
    expect(meters(0)).toEqual([2, 4])
    expect(meters(1)).toEqual([0, 2])
  })

  it('rises at a lock that clears nothing, once it has waited 20 ticks', () => {
    const garbageAfter = (ticks: number) =>
      playMatch(
        matchWith(ready(4), { queue: 'OO' }),
        by(0, 'cx'),
        ticks,
        by(1, 'x'),
      ).state.sides[1].bucket.field.filter((row) => row.includes('#'))
    expect(garbageAfter(19)).toEqual([])
    const risen = garbageAfter(20)
    expect(risen).toHaveLength(4)
    expect(new Set(risen).size).toBe(1)
    expect(risen[0]).toMatch(/^#*\.#*$/)
  })

  it('rises when a piece locks by itself, and not before', () => {
    const start = matchWith({ piece: { shape: 'O', facing: 0, x: 0, y: 0 }, waiting: [waitingRows(1)] })
    expect(playMatch(start, 29).state.sides[0].bucket.field).toEqual([])
    expect(playMatch(start, 30).state.sides[0].bucket.field).toEqual(['##.#######', 'OO........', 'OO........'])
  })

  it('is held off by any clear', () => {
    const { state } = playMatch(matchWith({ ...ready(1), waiting: [waitingRows(3)] }), by(0, 'cx'))
    expect(state.sides[0].waiting).toEqual([waitingRows(3)])
    expect(state.sides[0].bucket.field).toHaveLength(4)
  })

  it('rises 8 rows at a time, the oldest on top, and the rest keeps its hole', () => {
    const start = matchWith({ queue: 'OOO', waiting: [waitingRows(5, 0), waitingRows(6, 9)] })
    const { state, events } = playMatch(start, by(0, 'x'))
    expect(state.sides[0].bucket.field.slice(0, 8).map((row) => row.indexOf('.'))).toEqual([9, 9, 9, 0, 0, 0, 0, 0])
    expect(state.sides[0].waiting).toEqual([waitingRows(3, 9)])
    expect(eventsIn(0, events).map(({ type }) => type)).toEqual(['dropped', 'locked', 'rose', 'spawned'])
  })

  it('has a hole of its own', () => {
    const tall = { rows: well(16), queue: 'IIIIO' }
    const { waiting } = playMatch(matchWith(tall), by(0, 'cxcxcxcx')).state.sides[1]
    expect(waiting.map((attack) => attack.rows)).toEqual([4, 5, 6, 6])
    expect(new Set(waiting.map(({ hole }) => hole)).size).toBeGreaterThan(1)
  })

  it('tops out a player whose next piece it leaves no room for', () => {
    const pieceAfter = (count: number) =>
      playMatch(matchWith({ rows: well(13), queue: 'OO', waiting: [waitingRows(count)] }), by(0, 'x')).state.sides[0]
        .bucket.piece
    expect(pieceAfter(4)).toMatchObject({ shape: 'O', y: 20 })
    expect(pieceAfter(5)).toBeNull()
  })
})

describe('a handicap', () => {
  const rules = matchRules({ players: [{ ...PERSON, handicap: 2 }, PERSON] })

  it('adds a row a step to each of its player’s clears, and to nothing else', () => {
    const start = matchWith(ready(1), ready(4), { rules })
    expect(countGarbage(playMatch(start, by(0, 'cx')).state.sides[1].waiting)).toBe(2)
    expect(playMatch(start, by(0, 'x')).state.sides[1].waiting).toEqual([])
  })

  it('takes a quarter a step off what its player is sent', () => {
    expect(countGarbage(playMatch(matchWith(ready(1), ready(4), { rules }), by(1, 'cx')).state.sides[0].waiting)).toBe(
      2,
    )
  })

  it('slows the rise of its player’s gravity', () => {
    const { sides } = playMatch(matchWith({}, {}, { rules, ticks: 5399 }), 1).state
    expect(sides.map(({ bucket }) => bucket.rules.startLevel)).toEqual([2, 4])
  })
})
