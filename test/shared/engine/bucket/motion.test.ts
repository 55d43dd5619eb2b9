import { describe, expect, it } from 'vitest'
import type { BucketState, Piece } from '../../../../src/shared/engine'
import { after, bucketWith, filterEvents, play, variantRules } from '../../../support/play'

const square = (x: number, y: number): Piece => ({ shape: 'O', facing: 0, x, y })
const atLevel = (startLevel: number) => bucketWith({ rules: variantRules('marathon', { startLevel }), queue: 'O' })

function ticksToLock(from: BucketState) {
  let state = from
  while (state.pieces === 0 && state.ticks < from.ticks + 5000) state = after(state, '1')
  return state.ticks - from.ticks
}

describe('falling', () => {
  it('takes a second a row at level 1', () => {
    expect(['59', '60', '119', '120'].map((wait) => after(atLevel(1), wait).piece?.y)).toEqual([19, 18, 18, 17])
  })

  it('carries parts of a tick over from row to row', () => {
    // Ten rows at level 2 take 475.8 ticks.
    expect(['475', '476'].map((wait) => after(atLevel(2), wait).piece?.y)).toEqual([10, 9])
  })

  it('covers several rows a tick at high levels, and still gives the whole lock delay', () => {
    expect([15, 20].map((level) => after(atLevel(level), '1').piece?.y)).toEqual([17, 0])
    expect(ticksToLock(atLevel(20))).toBe(31)
  })

  it('starts the next row’s time afresh after a soft drop', () => {
    expect(['50d59', '50d60'].map((keys) => after(atLevel(1), keys).piece?.y)).toEqual([18, 17])
  })

  it.each(['marathon', 'classic'] as const)('is not stopped by turning against a wall in %s', (variant) => {
    const atWall = after(bucketWith({ rules: variantRules(variant), queue: 'T' }), 'clLLLL')
    const fallen = after(atWall, '600').piece!.y
    expect(fallen).toBeLessThan(10)
    expect(after(atWall, 'c5LL5a5LL5'.repeat(30)).piece?.y).toBe(fallen)
  })

  it('lands a dropped piece on its ghost, though Left follows in the same tick', () => {
    const state = after(bucketWith({ queue: 'OT' }), 'xl')
    expect([state.field[0], state.piece?.x, state.ticks]).toEqual(['....OO....', 2, 0])
  })

  it('does nothing on a press into a wall', () => {
    expect(play(bucketWith({ piece: square(0, 10) }), 'l')).toMatchObject({
      events: [],
      state: { piece: square(0, 10) },
    })
  })
})

describe('the lock delay', () => {
  const resting = bucketWith({ piece: square(4, 0) })
  const fifteenMoves = `${'29l29r'.repeat(7)}29l`

  it('is 30 ticks from landing', () => {
    expect(ticksToLock(resting)).toBe(30)
    expect(ticksToLock(bucketWith({ piece: square(4, 1) }))).toBe(90)
  })

  it.each(['l', 'R', 'c', 'a', 'f'])('restarts on %s', (key) => {
    expect(ticksToLock(after(resting, `29${key}`))).toBe(30)
  })

  it('does not restart on a press that moves nothing', () => {
    expect(ticksToLock(after(bucketWith({ piece: square(0, 0) }), '20ldD'))).toBe(10)
  })

  it('restarts for the fifteenth move, and the next move that ends in contact locks', () => {
    const spent = after(resting, fifteenMoves)
    expect(ticksToLock(spent)).toBe(30)
    expect(filterEvents(play(spent, 'l').events, 'locked')).toMatchObject([{ piece: square(2, 0), byDrop: false }])
  })

  it('does not count moves made before the first touch', () => {
    const onLedge = after(bucketWith({ rows: ['..##......'], piece: square(4, 1) }), `${'rl'.repeat(20)}l`)
    expect(after(onLedge, `${fifteenMoves}29`).pieces).toBe(0)
  })

  it('does not count moves made in the air on a new lowest row', () => {
    const upperLedge = bucketWith({ rows: ['........##', '..##......'], piece: square(7, 2) })
    const lowerLedge = after(upperLedge, `ld${'lr'.repeat(20)}lll`)
    expect(after(lowerLedge, `${fifteenMoves}29`)).toMatchObject({ pieces: 0, piece: square(2, 1) })
  })

  it('does not count a fall as a move', () => {
    const liftedAndBack = after(bucketWith({ piece: { shape: 'T', facing: 0, x: 3, y: -1 } }), 'ffd')
    const thirteenMore = after(liftedAndBack, `${'lr'.repeat(6)}l`)
    expect([thirteenMore.pieces, after(thirteenMore, 'r').pieces]).toEqual([0, 1])
  })

  it('gives all fifteen back on a new lowest row', () => {
    const offLedge = after(bucketWith({ rows: ['..##......'], piece: square(2, 1) }), `${'lr'.repeat(7)}rrd`)
    expect(offLedge.piece).toMatchObject(square(4, 0))
    expect(ticksToLock(after(offLedge, `${'29r29l'.repeat(7)}29r`))).toBe(30)
  })

  it('locks on contact when none are left and the piece gets no lower', () => {
    const flat = bucketWith({ piece: { shape: 'T', facing: 0, x: 3, y: -1 } })
    const lifted = after(flat, `${'lr'.repeat(6)}lff`)
    expect([lifted.pieces, lifted.piece?.y]).toEqual([0, 0])
    expect(after(lifted, 'd').pieces).toBe(1)
    expect(ticksToLock(lifted)).toBe(60)
  })

  it('ends for a piece that slides to and fro over a gap', () => {
    const { events } = play(bucketWith({ rows: ['####..####'], piece: square(3, 1) }), '10r10l'.repeat(8))
    expect(filterEvents(events, 'locked')).toMatchObject([{ piece: square(3, 1) }])
  })

  it('ends for a piece that is turned without pause', () => {
    expect(after(bucketWith({ piece: { shape: 'I', facing: 0, x: 3, y: -2 } }), '5c'.repeat(40)).pieces).toBe(1)
  })
})

describe('Classic', () => {
  const classic = (piece: Piece, rows: string[] = []) => bucketWith({ rules: variantRules('classic'), piece, rows })

  it('falls one cell a beat, and one at once for each Down', () => {
    expect(['47', '48', '96', 'dD'].map((keys) => after(classic(square(4, 10)), keys).piece?.y)).toEqual([10, 9, 8, 8])
  })

  it('stops a piece as soon as a fall is blocked, however it has moved', () => {
    expect(ticksToLock(after(classic(square(4, 0)), `40${'lr'.repeat(20)}`))).toBe(8)
    expect(after(classic(square(4, 0)), 'd')).toMatchObject({ pieces: 1, score: 0 })
  })

  it('lets a fresh press into a wall fall one cell for no points, and a repeat none', () => {
    expect(after(classic(square(0, 10)), 'lLL')).toMatchObject({ piece: square(0, 9), score: 0 })
    expect(after(classic(square(8, 10)), 'rRr').piece).toMatchObject(square(8, 8))
    expect(after(classic(square(0, 0)), 'l').pieces).toBe(1)
  })

  it('does nothing on a press into the stack', () => {
    expect(after(classic(square(1, 2), Array(5).fill('#.........')), 'l')).toMatchObject({
      piece: square(1, 2),
      pieces: 0,
    })
  })

  it('refuses a turn that needs a kick, and has no hold', () => {
    const atWall = classic({ shape: 'T', facing: 1, x: -1, y: 10 })
    expect(play(atWall, 'cafh')).toMatchObject({ events: [], state: { piece: { facing: 1 }, held: null } })
  })
})
