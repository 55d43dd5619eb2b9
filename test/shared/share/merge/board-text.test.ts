import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '../../../../src/shared/base/input-error'
import { MAX_BOARD_TEXT_LENGTH, readBoardText, writeBoardText } from '../../../../src/shared/share/merge/board-text'
import { anyBoard, seeded } from '../../../support/play'

const BOARD = [
  [0, 2, 0],
  [0, 0, 0],
  [1024, 128, 4],
]
const PLAIN = '0 2 0\n0 0 0\n1024 128 4'

describe('writeBoardText', () => {
  it('aligns the columns', () => {
    expect(writeBoardText(BOARD)).toBe('   .    2    .\n   .    .    .\n1024  128    4\n')
  })

  it('writes what is read back as the same board', () => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        expect(readBoardText(writeBoardText(board))).toEqual(board)
      }),
      seeded(200),
    )
  })
})

describe('readBoardText', () => {
  it.each(
    Object.entries({
      spaces: PLAIN,
      'dots and dashes': '. 2 -\n- - -\n1024 128 4',
      'long dashes and underscores': '— 2 –\n_ · _\n1024 128 4',
      tabs: '\t2\t\n\t\t\n1024\t128\t4\n',
      'tabs that indent and align': '\t0\t\t2\t0\n\t0\t\t0\t0\n\t1024\t128\t4',
      commas: ',2,\n,,\n1024,128,4',
      'commas and tabs': '0,\t2,\t0\n0,\t0,\t0\n1024,\t128,\t4',
      'trailing commas': '0,2,0,\n0,0,0,\n1024,128,4',
      semicolons: ';2;\n;;\n1024;128;4',
      'semicolons that end rows': '0, 2, 0;\n0 0 0;\n1024,128,4;',
      bars: '|2|\n||\n1024|128|4',
      'framed bars': '|  | 2 |  |\n|  |  |  |\n| 1024 | 128 | 4 |',
      'a frame around spaces': '+-------+\n| 0 2 0 |\n| 0 0 0 |\n| 1024 128 4 |\n+-------+',
      'ASCII rules': '+--+--+--+\n|  | 2|  |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|1024|128|4|\n+--+--+--+',
      'rules between rows only': '0 | 2 | 0\n--|---|--\n0 | 0 | 0\n--|---|--\n1024 | 128 | 4',
      'padding rows': '| | | |\n|.|2|.|\n| | | |\n|.|.|.|\n| | | |\n|1024|128|4|\n| | | |',
      'box drawing': '╔══╤══╤══╗\n║  │ 2│  ║\n╟──┼──┼──╢\n║  │  │  ║\n╟──┼──┼──╢\n║1024│128│4║\n╚══╧══╧══╝',
      Markdown: '| | 2 | |\n|---|:-:|--:|\n| | | |\n| 1024 | 128 | 4 |',
      'Markdown with short rules': '|-|2|-|\n|-|-|-|\n|-|-|-|\n|1024|128|4|',
      'Markdown with an empty heading': '| | | |\n|-|-|-|\n| | 2 | |\n| | | |\n| 1024 | 128 | 4 |',
      'Markdown with numbered columns': '| 1 | 2 | 3 |\n|--|--|--|\n| | 2 | |\n| | | |\n| 1024 | 128 | 4 |',
      'a code fence': `\`\`\`text\n${PLAIN}\n\`\`\``,
      JSON: JSON.stringify(BOARD),
      braces: 'int board[3][3] = {\n  {0, 2, 0},\n  {0, 0, 0},\n  {1024, 128, 4},\n};',
      'a printed array': 'array([[   0.    2.    0.]\n [   0.    0.    0.]\n [1024.  128.    4.]])',
      'brackets around cells': '[ ][2][ ]\n[ ] [ ] [ ]\n[1024][128][4]',
      'one line with semicolons': '[0 2 0; 0 0 0; 1024 128 4]',
      'one line with slashes': '0,2,0 / 0,0,0 / 1024,128,4',
      'one line with bars': '. 2 . | . . . | 1024 128 4',
      'one long list': '0, 2, 0, 0, 0, 0, 1024, 128, 4',
      'the title 2048': `2048\n${PLAIN}`,
      'a score above': `Score: 1234\n\n${PLAIN}`,
      'a title as wide as the board': `2048 move 12\n${PLAIN}`,
      'a title with a rule, and a footer': `My game (stuck!)\n=======\n${PLAIN}\nScore: 1,024  Best: 2048`,
      'a padded title': '2048,,\n,2,\n,,\n1024,128,4',
      'a padded title and a gap': 'Score,1234,\n,,\n,2,\n,,\n1024,128,4',
      'empty rows below': ',2,\n,,\n1024,128,4\n,,\n,,',
      'blank lines': `\n\n${PLAIN.replaceAll('\n', '\n \n')}\n\n`,
      'a byte order mark and CRLF': `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}\r\n`,
      'CR alone': PLAIN.replaceAll('\n', '\r'),
      'non-breaking spaces': PLAIN.replaceAll(' ', '\u00A0\u202F'),
      'full-width characters': '０，２，０\n０\u3000０\u3000０\n１０２４｜１２８｜４',
      'quoted cells': '"","2",""\n"","",""\n"1,024","128","4"',
      'thousands between spaces': '0 2 0\n0 0 0\n1,024 128 4',
      'thousands between semicolons': '0;2;0\n0;0;0\n1.024;128;4',
      'thousands between tabs': '0\t2\t0\n0\t0\t0\n1\u00A0024\t128\t4',
    }),
  )('reads %s', (_, text) => {
    expect(readBoardText(text)).toEqual(BOARD)
  })

  it('reads any board with any separator and any mark for an empty cell', () => {
    const layouts = fc.constantFrom(
      ...['\t', ',', ', ', ';', '|', ' | '].map((between) => (cells: string[]) => cells.join(between)),
      (cells: string[]) => `|${cells.join('|')}|`,
      (cells: string[]) => `{${cells.join(', ')}},`,
    )
    const titles = fc.constantFrom('', '2048\n', 'Score: 1234\n\n')
    fc.assert(
      fc.property(anyBoard, layouts, fc.constantFrom('0', '.', '-', ''), titles, (board, layout, empty, title) => {
        const text = board.map((row) => layout(row.map((value) => String(value || empty)))).join('\n')
        expect(readBoardText(title + text)).toEqual(board)
      }),
      seeded(1500),
    )
  })

  it('keeps the empty outer columns of a board with no frame', () => {
    expect(readBoardText('|2||\n|||\n||4|\n|||')).toEqual([
      [0, 2, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 4, 0],
      [0, 0, 0, 0],
    ])
  })

  it('tells tiles of three digits from thousands', () => {
    expect(readBoardText('2,128,256\n4 131,072 512\n1 128 0')).toEqual([
      [2, 128, 256],
      [4, 131072, 512],
      [1, 128, 0],
    ])
  })

  it.each([
    ['0,2,0\n0,0,0\n1,024,128,4', 'Row 3 has “1,024”, which could be one tile or several. Write it as 1024.'],
    ['0,2,0\n16,384,2\n0,0,0', 'Row 2 has “16,384”, which could be one tile or several.'],
    ['2 048 2 0\n0 0 0\n0 0 0', 'Row 1 has “2 048”, which could be one tile or several.'],
    ['Title\n2 0 0 0\n0 0 0 0\n0 0 0 0 2\n0 0 0 0', 'Row 3 has 5 tiles, expected 4.'],
    ['2 0 0 0\n0   4\n0 0 0 0\n0 0 0 0', 'Row 2 has 2 tiles, expected 4.'],
    ['2 0 0 0\n0 0 0 0\n0 0 0 0', 'Row 1 has 4 tiles and the board has 3 rows, but it must be square.'],
    ['2,,4,\n,,,\n2,2,2,', 'Row 1 has 4 tiles and the board has 3 rows'],
    [',,\n,2,\n,,4\n,,', 'Row 1 has 3 tiles and the board has 4 rows'],
    ['2 O 0\n0 0 0\n0 0 0', 'Row 1 has “O” where a number should be.'],
    ['2 0 0\n0 x 0\n0 0 0', 'Row 2 has “x” where a number should be.'],
    ['2 0 0\n0 0 0\nx 0 x', 'Row 3 has “x” where a number should be.'],
    ['2 x 0\nx 0 0\n0 0 x', 'Row 1 has “x” where a number should be.'],
    ['2 0 0\n0 0 0\n0 0 0\n0 x 4', 'the board has 4 rows'],
    ['2 0 0\n0 -2 0\n0 0 0', 'Row 2 has “-2”'],
    ['2 0 0\n0 0 0\n0 0 12', 'Row 3 has 12, which is not a tile.'],
    ['2 0 0\n0 0 0\n0 0 2147483648', 'Row 3 has 2147483648, but the largest tile is'],
    ['2 0\n0 2', 'The board has 2 rows'],
    ['2 0 0 4', 'The board has 1 row'],
    ['. . .\n. . .\n. . .', 'The board is empty.'],
    ['', 'The text holds no board.'],
    ['See you at noon', 'The text holds no board.'],
    ['v115@9gI8AeI8AeI8AeI8KeAgH', 'The text holds no board.'],
  ])('refuses %j', (text, message) => {
    expect(() => readBoardText(text)).toThrow(InputError)
    expect(() => readBoardText(text)).toThrow(message)
  })

  it('reads up to its limit and no further', () => {
    expect(readBoardText(PLAIN.padEnd(MAX_BOARD_TEXT_LENGTH))).toEqual(BOARD)
    expect(() => readBoardText(PLAIN.padEnd(MAX_BOARD_TEXT_LENGTH + 1))).toThrow('more than 10,000 characters')
  })

  it('refuses a jumble without a tile, and never crashes on it', () => {
    const jumble = fc.string({
      unit: fc.constantFrom(...'03x.-,;|/\t\n\n []{}"+─'.split('')),
      maxLength: 60,
      size: 'max',
    })
    fc.assert(
      fc.property(jumble, (text) => {
        expect(() => readBoardText(text)).toThrow(InputError)
      }),
      seeded(2000),
    )
  })
})
