// A bucket game as `--ask` and the folder of stackers give it: a list of turns, each with its field and its placement.

import * as v from 'valibot'
import type { PlayedPiece } from '../../src/shared/ai/bucket'
import { NEWCOMER, PIECES_REMEMBERED } from '../../src/shared/ai/bucket/person'
import { garbageBetween } from '../../src/shared/ai/bucket/review/hindsight'
import { bucketView } from '../../src/shared/ai/bucket/view'
import {
  blankBucket,
  BUCKET_VARIANTS,
  type BucketRules,
  bucketRulesAt,
  clearFullRows,
  detectSpin,
  findSpawnedPiece,
  type Field,
  fieldFromRows,
  fits,
  HEIGHT,
  isResting,
  type Piece,
  PIECE_TYPES,
  pieceCells,
  pieceOffsets,
  type Placement,
  scoreClear,
  seedRandom,
  spawnPosition,
  type Spin,
  startFalling,
  type Streaks,
  withPiece,
} from '../../src/shared/engine'
import { findPlacements } from '../../src/shared/engine/placements'
import { read } from './read'

const RULES = {
  versus: bucketRulesAt(0, { name: '', computer: null, handicap: 0 }),
  sprint: BUCKET_VARIANTS.sprint,
  marathon: BUCKET_VARIANTS.marathon,
} satisfies Record<string, BucketRules>

export const BUCKET_QUESTION_VARIANTS = Object.keys(RULES) as (keyof typeof RULES)[]
const MOST_TURNS = 10_000

const PIECE = v.picklist(PIECE_TYPES, `must be one of ${PIECE_TYPES.join(', ')}`)
const COUNT_PROBLEM = 'must be a whole number, 0 or more'
const COUNT = v.pipe(v.number(COUNT_PROBLEM), v.integer(COUNT_PROBLEM), v.minValue(0, COUNT_PROBLEM))
const text = (pattern: RegExp, problem: string) => v.pipe(v.string(problem), v.regex(pattern, problem))
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item, 'must be a list'), v.maxLength(most, `must be at most ${most} long`))

const TURN = v.object(
  {
    field: list(text(/^[.#IOTJLSZ]{10}$/, 'must be ten cells, each ".", "#" or a piece’s letter'), HEIGHT),
    piece: PIECE,
    hold: v.nullish(PIECE, null),
    queue: v.optional(text(/^[IOTJLSZ]*$/, 'must be a string of pieces’ letters'), ''),
    placed: v.optional(PIECE),
    cells: list(v.strictTuple([COUNT, COUNT], 'must be [x, y]'), 4),
    waiting: v.nullish(COUNT, 0),
    spin: v.nullish(v.boolean('must be true or false')),
  },
  'must be an object',
)
type Turn = v.InferOutput<typeof TURN>

const GAME = v.object({
  variant: v.picklist(BUCKET_QUESTION_VARIANTS, `must be one of ${BUCKET_QUESTION_VARIANTS.join(', ')}`),
  turns: list(TURN, MOST_TURNS),
})

function findPiece({ piece, placed: shape = piece, cells }: Turn): Piece | undefined {
  const sorted = cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by)
  const [x, y] = sorted[0] ?? [0, 0]
  const pieces = ([0, 1, 2, 3] as const).map((facing) => {
    const [dx, dy] = pieceOffsets(shape, facing)[0]!
    return { shape, facing, x: x - dx, y: y - dy }
  })
  return pieces.find((other) => String(pieceCells(other)) === String(sorted))
}

/** The spin by our rules. Other games count more spins, and their kicks reach a few places that ours do not. */
function findSpin(field: Field, piece: Piece, wasSpun: Turn['spin']): Spin {
  if (piece.shape !== 'T' || wasSpun === false) return 'none'
  const spins = findPlacements(field, 'T', { halfTurns: true, softDrop: 'anyRow' })
    .filter(({ placement }) => String(pieceCells(placement.piece)) === String(pieceCells(piece)))
    .map(({ placement }) => placement.spin)
  return spins.includes('full') ? 'full' : detectSpin(field, { piece, kick: 0 }, 'cw')
}

function readPlacement(turn: Turn, field: Field, next: Turn | undefined, name: string): Placement {
  const piece = findPiece(turn)
  if (!piece) throw new Error(`${name}.cells must be the four cells of ${turn.placed ?? turn.piece}`)
  if (!fits(field, piece)) throw new Error(`${name}.cells must be empty cells of the field`)
  if (!isResting(field, piece)) throw new Error(`${name}.cells must rest on the stack or the floor`)
  const swapped = turn.hold ?? turn.queue[0] ?? piece.shape
  if (piece.shape !== turn.piece && piece.shape !== swapped)
    throw new Error(`${name}.placed must be the piece in play, or the one that hold brings`)
  // When an empty hold brings a second piece of the same kind, only the next turn shows that it was used.
  const hold = piece.shape !== turn.piece || (!turn.hold && turn.queue[0] === turn.piece && next?.hold === turn.piece)
  return { hold, piece, spin: findSpin(field, piece, turn.spin) }
}

/** Only the boards and the pieces are read. Back-to-back and combos are worked out from the turns before. */
export function readBucketGame(data: unknown): PlayedPiece[] {
  const { variant, turns } = read(GAME, data)
  const blank = blankBucket(RULES[variant], seedRandom(0))
  const played: PlayedPiece[] = []
  let streaks: Streaks = blank
  let lastSpin = -Infinity
  for (const [at, turn] of turns.entries()) {
    const field = fieldFromRows(turn.field)
    if (clearFullRows(field).cleared.length > 0) throw new Error(`turns.${at}.field must have no full row`)
    const move = readPlacement(turn, field, turns[at + 1], `turns.${at}`)
    const piece = startFalling(field, findSpawnedPiece(field, turn.piece) ?? spawnPosition(turn.piece), false)
    const queue = turn.queue.split('').map((letter) => v.parse(PIECE, letter))
    const seen = {
      ...bucketView({ ...blank, field, piece, queue, held: turn.hold }),
      ...(variant === 'versus' && { waiting: turn.waiting }),
      person: { ...NEWCOMER, spins: at - lastSpin <= PIECES_REMEMBERED },
    }
    const follows = at > 0 && garbageBetween(played[at - 1]!, { view: seen, move }) !== undefined
    const { combo, difficult } = follows ? streaks : blank
    played.push({ view: { ...seen, combo, difficult }, move })
    const lines = clearFullRows(withPiece(field, move.piece)).cleared.length
    streaks = scoreClear({ lines, spin: move.spin, emptied: false }, { combo, difficult }, 1)
    if (move.spin === 'full' && lines > 0) lastSpin = at
  }
  return played
}
