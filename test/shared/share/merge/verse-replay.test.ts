import { expect, test } from 'vitest'
import { History, MERGE_VARIANTS } from '../../../../src/shared/engine'
import { MAX_REPLAY_MOVES, mentionsReplay, readVerseReplay } from '../../../../src/shared/share/merge/verse-replay'
import { encodeReplayMove, sampleReplay } from '../../../support/replays'

const OPENING = `4x4-1_${encodeReplayMove('up', 0, 0)}${encodeReplayMove('up', 0, 3)}`
const FIRST_MOVE = OPENING + encodeReplayMove('left', 1, 2, 4)

test('a replay written out by hand gives its board, score, log and time', () => {
  // Two 2s in the top corners. Left adds a 4 in row 1, column 2 after 1,024 + 12 × 2 ms.
  const { position, history, playedMs } = readVerseReplay('4x4-1_¾ú0¾úM1hC')
  expect(position).toMatchObject({ rules: MERGE_VARIANTS['2048'], score: 4, moves: 1 })
  expect(position.board.join('/')).toBe('4,0,0,0/0,0,4,0/0,0,0,0/0,0,0,0')
  expect([history.log, history.cursor, playedMs]).toEqual(['L(BC) ', 1, 1048])
})

test.each([3, 4, 5, 8])('a game on a board %i wide is read whole, and its log leads to its end', (size) => {
  const { text, end } = sampleReplay(150, size)
  const { position, history } = readVerseReplay(text)
  expect(position).toMatchObject({ board: end.board, score: end.score, moves: end.moves })
  expect(new History('1024', position, history).stateBefore(end.moves)).toEqual(position)
  expect(position.rules.goal).toBe(size === 3 ? 1024 : 2048)
})

test('an unknown time counts as none, and a long pause as half a minute', () => {
  const times = [0x7ff, 6].map((time) => readVerseReplay(OPENING + encodeReplayMove('left', 1, 2, 4, time)).playedMs)
  expect(times).toEqual([0, 30_000])
})

const { text } = sampleReplay(60)

test.each([
  ['a line end', `${text}\r\n`],
  ['a byte order mark and indentation', `\uFEFF  ${text}`],
  ['line breaks', text.replace(/.{72}/g, '$&\n')],
  ['a quotation', text.replace(/.{1,72}/g, '> $&\n')],
  ['a code fence', `\`\`\`\n${text}\n\`\`\``],
  ['quotation marks', `"${text}"`],
  ['words around it', `My best game: ${text} what do you think?`],
  ['a line of words after it', `${text}\nnot bad, is it`],
  ['accents as separate characters', text.normalize('NFD')],
  ['another label', text.replace('-1_', '-ranked_')],
])('a replay reads the same with %s', (_, untidy) => {
  expect(mentionsReplay(untidy)).toBe(true)
  expect(readVerseReplay(untidy)).toEqual(readVerseReplay(text))
})

test('words that only look like a header are not a replay', () => {
  expect(mentionsReplay('my 4x4-board_now\n2 0 0\n0 0 0\n0 0 4')).toBe(false)
})

test.each([
  ['3x4-1_000000', 'The board is 3×4'],
  ['2x2-1_000000', 'The board is 2×2'],
  ['4x4-1_', 'opening tiles'],
  ['4x4-1_000000', 'opening tiles'],
  [`${OPENING}${'.'.repeat(500_000)}0`, 'Move 1 has “.”'],
  ['4x4-1_00!000', 'opening tiles'],
  [FIRST_MOVE + encodeReplayMove('down', 3, 0), 'Move 2 adds a tile in row 4, column 1'],
  [FIRST_MOVE + encodeReplayMove('down', 0, 4), 'Move 2 adds a tile in row 1, column 5'],
  [FIRST_MOVE + encodeReplayMove('down', 0, 0, 8), 'Move 2 adds the tile 8'],
  [OPENING + encodeReplayMove('up', 2, 2), 'Move 1 cannot be played'],
  [`${FIRST_MOVE}0!0`, 'Move 2 has “!”'],
  [`${FIRST_MOVE}00`, 'in the middle of move 2'],
  [text.replace(/[^ -~]/g, '\uFFFD'), 'accented letters'],
  [Buffer.from(text).toString('latin1'), 'accented letters'],
  [OPENING + '000'.repeat(MAX_REPLAY_MOVES + 1), 'up to 200,000 moves'],
])('bad replay %# is refused with its cause', (bad, cause) => {
  expect(() => readVerseReplay(bad)).toThrow(cause)
})
