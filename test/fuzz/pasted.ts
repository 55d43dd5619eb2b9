// Mutated text from the clipboard is refused, or gives a game that can be played or a drill that can be solved.

import { ok } from 'node:assert/strict'
import { decoder, encoder, Field } from 'tetris-fumen'
import {
  BUCKET_VARIANTS,
  MERGE_VARIANTS,
  type Rng,
  seedRandom,
  startBucketAt,
  startMergeAt,
} from '../../src/shared/engine'
import { checkPlayable as checkBoardPlayable } from '../../src/shared/games/merge/position'
import { dealOpener } from '../../src/shared/learn/drills/deal'
import { createExercise } from '../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../src/shared/learn/drills/load'
import type { Opener } from '../../src/shared/learn/drills/opener'
import { findSolution } from '../../src/shared/learn/exercise'
import { beginGame, type Game } from '../../src/shared/save/game'
import { readGame } from '../../src/shared/save/read-game'
import { writeGame } from '../../src/shared/save/write-game'
import { writeFieldFumen } from '../../src/shared/share/bucket/fumen'
import { writeGameCode } from '../../src/shared/share/codes/game-code'
import type { ImportedGame } from '../../src/shared/share/imported-game'
import { writeBoardText } from '../../src/shared/share/merge/board-text'
import { type Pasted, readPasted } from '../../src/shared/share/pasted'
import { bucketGame, dealt, mergeGame, NOW, replays } from '../support/games'
import { gameFumen, sampleReplay } from '../support/replays'
import type { Fuzzer } from './fuzzer'
import { mutateText, pick } from './mutations'
import { checkPlayable } from './saves'

const FUMEN_DIGITS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/')
const EDITED = { id: 'pasted-game', origin: 'edited', startedAt: NOW, seed: null } as const
const SOLVED_PERFECT_CLEAR = 'v115@9gh0R4F8g0R4G8BtH8g0BtG8JeAgWDA6vzBA'

/** One digit for another keeps a fumen in shape, so that it gets past the decoder. */
function mutate(text: string, rng: Rng): string {
  const at = rng.below(text.length)
  return rng.below(2) ? mutateText(text, rng) : text.slice(0, at) + pick(rng, FUMEN_DIGITS) + text.slice(at + 1)
}

function toGame({ mode, position, ...played }: ImportedGame): Game {
  const game = { ...beginGame(mode, position, { ...EDITED, origin: 'imported' }), ...played }
  ok(replays(game), 'the imported log leads to its position')
  return game
}

function gameFrom(pasted: Pasted): Game | undefined {
  if (pasted.kind === 'game') return toGame(pasted.game)
  if (pasted.kind === 'fumen') {
    const game = pasted.uses.find((use) => use.as === 'game')?.game
    const { setUp } = pasted.uses.find((use) => use.as === 'position')!
    return game ? toGame(game) : gameFrom({ kind: 'set-up', setUp })
  }
  if (pasted.kind === 'code') return dealt(pasted.deal.mode, pasted.deal.rules, { seed: pasted.deal.seed })
  if (pasted.kind === 'set-up') {
    const position = startBucketAt(BUCKET_VARIANTS.practice, pasted.setUp, seedRandom(1))
    return position.piece ? beginGame('bucket', position, EDITED) : undefined
  }
  const rules = { ...MERGE_VARIANTS['1024'], size: pasted.board.length }
  return beginGame('1024', startMergeAt(rules, checkBoardPlayable(pasted.board), seedRandom(1)), EDITED)
}

const digGame = bucketGame(12, {}, BUCKET_VARIANTS.dig)
const { board } = mergeGame(60).position
const columns = board.map((row) => row.map((value) => (value ? { value: 2 * value } : null)))

export const PASTED_POSITIONS: Fuzzer<Game> = {
  samples: [
    writeBoardText(board),
    JSON.stringify(board),
    JSON.stringify({ grid: { size: 4, cells: columns }, score: 0 }),
    'EDC1BA9187611110',
    'my board is 0x0000001001231246ULL, help',
    'https://2048verse.com/p/100210431',
    '3 3\n2 0 0\n4 2 0\n16 8 2\n60\n',
    '32k 16k 8\n0 2 0\n0 0 4',
    sampleReplay(12, 3).text,
    gameFumen(digGame),
    '###....###\n####.#####',
    writeFieldFumen(bucketGame(9).position, 5),
    SOLVED_PERFECT_CLEAR,
    'try https://example.org/?D115@9gE8DeG8CeH8BeG8CeA8JeAgH and tell me',
    `Beat this: ${writeGameCode({ mode: 'bucket', rules: BUCKET_VARIANTS.sprint, seed: 7 })}`,
    `${writeGameCode({ mode: '1024', rules: MERGE_VARIANTS['1024'], seed: 7 })}`,
  ],
  mutate,
  read: (text) => gameFrom(readPasted(text)),
  use: (game, rng) => checkPlayable(readGame(writeGame(game), NOW).game, rng),
}

const drawn = ['___IIII___', '____OO________OO_______XXXX___'].map((cells) => ({ field: Field.create(cells) }))
const played = [
  { operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } },
  { operation: { type: 'T', rotation: 'spawn', x: 5, y: 0 } },
  { operation: { type: 'L', rotation: 'spawn', x: 8, y: 0 } },
] as const

/** A slip made in a fumen editor: one cell is painted or rubbed out, from some page on. */
function repaint(fumen: string, rng: Rng): string {
  const pages = decoder.decode(fumen)
  const [from, x, y] = [rng.below(pages.length), rng.below(10), rng.below(4)]
  const paint = pick(rng, Array.from('__XXXXIOTSZJL'))
  return encoder.encode(
    pages.map(({ field, operation }, at) => {
      if (at >= from) field.set(x, y, paint)
      return { field, operation }
    }),
  )
}

export const PASTED_DRILLS: Fuzzer<Opener> = {
  samples: [encoder.encode(drawn), encoder.encode([...played]), SOLVED_PERFECT_CLEAR],
  mutate: (fumen, rng) => (rng.below(2) ? mutate : repaint)(fumen, rng),
  read: (fumen) => loadOpener({ fumen }),
  use: (opener) => ok(findSolution(createExercise(dealOpener(opener, 1))), 'the drill can be solved'),
}
