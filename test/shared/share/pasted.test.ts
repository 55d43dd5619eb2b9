import { encoder, Field as FumenField } from 'tetris-fumen'
import { describe, expect, it } from 'vitest'
import { findRoutes, routeActions } from '../../../src/shared/ai/bucket/routes'
import { bucketView } from '../../../src/shared/ai/bucket/view'
import { InputError } from '../../../src/shared/base/input-error'
import { bucketMode, type BucketState, fieldToRows, seedRandom, startBucketAt } from '../../../src/shared/engine'
import { writeGame } from '../../../src/shared/save/write-game'
import { readFumenPages, readFumenPosition } from '../../../src/shared/share/bucket/fumen'
import { readGameCode } from '../../../src/shared/share/codes/game-code'
import { readPasted } from '../../../src/shared/share/pasted'
import { mergeGame } from '../../support/games'
import { variantRules } from '../../support/play'

const readFumen = (text: string) => readFumenPosition(readFumenPages(text))

const SOLVED = 'v115@9gh0R4F8g0R4G8BtH8g0BtG8JeAgWDA6vzBA'
const WELL = 'v115@9gE8DeG8CeH8BeG8CeA8JeAgH'
const PAGES = 'v115@vhGRQYHAvItJEJmhCAUGJKJJvMJTNJGBJFKYPAUEzP?EJG98AQmqhECDdCA'
const WITH_PLUS = encoder.encode([{ operation: { type: 'J', rotation: 'left', x: 5, y: 2 } }, {}])
const drawing = (rows: string[], page = {}) => ({ field: FumenField.create(rows.join('')), ...page })
const encodeRows = (...rows: string[]) => encoder.encode([drawing(rows)])

describe('a fumen', () => {
  const forms: ((fumen: string) => string)[] = [
    ...['D', 'd', 'm', 'V'].map((letter) => (fumen: string) => `https://fumen.zui.jp/?${letter}${fumen.slice(1)}`),
    (fumen) => `${fumen} try this one`,
    (fumen) => `${fumen} lol`,
    (fumen) => `[12:01] ann: is this a PC? ${fumen}\n[12:02] bob: yes, mail david115@example.org`,
    (fumen) => `${fumen}!`,
    (fumen) => `[PC 100%](https://example.org/?d=${encodeURIComponent(fumen)})`,
    (fumen) => `${fumen}? I think so`,
    (fumen) => `これ${fumen}です`,
    (fumen) => `||**${fumen}**||`,
    (fumen) => `\`\`\`text\n${fumen}\n\`\`\``,
    (fumen) => `<https://harddrop.com/fumen/?${fumen}|harddrop.com/fumen/?${fumen.slice(0, 12)}…>`,
    (fumen) => `[${fumen.slice(0, 14)}...](https://fumen.zui.jp/?${fumen})`,
    (fumen) => `https://example.org/view/${fumen}/`,
    (fumen) => `https://example.org/out?url=${encodeURIComponent(encodeURIComponent(encodeURIComponent(fumen)))}&h=1`,
    (fumen) => `${fumen.replace(/.{12}/g, '$&\r\n> ')}\r\n> nice one`,
    (fumen) => fumen.replace(/.{12}/g, '$& '),
    (fumen) => fumen.replace(/.{7}/g, '$&\u200B\u00AD'),
    (fumen) => `${fumen.replaceAll('+', ' ')} and so on`,
    (fumen) => fumen.replaceAll('+', '&#43;').replaceAll('/', '\\/').replace('@', '＠'),
  ]

  it.each([WELL, PAGES, SOLVED, WITH_PLUS])('%s is found however it travelled', (fumen) => {
    for (const form of forms)
      expect(readPasted(form(fumen)).uses, form(fumen)).toContainEqual({ as: 'position', setUp: readFumen(fumen) })
  })

  it('is refused when cut anywhere, even between pages', () => {
    for (let length = 6; length < PAGES.length; length++) {
      expect(() => readPasted(PAGES.slice(0, length))).toThrow('cut short')
    }
  })
})

describe('a solved perfect clear', () => {
  /** By the coach's routes and the engine, which share nothing with the search for the order. */
  function canClear(state: BucketState, shapes: number): boolean {
    if (shapes === 0) return state.field.length === 0
    const height = (state.field.join('').replaceAll('.', '').length + 4 * shapes) / 10
    return findRoutes(bucketView(state), { hold: false }).some((route) => {
      const next = routeActions(bucketView(state), route).reduce(
        (now, action) => bucketMode.step(now, action).state,
        state,
      )
      return next.field.length + next.lines - state.lines <= height && canClear(next, shapes - 1)
    })
  }

  it('gives its grey cells, and its pieces in an order that clears them', () => {
    const setUp = readFumen(SOLVED)
    expect(fieldToRows(setUp.field)).toEqual(['....######', '...#######', '..########', '...#######'])
    expect(setUp).toMatchObject({ isPuzzle: true, held: null })
    expect(setUp.queue.toSorted()).toEqual(['J', 'S', 'Z'])
    expect(canClear(startBucketAt(variantRules('practice'), setUp, seedRandom(1)), 3)).toBe(true)
  })

  it('tells apart pieces of one colour that touch, with no grey at all', () => {
    expect(readFumen(encodeRows('IIIIIIIIOO', 'IIIIIIIIOO'))).toEqual({
      field: [],
      held: null,
      queue: 'IIOII'.split(''),
      isPuzzle: true,
    })
  })

  it('plays a higher piece first where that opens the way to a lower one', () => {
    expect(readFumen(encodeRows('XXXXXXIIII', 'OOXXXXXXXX', 'OOXXXXXXXX')).queue).toEqual(['I', 'O'])
  })

  it('finds an order that needs a spin', () => {
    expect(readFumen(encodeRows('XXXXOOXXXX', 'XXXXOOXXXX', 'XXXTTTXXXX', 'XXXXTXXXXX')).queue).toEqual(['T', 'O'])
  })

  it('finds the order of ten pieces where most beginnings lead nowhere', () => {
    const { queue } = readFumen(encodeRows('TIIIISSTTT', 'TTLLSSOOTT', 'TLLLSSOOTT', 'LLLSSIIIIT'))
    expect(queue.toSorted().join('')).toBe('IILLOSSTTT')
  })

  it('may be the first of a list of solutions, with or without a grey page in front', () => {
    const solutions = [drawing(['XXXXXXOOOO', 'XXXXXXOOOO']), drawing(['XXXXXXIIII', 'XXXXXXIIII'])]
    const position = { field: ['######....', '######....'], held: null, queue: ['O', 'O'], isPuzzle: true }
    expect(readFumen(encoder.encode(solutions))).toEqual(position)
    expect(readFumen(encoder.encode([drawing(['XXXXXX____', 'XXXXXX____']), ...solutions]))).toEqual(position)
    expect(readFumen(encoder.encode([drawing(['IIII______']), ...solutions])).field).toEqual(['IIII......'])
  })

  it('is a drawing like any other with a quiz, a piece or a gap, and its cleared rows are told', () => {
    const rows = ['IIIIXXXXXX']
    const operation = { type: 'T', rotation: 'spawn', x: 4, y: 1 }
    for (const pages of [
      [drawing(rows, { comment: '#Q=[](T)' })],
      [drawing(rows, { operation })],
      [drawing(['X_________', ...rows])],
      [drawing(['XXXXXXXXXX'])],
    ]) {
      const { isPuzzle, rowsCleared } = readFumen(encoder.encode(pages))
      expect([isPuzzle, rowsCleared]).toEqual([undefined, 1])
    }
    expect(readFumen(encodeRows(...rows, 'XXXXXXXXXX'))).toMatchObject({ isPuzzle: true, rowsCleared: 1, queue: ['I'] })
  })
})

describe('a board', () => {
  const BOARD = [
    [16384, 8192, 4096, 2],
    [2048, 1024, 512, 2],
    [256, 128, 64, 2],
    [2, 2, 2, 0],
  ]
  const lines = BOARD.map((row) => row.join(' '))
  const cells = BOARD.map((_, x) => BOARD.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)))

  it.each([
    'EDC1BA9187611110',
    ' 0xedc1ba9187611110ULL\r\n',
    'EDC1 BA91 8761 1110',
    'edc1\nba91\n8761\n1110',
    '0xEDC1_BA91_8761_1110',
    'at move 812, is left best in `EDC1BA9187611110`?',
    'https://example.org/trainer?board=edc1ba9187611110&goal=2048',
    `\`\`\`text\n${lines.join('\n')}\n\`\`\``,
    `\`\`\`${lines.join('\n')}\`\`\``,
    `look:\n${lines.map((line) => `> ${line}`).join('\n')}`,
    `${lines.join('\n')}\n0x0111167819ab1cde`,
    `##########\n${lines.join('\n')}\n##########`,
    `array([${BOARD.map((row) => `[${row.join(', ')}]`).join(',\n       ')}], dtype=int32)`,
    BOARD.map((row) => row.map((tile) => tile.toExponential(4).replace('+', '+0')).join(' ')).join('\n'),
    JSON.stringify(BOARD).replace(',0]', ',null]'),
    `'${JSON.stringify({ grid: { size: 4, cells }, score: 8, over: false })}'`,
  ])('is read from %j', (text) => {
    expect(readPasted(text)).toMatchObject({ board: BOARD })
  })

  it('gets back the zeros that a printed number has lost', () => {
    expect(readPasted('0x1002a')).toMatchObject({
      board: [
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 0, 0, 2],
        [0, 0, 4, 1024],
      ],
    })
  })
})

it.each(['4\nXXXX____XX\nXXXXT__XXX\n\n#Q=[S](T)I', '|####....##|\r\n|####t..###|\r\n#Q=[S](T)I'])(
  'reads the field %j',
  (text) => {
    const setUp = { field: ['####T..###', '####....##'], held: 'S', queue: ['T', 'I'] }
    expect(readPasted(text)).toEqual({ kind: 'set-up', setUp })
  },
)

it.each(['103NQ-K8N1X', 'beat 12 000 in this first-class game: `103nq–k8n1x`, never-never!'])(
  'finds the code in %j',
  (text) => {
    expect(readPasted(text)).toEqual({ kind: 'code', deal: readGameCode('103NQK8N1X') })
    expect(readGameCode(text)).toEqual(readGameCode('103NQK8N1X'))
  },
)

describe('the text of a save', () => {
  it('gives its board, and not the one that its history starts from', () => {
    const game = mergeGame(20)
    expect(readPasted(`mine:\n\`\`\`json\n${writeGame(game)}\`\`\``)).toEqual({
      kind: 'table',
      board: game.position.board,
    })
  })

  it('gives its field with the held and coming pieces', () => {
    const position = { field: ['###....###', '####.#####'], held: 'S', queue: 'TIOLJZST' }
    expect(readPasted(JSON.stringify({ app: 'Tilefall', format: 1, mode: 'bucket', position }))).toEqual({
      kind: 'set-up',
      setUp: { field: ['####.#####', '###....###'], held: 'S', queue: ['T', 'I', 'O', 'L', 'J', 'Z', 'S', 'T'] },
    })
  })
})

it.each([
  [writeGame(mergeGame(20)).slice(0, 300), 'cut short'],
  [`${WELL} or ${PAGES}`, 'more than one position'],
  ['EDC1BA9187611110 EDC1BA9187611101', 'more than one position'],
  ['2000\n0400\n0000\n0008', 'could be tiles or exponents'],
  ['EDC1BA918761111', 'has 15 hexadecimal digits'],
  ['0000000000000000', 'The board is empty'],
  ['1024 2048 4096 8192', 'The board has 1 row'],
  ['##########\n2 0 0\n0 3 0\n0 0 0\n##########', 'Row 2 has 3'],
  [encodeRows('TTTXXXXXXX'), '3 cells are coloured as T'],
  [encodeRows('TTTTXXXXXX'), 'no order was found'],
  [encodeRows('XXXXXXXXXX', 'XXXXXXXXOO', 'XXXXXXXXOO', 'SSSSXXXXXX'), 'no order was found'],
  [encodeRows(...Array(19).fill('IIIIIIIIOO'), 'SSSSIIIIOO'), 'no order was found'],
  ['XXXX____XX\nXXXX___XX\nXXXX_XXXXX', 'The row “XXXX___XX” is not ten cells'],
  ['XXXX____XX\nXXXX_0_XXX', 'The row “XXXX_0_XXX” is not ten cells'],
  ['{"grid":{"size":4,"cells":[[null', 'cut short or damaged'],
  ['103NQ-K8N1Y', 'mistyped'],
  ['https://tinyurl.com/2p8x4k2m', 'The link holds no position itself'],
  ['Write to david115@example.org', 'holds no board, fumen or game code'],
  [' \n', 'holds no text'],
  ['2 '.repeat(1_000_000), 'too long'],
])('refuses case %#, naming the cause', (text, message) => {
  expect(() => readPasted(text)).toThrow(InputError)
  expect(() => readPasted(text)).toThrow(message)
})
