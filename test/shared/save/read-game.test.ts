import { describe, expect, it } from 'vitest'
import type { Game } from '../../../src/shared/save/game'
import { setsRecords } from '../../../src/shared/records/summary'
import { InputError } from '../../../src/shared/base/input-error'
import { salvageJson } from '../../../src/shared/save/json'
import { MAX_ACTIONS, MAX_TICKS } from '../../../src/shared/games/limits'
import { NewerFormatError, readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, mergeGame, NOW, playedOn } from '../../support/games'
import { HOSTILE_FILES, withLog } from '../../support/hostile-files'

const BOARD = [
  [0, 1, 0, 1],
  [0, 0, 0, 0],
  [0, 2, 0, 0],
  [0, 0, 0, 0],
]
const file = (mode: unknown, position: unknown, rest: object = {}) =>
  JSON.stringify({ app: 'tilefall', format: 1, mode, position, ...rest })
const merge = (board: unknown, rest?: object) => file('1024', { board }, rest)
const bucket = (position: object, rules?: object) => file('bucket', { field: [], ...position }, { rules })
const read = (text: string) => readGame(text, NOW)

const ZERO_BYTES = 'It holds zero bytes, so it is damaged or is not UTF-8 text.'

function errorFor(text: string): string {
  try {
    read(text)
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
  return 'It opened.'
}

describe('a file typed by hand', () => {
  it('needs only a board, and takes its size from it and its seed from its content', () => {
    const { game, historyLost } = read(merge(BOARD))
    expect(game).toMatchObject({ mode: '1024', origin: 'edited', startedAt: NOW, position: { board: BOARD, score: 0 } })
    expect(game.position.rules).toMatchObject({ size: 4, goal: 1024 })
    expect(historyLost).toBe(false)
    expect(read(merge(BOARD)).game).toEqual(game)
    expect(read(merge(BOARD.toReversed())).game.position.random).not.toEqual(game.position.random)
  })

  it('needs only a field, and may give the queue', () => {
    const { game } = read(bucket({ field: ['###....###', '####.####t'], queue: 'i, o t' }))
    expect(game.position).toMatchObject({ field: ['####.####T', '###....###'], piece: { shape: 'I' } })
    expect((game as Game<'bucket'>).position.queue.slice(0, 2)).toEqual(['O', 'T'])
  })

  it('sets no record with its typed score', () => {
    expect(setsRecords(read(file('1024', { board: BOARD, score: 99_999 })).game)).toBe(false)
  })

  it('may leave 1024 unquoted, and the history null', () => {
    expect(read(file(1024, { board: BOARD }, { history: null }))).toEqual(read(merge(BOARD)))
  })

  it('can still be written and read when play takes its figures past the largest exact number', () => {
    const huge = Number.MAX_SAFE_INTEGER
    const game = read(bucket({ score: huge, keys: huge, ticks: 100 * MAX_TICKS })).game as Game<'bucket'>
    expect(read(writeGame(playedOn(game, [5, 'x']))).game.position).toMatchObject({ score: huge, pieces: 1 })
  })
})

const backwards = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value as object).toReversed()) : value
const withStranger = (_: string, value: unknown) =>
  value?.constructor === Object ? { note: 'mine', ...(value as object) } : value

describe.each([mergeGame(20), bucketGame(6)])('a $mode save', (game: Game) => {
  const text = writeGame(game)

  it.each([
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['no layout', JSON.stringify(JSON.parse(text))],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['its keys in another order', JSON.stringify(JSON.parse(text), backwards)],
    ['unknown keys at every level', JSON.stringify(JSON.parse(text), withStranger)],
    ['a comment and a trailing comma', `// My best\n${text.replace(/\n}\n$/, ',\n}')}`],
  ])('opens the same with %s', (_, variant) => {
    expect(read(variant)).toEqual({ game, historyLost: false })
  })

  it('is called cut short wherever it is cut', () => {
    const errors = new Set<string>()
    for (let length = 1; length < text.trimEnd().length; length++) errors.add(errorFor(text.slice(0, length)))
    expect([...errors]).toEqual(['It is cut short.'])
    expect(errorFor(text.slice(0, 300).padEnd(4096, '\0'))).toBe(ZERO_BYTES)
  })

  it('is salvaged with whole entries only, wherever it is cut', () => {
    const whole = JSON.parse(text)
    for (let length = 0; length <= text.length; length++) {
      for (const [key, value] of Object.entries(salvageJson(`${text.slice(0, length)}\0\0`) ?? {})) {
        expect(value, `${key}, cut at ${length}`).toEqual(whole[key])
      }
    }
    expect(salvageJson(text.slice(0, -10))).toHaveProperty('result')
  })

  it.each([
    ['is no group', 7],
    ['has a bad start', { start: {} }],
    ['has a cursor past its end', { cursor: 999 }],
    ['has a letter that is no action', { log: `${game.history.log}?` }],
    ['is padded with zeros', { log: `000${game.history.log}` }],
  ])('loses only its history when that %s', (_, change) => {
    const data = JSON.parse(text)
    const history = typeof change === 'object' ? { ...data.history, ...change } : change
    expect(read(JSON.stringify({ ...data, history }))).toEqual({
      game: { ...game, history: { start: game.position, cursor: 0, log: '' } },
      historyLost: true,
    })
  })

  it('loses only the detail that is bad', () => {
    const bad = { startedAt: 'the first of March', playedMs: -1, id: '../../elsewhere' }
    const opened = readGame(JSON.stringify({ ...JSON.parse(text), ...bad }), '2030-01-01T00:00:00.000Z').game
    expect(opened).toMatchObject({ startedAt: NOW, playedAt: NOW, history: game.history })
    expect(opened.id).toMatch(/^file-\w+-\w+$/)
  })
})

describe('an error', () => {
  const full = Array.from({ length: 22 }, () => '.#########')
  it.each([
    ['', 'It is empty.'],
    ['\0'.repeat(64), ZERO_BYTES],
    [Array.from(merge(BOARD)).join('\0'), ZERO_BYTES],
    ['{\n\u00a0\u00a0"app": "tilefall"}', 'Line 2 has a special space, such as a no-break space. Use ordinary spaces.'],
    ['{"a":\u00a01}', 'Line 1 has a special space, such as a no-break space. Use ordinary spaces.'],
    [
      '{"a": True}',
      'Line 1 cannot be read: “True” has no quotation marks. Only true, false and null, in small letters, go without.',
    ],
    ['{"a" true}', 'Line 1 cannot be read: a comma, quotation mark or bracket is missing or out of place.'],
    ['Dear diary', 'It is not a Tilefall game.'],
    ['[1, 2]', 'It is not a Tilefall game.'],
    ['null', 'It is not a Tilefall game.'],
    ['{"name": "left-pad"}', 'It is not a Tilefall game.'],
    ['{\n"app": “tilefall”}', 'Line 2 has the wrong kind of quotation mark: use the straight double one (").'],
    ['{"a": 1\n\n"b": 2}', 'Line 3 cannot be read: a comma, quotation mark or bracket is missing or out of place.'],
    [file('chess', {}), '“mode” should be one of 1024, bucket, versus.'],
    [file('1024', undefined), '“position” is missing.'],
    [file('1024', {}), '“board” in “position” is missing.'],
    [file('1024', { board: BOARD, score: -4 }), '“score” in “position” should be a whole number, 0 or more.'],
    [merge(BOARD.with(2, [0, 2, 0, 0, 0])), 'Row 3 has 5 tiles, expected 4.'],
    [
      merge(BOARD.with(1, [0, 3, 0, 0])),
      'Row 2 has 3, which is not a tile. Tiles are powers of two: 1, 2, 4, 8 and so on.',
    ],
    [merge(BOARD.slice(0, 2)), 'The board has 2 rows, but a board has 3 to 8.'],
    [merge(BOARD, { rules: { size: 5 } }), 'The board is 4 wide, but the rules are for one 5 wide.'],
    [bucket({ field: ['###'] }), 'Row 1 of the field has 3 cells, expected 10.'],
    [bucket({ field: ['.........ß'] }), 'Row 1 of the field has “ß”, where a cell is a dot, # or a piece’s letter.'],
    [bucket({ field: ['##########'] }), 'Row 1 of the field is full, so it would have been cleared.'],
    [bucket({ field: full.slice(0, 6), piece: { shape: 'T', x: 4, y: 2 } }), 'The falling piece overlaps the stack.'],
    [bucket({ piece: { shape: 'I', x: 9 } }), 'The falling piece is outside the bucket.'],
    [bucket({ piece: { shape: 'T', spin: 'full' } }), 'The falling piece is marked as a T-spin that it cannot be.'],
    [bucket({ field: full }), 'The stack leaves no room for a piece to enter.'],
    [bucket({ garbage: [3] }), 'It has garbage waiting to rise, but its goal is not to dig.'],
    [bucket({ wonAt: 3 }, { playsOn: false }), 'It is marked as won, and so over, but a piece is still to fall.'],
    [bucket({ ticks: 1e15 }), '“ticks” in “position” should be a whole number from 0 to 2,160,000,000.'],
  ])('gives the cause in a player’s words: %#', (text, cause) => {
    expect(errorFor(text)).toBe(cause)
  })

  it.each([{ format: 3 }, { rules: { revision: 2 } }])('tells a newer file from a damaged one: %j', (newer) => {
    expect(() => read(merge('a board of the future', newer))).toThrow(NewerFormatError)
    expect(errorFor(merge(BOARD, newer))).toBe(
      'It was made by a newer version of Tilefall. Update Tilefall to open it.',
    )
  })
})

describe('the limits', () => {
  it('allow a million actions and no more', () => {
    expect(read(withLog('l'.repeat(MAX_ACTIONS))).game.history.log).toHaveLength(1_000_000)
    expect(errorFor(withLog('l'.repeat(MAX_ACTIONS + 1)))).toBe('Its history is past the limit of a million actions.')
  })

  it('allow a million slides, with the blank after each', () => {
    const history = { start: { board: BOARD }, cursor: MAX_ACTIONS, log: 'L '.repeat(MAX_ACTIONS) }
    expect(read(merge(BOARD, { history })).game.history.cursor).toBe(1_000_000)
  })

  it('allow 100 hours and no more', () => {
    expect(read(withLog('21600000')).historyLost).toBe(false)
    expect(errorFor(withLog('21600000l1'))).toBe('Its history is past the limit of 100 hours of play.')
  })

  it.each(Object.entries(HOSTILE_FILES))('refuse 16 MB of %s', (_, { text, refusal }) => {
    expect(errorFor(text())).toMatch(refusal)
  })
})
