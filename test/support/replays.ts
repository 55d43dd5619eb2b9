// Games of our own, written as other programs write theirs: 2048verse replays and fumens.

import { replayTurns } from '../../src/shared/ai/moves'
import {
  ACTION_BY_DIRECTION,
  DIRECTIONS,
  History,
  MERGE_VARIANTS,
  mergeMode,
  type MergeState,
} from '../../src/shared/engine'
import { BUCKET_GAME } from '../../src/shared/games/bucket'
import type { Game } from '../../src/shared/save/game'
import { writeFumenGame } from '../../src/shared/share/bucket/fumen-game'
import { type ImportedGame, placeImport } from '../../src/shared/share/imported-game'
import { readPasted } from '../../src/shared/share/pasted'
import { NOW } from './games'

const ACCENTED = 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ'
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${ACCENTED}¤¾`
const SLIDE_BITS = { up: 0, down: 1, left: 2, right: 3 }

/** `time` is the entry's top 11 bits. By default the move took 200 ms. */
export function encodeReplayMove(
  direction: keyof typeof SLIDE_BITS,
  row: number,
  column: number,
  value = 2,
  time = 200 * 8,
) {
  const bits = SLIDE_BITS[direction] + 4 * Math.log2(value / 2) + 16 * column + 128 * row + 1024 * time
  return [bits >> 14, (bits >> 7) & 127, bits & 127].map((digit) => DIGITS[digit]).join('')
}

/** A game that slides each way in turn, with the state that it reaches. */
export function sampleReplay(moves: number, size = 4, seed = 1): { text: string; end: MergeState } {
  let end: MergeState = mergeMode.start({ ...MERGE_VARIANTS['2048'], size }, seed)
  const entries = end.board.flatMap((cells, row) =>
    cells.flatMap((value, column) => (value ? encodeReplayMove('up', row, column, value) : [])),
  )
  for (let tries = 0; end.moves < moves && !mergeMode.standing(end).over; tries++) {
    const direction = DIRECTIONS[[0, 3, 1, 2][tries % 4]!]!
    const { state, events } = mergeMode.step(end, ACTION_BY_DIRECTION[direction])
    for (const tile of events)
      if (tile.type === 'spawned') entries.push(encodeReplayMove(direction, ...tile.at, tile.value))
    end = state
  }
  return { text: `${size}x${size}-1_${entries.join('')}`, end }
}

export function gameFumen({ position, history }: Game<'bucket'>): string {
  return writeFumenGame(history.start, [...replayTurns(BUCKET_GAME, new History('bucket', position, history))])
}

export function readImport(text: string): ImportedGame {
  const pasted = readPasted(text)
  const game =
    pasted.kind === 'fumen' ? pasted.uses.find((use) => use.as === 'game')?.game : 'game' in pasted && pasted.game
  if (!game) throw new Error('The text holds no game')
  return game
}

/** The game as it is stored when it is imported into an empty library. */
export async function importText(text: string): Promise<Game> {
  return (await placeImport(readImport(text), { ids: [], load: async () => null }, NOW)).game
}
