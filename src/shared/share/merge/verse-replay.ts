// Reads a replay of 2048verse (a .vrs file). It starts "4x4-1_". Each entry after that is three digits in base 128,
// and holds a slide, the tile that appeared, and the time taken. The first two entries only place the opening tiles.

import { InputError } from '../../base/input-error'
import {
  type Direction,
  MERGE_VARIANTS,
  mergeMode,
  type MergeState,
  scriptSlide,
  seedFromText,
  seedRandom,
  slide,
  startMergeAt,
  type Tile,
  TURN_END,
} from '../../engine'
import { LONGEST_COUNTED_GAP_MS, MAX_ACTIONS } from '../../games/limits'
import { largestPossible } from '../../games/merge'
import { cleanText } from '../clean-text'
import type { ImportedGame } from '../imported-game'
import { checkBoardDimensions } from './board-exports'

const DIGITS = [
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
  String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 0xc0 + index)),
  '¤¾',
].join('')
const ENTRY_LENGTH = 3
const OPENING_TILES = 2
const LARGER_TILE = 4
const HEADER = /(?<![\p{L}\d/])(\d{1,2})x(\d{1,2})-[^\s_]{0,40}_/u
const LONGER_THAN_A_WORD = /^\S{25}/
/** How far into a text the header is looked for. */
const HEADER_RANGE = 1000
/** A blank line, or words: several on a line, or one after a space. */
const END_OF_REPLAY = /\n ?\n|\s\S{1,24} \S| \S{1,24}$/

const SLIDES: readonly Direction[] = ['up', 'down', 'left', 'right']
const TIME_STEPS = [1, 3, 12, 48, 192, 768, 3072, 12_288]
const TIME_OFFSETS = [0, 256, 1024, 4096, 16_384, 65_536, 266_734, 1_053_166]
const UNKNOWN_TIME = 0x7ff

/** A move takes five characters of the log, and each counts as an action. */
export const MAX_REPLAY_MOVES = MAX_ACTIONS / 5
/** Leaves room for line breaks. */
const MAX_REPLAY_LENGTH = 2 * ENTRY_LENGTH * MAX_REPLAY_MOVES

interface ReplayMove {
  readonly direction: Direction
  readonly tile: Tile
  readonly ms: number
}

/** After other words, a header counts only if digits follow it: "my 4x4-board_now" is not a replay. */
export function mentionsReplay(text: string): boolean {
  const [before = '', rows, , after = ''] = text.slice(0, HEADER_RANGE).split(HEADER)
  return rows !== undefined && (!/\p{L}/u.test(before) || LONGER_THAN_A_WORD.test(after))
}

/** The digits after the header, joined if they were broken over lines. */
function extractDigits(rest: string): string {
  const [digits] = cleanText(rest).trim().split(END_OF_REPLAY, 1)
  // Some systems store an accented letter as two characters.
  return digits!
    .normalize('NFC')
    .replace(/\s/g, '')
    .replace(/["'”.]{1,3}$/, '')
}

/** `move` counts from 1, and is 0 for an opening tile. */
function decodeMove(digits: string, move: number): ReplayMove {
  let bits = 0
  for (const character of digits) {
    const digit = DIGITS.indexOf(character)
    if (digit < 0 && character > '~') throw new InputError('replay-encoding')
    if (digit < 0) throw new InputError(move > 0 ? 'replay-character' : 'replay-opening', { move, character })
    bits = bits * DIGITS.length + digit
  }
  if (digits.length < ENTRY_LENGTH) throw new InputError('replay-cut-short', { move })
  const [scale, steps] = [(bits >> 10) & 7, bits >> 13]
  return {
    direction: SLIDES[bits & 3]!,
    tile: { value: 2 << ((bits >> 2) & 3), at: [(bits >> 7) & 7, (bits >> 4) & 7] },
    ms: bits >> 10 === UNKNOWN_TIME ? 0 : TIME_OFFSETS[scale]! + TIME_STEPS[scale]! * steps,
  }
}

/** Says why the engine did not play an entry. */
function explainBadMove({ board }: MergeState, { direction, tile }: ReplayMove, move: number): InputError {
  if (!slide(board, direction).moved) return new InputError('replay-blocked', { move })
  return new InputError('replay-tile-cell', { move, row: tile.at[0] + 1, column: tile.at[1] + 1 })
}

function readOpening(size: number, digits: string): MergeState {
  const board = Array.from({ length: size }, () => Array.from({ length: size }, () => 0))
  for (let index = 0; index < OPENING_TILES; index++) {
    const entry = digits.slice(index * ENTRY_LENGTH, (index + 1) * ENTRY_LENGTH)
    if (entry.length < ENTRY_LENGTH) throw new InputError('replay-opening')
    const { value, at } = decodeMove(entry, 0).tile
    if (value > LARGER_TILE || board[at[0]]?.[at[1]] !== 0) throw new InputError('replay-opening')
    board[at[0]]![at[1]] = value
  }
  const rules = { ...MERGE_VARIANTS['2048'], size }
  const goal = Math.min(rules.goal, largestPossible(rules))
  return startMergeAt({ ...rules, goal }, board, seedRandom(seedFromText(digits)))
}

export function readVerseReplay(text: string): ImportedGame<'1024'> {
  if (text.length > MAX_REPLAY_LENGTH) throw new InputError('replay-too-long', { limit: MAX_REPLAY_MOVES })
  const header = HEADER.exec(text)
  if (!header) throw new InputError('no-replay')
  const [rows, columns] = [Number(header[1]), Number(header[2])]
  checkBoardDimensions(rows, columns)
  const digits = extractDigits(text.slice(header.index + header[0].length))
  const moves = Math.ceil(digits.length / ENTRY_LENGTH) - OPENING_TILES
  if (moves > MAX_REPLAY_MOVES) throw new InputError('replay-too-long', { limit: MAX_REPLAY_MOVES })

  const start = readOpening(rows, digits)
  let position = start
  let log = ''
  let playedMs = 0
  for (let move = 1; move <= moves; move++) {
    const at = (move + OPENING_TILES - 1) * ENTRY_LENGTH
    const entry = decodeMove(digits.slice(at, at + ENTRY_LENGTH), move)
    if (entry.tile.value > LARGER_TILE) throw new InputError('replay-tile-value', { move, value: entry.tile.value })
    const action = scriptSlide(start.rules, entry.direction, entry.tile)
    const { state } = mergeMode.step(position, action)
    if (state === position) throw explainBadMove(position, entry, move)
    position = state
    log += action + TURN_END
    playedMs += Math.min(entry.ms, LONGEST_COUNTED_GAP_MS)
  }
  return { mode: '1024', position, history: { start, cursor: moves, log }, playedMs }
}
