import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import {
  pieceCells,
  type Facing,
  fewestPresses,
  fits,
  isUnderOverhang,
  dropPosition,
  type Piece,
  type PieceType,
  PIECE_TYPES,
} from '../../../../src/shared/engine'
import { readGame } from '../../../../src/shared/save/read-game'
import { NOW, replays } from '../../../support/games'
import { after, bucketWith, filterEvents, keysFor, play, variantRules } from '../../../support/play'

function listPlaces(shape: PieceType, facing: Facing): Piece[] {
  const places = Array.from({ length: 12 }, (_, at) => ({ shape, facing, x: at - 2, y: 5 }))
  return places.filter((piece) => fits([], piece)).map((piece) => dropPosition([], piece))
}

describe('fewestPresses', () => {
  it.each<[string, Facing[], string]>([
    ['O', [0, 1, 2, 3], '122101221'],
    ['I', [0, 2], '1210121'],
    ['I', [1, 3], '2222112222'],
    ['SZ', [0, 2], '12101221'],
    ['SZ', [1, 3], '222112322'],
    ['TJL', [0], '12101221'],
    ['TJL', [1], '223212332'],
    ['TJL', [2], '34323443'],
    ['TJL', [3], '232123322'],
  ])('for %s facing %j are %s', (shapes, facings, counts) => {
    for (const shape of shapes.split('') as PieceType[]) {
      for (const facing of facings) {
        expect(
          listPlaces(shape, facing)
            .map((piece) => fewestPresses(piece).length)
            .join(''),
        ).toBe(counts)
      }
    }
  })

  it.each(['marathon', 'classic'] as const)('reach every place in %s without a fault', (variant) => {
    const rules = variantRules(variant)
    for (const piece of PIECE_TYPES.flatMap((shape) =>
      ([0, 1, 2, 3] as Facing[]).flatMap((facing) => listPlaces(shape, facing)),
    )) {
      const { state, events } = play(
        bucketWith({ rules, queue: piece.shape }),
        `${keysFor(fewestPresses(piece, rules.kicks))}x`,
      )
      expect([pieceCells(filterEvents(events, 'locked')[0]!.piece), state.faults]).toEqual([pieceCells(piece), 0])
    }
  })
})

describe('faults', () => {
  it.each([
    ['a key held to the wall', 'lLLLLLx', 0],
    ['three taps to the wall', 'lllx', 1],
    ['three turns for one', 'cccx', 1],
    ['a half turn, which is two presses', 'fx', 0],
    ['a half turn and one back', 'fax', 1],
    ['soft drops', 'ddDDx', 0],
    ['presses before a hold', 'lrlrhx', 0],
  ])('counts %s', (_, keys, faults) => {
    expect(after(bucketWith({ queue: 'TT' }), keys).faults).toBe(faults)
  })

  it('tells the shortest way', () => {
    const { events } = play(bucketWith({ queue: 'T' }), 'lllx')
    expect(filterEvents(events, 'fault')).toMatchObject([{ used: 3, fewest: ['holdLeft'] }])
  })

  it('skips a piece that ends under an overhang', () => {
    const tuck = `${'D'.repeat(20)}llllx`
    expect(after(bucketWith({ queue: 'O' }), tuck).faults).toBe(1)
    expect(after(bucketWith({ queue: 'O', rows: ['#.........', '..........', '..........'] }), tuck).faults).toBe(0)
  })

  const SOFT_DROP = `d${'D'.repeat(20)}`
  it.each([
    ['T', ['####......', '####......', '####.#####'], `r${SOFT_DROP}cx`],
    ['S', ['###...####', '####..####', '#####.####'], `lr${SOFT_DROP}cx`],
    ['L', ['###...####', '####.#####'], `lr${SOFT_DROP}cx`],
    ['I', ['####.#####', '####.#####'], `lr${SOFT_DROP}ax`],
  ])('skips a soft-dropped %s that is spun into a place open from above', (queue, rows, keys) => {
    const start = bucketWith({ queue, rows })
    const { state, events } = play(start, keys)
    const { piece } = filterEvents(events, 'locked')[0]!
    expect([isUnderOverhang(start.field, piece), filterEvents(events, 'turned').length]).toEqual([false, 1])
    expect([state.faults, filterEvents(events, 'fault')]).toEqual([0, []])
  })

  it('still counts needless turns on an open floor', () => {
    expect(after(bucketWith({ queue: 'T' }), `${SOFT_DROP}cccx`).faults).toBe(1)
  })

  it('replays a game of format 1 that counted a spin as a fault, but none with fewer faults than it made', () => {
    const path = join(import.meta.dirname, '../../../fixtures/format-1-finesse/soft-dropped-spin.tilefall')
    const { game } = readGame(readFileSync(path, 'utf8'), NOW)
    expect([game.position.faults, replays(game)]).toEqual([2, true])
    expect(replays({ ...game, position: { ...game.position, faults: 0 } })).toBe(false)
    expect(after(game.history.start, game.history.log).faults).toBe(1)
  })

  it('counts fresh presses as keys, and repeats not', () => {
    expect(after(bucketWith({}), 'lLLrRdDDcafhx').keys).toBe(8)
  })
})
