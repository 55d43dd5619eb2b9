import { expect, test } from 'vitest'
import { readPasted } from '../../../../src/shared/share/pasted'

const rows = (text: string) => text.split('/').map((row) => row.split(' ').map(Number))

test.each([
  'https://2048verse.com/p/100210431',
  'www.2048Verse.com/p/100210431/?x=1',
  'Help! https://2048verse.com/p/100210431.',
  '[2048verse.com/p/1002…](https://2048verse.com/p/100210431)',
  'https://example.org/?to=https%3A%2F%2F2048verse.com%2Fp%2F100210431',
])('the link %s is a 3×3 board', (text) => {
  expect(readPasted(text)).toEqual({ kind: 'verse-link', board: rows('2 0 0/4 2 0/16 8 2') })
})

test('a link’s exponents go on past f', () => {
  expect(readPasted('https://2048verse.com/p/hGfa000000000001').board[0]).toEqual([131072, 65536, 32768, 1024])
})

test.each(['3 3\n2 0 0\n4 2 0\n16 8 2\n60\n', '\uFEFF3 3 \r\n2 0 0\r\n4\t2 0\r\n16  8 2\r\n\r\n60'])(
  'GNOME 2048’s saved game %# keeps its score',
  (text) => {
    expect(readPasted(text)).toEqual({ kind: 'web-state', board: rows('2 0 0/4 2 0/16 8 2'), score: 60 })
  },
)

test('GNOME 2048’s saved game may have no score', () => {
  expect(readPasted('3 3\n2 0 0\n4 2 0\n16 8 2')).toMatchObject({ kind: 'web-state', score: 0 })
})

test('large tiles may be written in thousands', () => {
  expect(readPasted('131k 65k 64K 32k\n1k 2k 8k 16k\n0 0 0 0\n0 0 0 2').board.slice(0, 2)).toEqual(
    rows('131072 65536 65536 32768/1024 2048 8192 16384'),
  )
})

test.each([
  ['https://2048verse.com/p/100210431000', 'has 12 cells'],
  ['https://2048verse.com/p/z00000000', 'the largest tile is'],
  ['https://2048verse.com/p/000000000', 'The board is empty'],
  ['2048verse.com/p/100210431 or 2048verse.com/p/200210431', 'more than one position'],
  ['3 5\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 2\n0\n', 'The board is 3×5'],
  ['4 4\n2 0 0\n0 0 0\n0 0 2\n0\n', 'cut short or damaged'],
  ['3 3\n2 0 0\n0 3 0\n0 0 2\n0\n', 'Row 2 has 3'],
  ['4 4\n2 0 0 0\n0 0 0 0\n0 0 0 2', 'Row 1 has 2 tiles'],
  ['17k 0 0\n0 0 0\n0 0 2', '“17k”'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readPasted(text)).toThrow(cause)
})
