import { decoder, encoder, Field as FumenField } from 'tetris-fumen'
import { describe, expect, it } from 'vitest'
import {
  bucketMode,
  type BucketState,
  pieceCells,
  type Facing,
  type Field,
  fieldFromRows,
  type Piece,
  fieldToRows,
  seedRandom,
  PIECE_TYPES,
  startBucketAt,
} from '../../../../src/shared/engine'
import { InputError } from '../../../../src/shared/base/input-error'
import {
  MAX_FUMEN_LENGTH,
  readFumenPages,
  readFumenPosition,
  writeFieldFumen,
  writeGameFumen,
} from '../../../../src/shared/share/bucket/fumen'
import { after, bucketWith, filterEvents, play, variantRules, tidyMove } from '../../../support/play'

const readFumen = (text: string) => readFumenPosition(readFumenPages(text))

const WELL = 'v115@9gI8AeI8AeI8AeI8KeAgH'
const SEVEN_PAGES = 'v115@vhGRQYHAvItJEJmhCAUGJKJJvMJTNJGBJFKYPAUEzP?EJG98AQmqhECDdCA'
const COLOURED = 'v115@9gwhi0DeR4whg0RpCeR4wwwhglRpBeBtxwwhilCeBt?wwJeAgWBAUAAAA'

const withComment = (comment: string) => encoder.encode([{ comment }])
const tower = (height: number) => Array.from({ length: height }, () => '#.........')

describe('readFumen', () => {
  it('reads garbage', () => {
    expect(readFumen(WELL)).toEqual({ field: Array(4).fill('#########.'), held: null, queue: [] })
  })

  it('takes the pages’ pieces as the queue, and the field from the first page', () => {
    expect(readFumen(SEVEN_PAGES)).toEqual({ field: [], held: null, queue: 'IZLSOJT'.split('') })
  })

  it('keeps the colours', () => {
    expect(fieldToRows(readFumen(COLOURED).field)).toEqual(['IJJJ....SS', 'IJOO...SST', 'ILOO..ZZTT', 'ILLL...ZZT'])
  })

  it.each([
    `https://fumen.zui.jp/?${SEVEN_PAGES}`,
    `https://fumen.zui.jp/?${SEVEN_PAGES.replace('v', 'm')}#english.js`,
    `https://example.org/#?lng=en&d=${encodeURIComponent(SEVEN_PAGES)}&mode=edit`,
    encodeURIComponent(encodeURIComponent(SEVEN_PAGES)),
    `100% worth a try: [this one](${SEVEN_PAGES}).`,
    `\uFEFF ${SEVEN_PAGES.replace('?', '?\r\n')}\r\n`,
  ])('finds the fumen in %j', (text) => {
    expect(readFumen(text)).toEqual(readFumen(SEVEN_PAGES))
  })

  it('reads the older version 110', () => {
    expect(readFumen('v110@7eAA4G')).toEqual({ field: [], held: null, queue: [] })
  })

  it.each([
    ['#Q=[S](T)IOZ', 'S', 'TIOZ'],
    ['#Q=[](L)', null, 'L'],
    ['#Q=[j] (t) i o;then clear it', 'J', 'TIO'],
    ['#Q=[]()', null, ''],
    ['Try TIO here', null, ''],
  ])('reads the comment %j', (comment, held, queue) => {
    expect(readFumen(withComment(comment))).toEqual({ field: [], held, queue: queue.split('') })
  })

  it('prefers a quiz to the pieces that answer it', () => {
    const fumen = encoder.encode([{ comment: '#Q=[](T)IO', operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 } }])
    expect(readFumen(fumen).queue).toEqual(['T', 'I', 'O'])
  })

  it('counts a piece once when pages show it falling', () => {
    const page = (y: number, lock: boolean) =>
      ({ operation: { type: 'T', rotation: 'spawn', x: 4, y }, flags: { lock } }) as const
    expect(readFumen(encoder.encode([page(9, false), page(0, true), page(9, false)])).queue).toEqual(['T', 'T'])
  })

  it('clears full rows and leaves out the row below the floor', () => {
    const field = FumenField.create('T_________XXXXXXXXXX_________L', 'XXXXXXXXX_')
    expect(fieldToRows(readFumen(encoder.encode([{ field }])).field)).toEqual(['T.........', '.........L'])
  })

  it.each([
    ['', 'The text is not a fumen.'],
    ['2 0 0 4', 'The text is not a fumen.'],
    ['v115@', 'The fumen is empty: nothing follows “v115@”.'],
    ['https://fumen.zui.jp/?v115@?&x=1', 'The fumen is empty'],
    ['v105@7eAA4G', 'The fumen is of version 105'],
    ['v115@9gI8Ae!8AeI8AeI8KeAgH', '“!” cannot be part of one'],
    ['v115@9gI8AeI8…', '“…” cannot be part of one'],
    ['v115@hello', 'cut short or damaged'],
    ['v115@/////////////', 'cut short or damaged'],
    // Every cell is given a colour below "empty".
    ['v115@vDAgH', 'cut short or damaged'],
    [`v115@${'A'.repeat(MAX_FUMEN_LENGTH)}`, 'more than 20,000 characters'],
  ])('refuses case %#, naming the cause', (text, message) => {
    expect(() => readFumen(text)).toThrow(InputError)
    expect(() => readFumen(text)).toThrow(message)
  })

  it('refuses a page cut at any point', () => {
    for (let length = 'v115@'.length + 1; length < COLOURED.length; length++) {
      expect(() => readFumen(COLOURED.slice(0, length))).toThrow('cut short')
    }
  })
})

describe('writeFieldFumen', () => {
  const rows = ['T.........', 'IOJLSZ.###']
  const state = after(bucketWith({ rows, queue: 'STIOZJLS' }), 'h')

  it('gives the same set-up when pasted', () => {
    const setUp = readFumen(writeFieldFumen(state, 5))
    expect(setUp).toEqual({ field: fieldFromRows(rows), held: 'S', queue: 'TIOZJL'.split('') })
    expect(startBucketAt(variantRules('practice'), setUp, seedRandom(2)).piece?.shape).toBe('T')
  })

  it('gives away no hidden piece', () => {
    expect(readFumen(writeFieldFumen(state, 2)).queue).toEqual(['T', 'I', 'O'])
    expect(readFumen(writeFieldFumen(state, 0)).queue).toEqual(['T'])
    expect(readFumen(writeFieldFumen({ ...state, rules: variantRules('classic') }, 5)).queue).toEqual(['T', 'I'])
  })

  it('writes a game that is over', () => {
    expect(readFumen(writeFieldFumen({ ...state, piece: null }, 2))).toMatchObject({ held: 'S', queue: ['I', 'O'] })
  })

  it('holds 23 rows and refuses 24', () => {
    expect(readFumen(writeFieldFumen(bucketWith({ rows: tower(23) }), 5)).field).toEqual(tower(23))
    expect(() => writeFieldFumen(bucketWith({ rows: tower(24) }), 5)).toThrow('taller than 23 rows')
  })
})

describe('writeGameFumen', () => {
  function playLocks(start: BucketState, count: number) {
    const locks: { before: Field; piece: Piece }[] = []
    for (let state = start; state.piece && locks.length < count;) {
      const step = play(state, tidyMove(state))
      locks.push({ before: state.field, piece: filterEvents(step.events, 'locked')[0]!.piece })
      state = step.state
    }
    return locks
  }

  function expectPages(fumen: string, locks: { before: Field; piece: Piece }[]) {
    const pages = decoder.decode(fumen).map((page) => ({
      rows: page.field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', '#'),
      shape: page.operation?.type,
      cells: new Set(
        page
          .mino()
          .positions()
          .map(({ x, y }) => `${x},${y}`),
      ),
    }))
    expect(pages).toEqual(
      locks.map(({ before, piece }) => ({
        rows: fieldToRows(before).join('\n'),
        shape: piece.shape,
        cells: new Set(pieceCells(piece).map(String)),
      })),
    )
  }

  it.each(['marathon', 'dig'] as const)('shows each piece of a %s game on the field it met', (variant) => {
    const start = bucketMode.start(variantRules(variant), 7)
    const locks = playLocks(start, 80)
    const fumen = writeGameFumen(start.field, locks)
    const rose = locks.some(({ before }) => before[0]?.includes('#') && before[0] !== start.field[0])
    expect(rose).toBe(variant === 'dig')
    expectPages(fumen, locks)
    expect(readFumen(fumen)).toEqual({ field: start.field, held: null, queue: locks.map(({ piece }) => piece.shape) })
  })

  it('places every piece in every facing', () => {
    const locks = PIECE_TYPES.flatMap((shape) =>
      ([0, 1, 2, 3] as Facing[]).map((facing) => ({ before: [], piece: { shape, facing, x: 2, y: 5 } })),
    )
    expectPages(writeGameFumen([], locks), locks)
  })

  it('gives the field alone before the first piece', () => {
    expect(writeGameFumen(Array(4).fill('#########.'), [])).toBe(WELL)
  })

  it('refuses a field or a piece above row 23', () => {
    const piece: Piece = { shape: 'O', facing: 0, x: 0, y: 22 }
    expect(() => writeGameFumen([], [{ before: tower(22), piece }])).toThrow('taller than 23 rows')
    expect(() => writeGameFumen([], [{ before: tower(24), piece: { ...piece, x: 4, y: 0 } }])).toThrow('taller than 23')
  })

  it.each([2000, 100_000])('refuses %d pages that it could not read back', (length) => {
    const lock = { before: tower(3), piece: { shape: 'O', facing: 0, x: 4, y: 0 } } as const
    expect(() => writeGameFumen([], Array(length).fill(lock))).toThrow('too long for a fumen')
  })
})
