// A bucket position as it stands in a file. Only the field is needed; all else has a default.

import { InputError } from '../../base/input-error'
import {
  count,
  failsAs,
  flag,
  integer,
  listOf,
  objectOf,
  oneOf,
  randomState,
  type Schema,
  validate,
} from '../../base/schema'
import {
  BUCKET_VARIANTS,
  type BucketDraft,
  type BucketState,
  DEFAULT_SURVIVAL,
  detectSpin,
  EMPTY,
  findSpawnedPiece,
  type FallingPiece,
  type Field,
  fieldFromRows,
  fieldToRows,
  fits,
  HEIGHT,
  LOCK_DELAY_TICKS,
  LOCK_RESTARTS,
  MAX_START_LEVEL,
  MAX_SURVIVAL_RATE,
  PIECE_TYPES,
  type PieceType,
  seedFromText,
  seedRandom,
  spawnPosition,
  startBucketAt,
  startFalling,
  startSurvival,
  type SurvivalRules,
  TICK,
  TICKS_PER_SECOND,
  topUpQueue,
  WIDTH,
} from '../../engine'
import { MAX_TICKS } from '../limits'
import * as v from 'valibot'

const MAX_QUEUE = 10_000
const MAX_GOAL = 1000
const MAX_ATTACKS = 1000

const defaults = BUCKET_VARIANTS.marathon
const shape = oneOf(PIECE_TYPES)
// The clock keeps running after old history is dropped, so it may pass the log's limit. It is capped well below the
// value that is refused, so that playing on can never make a game unreadable.
const clock = v.pipe(integer(0, 100 * MAX_TICKS), v.toMaxValue(50 * MAX_TICKS))

const goalSchema = v.pipe(
  objectOf({ of: oneOf(['lines', 'ticks', 'garbage']), count: integer(1, MAX_TICKS) }),
  v.check((goal) => goal.of === 'ticks' || goal.count <= MAX_GOAL, failsAs('expected-fewer-rows', { max: MAX_GOAL })),
)

export const survivalRulesSchema: Schema<SurvivalRules> = objectOf({
  rate: v.optional(integer(1, MAX_SURVIVAL_RATE), DEFAULT_SURVIVAL.rate),
  climbs: v.optional(flag, DEFAULT_SURVIVAL.climbs),
  messy: v.optional(flag, DEFAULT_SURVIVAL.messy),
})

const attackSchema = objectOf({ rows: integer(1, 100), hole: integer(0, WIDTH - 1), sentAt: v.optional(count, 0) })
export const waitingSchema = v.optional(listOf(attackSchema, MAX_ATTACKS), [])

const survivalSchema = objectOf({
  waiting: waitingSchema,
  nextAt: v.exactOptional(count),
  attack: v.optional(count, 0),
  random: v.exactOptional(randomState),
})

const rulesSchema = objectOf({
  deal: v.optional(oneOf(['bag', 'any']), defaults.deal),
  previews: v.optional(integer(0, defaults.previews), defaults.previews),
  gravity: v.optional(oneOf(['curve', 'beat', 'off']), defaults.gravity),
  lockDelay: v.optional(flag, defaults.lockDelay),
  kicks: v.optional(flag, defaults.kicks),
  hold: v.optional(flag, defaults.hold),
  bonuses: v.optional(flag, defaults.bonuses),
  wallPressFalls: v.optional(flag, defaults.wallPressFalls),
  startLevel: v.optional(integer(1, MAX_START_LEVEL), defaults.startLevel),
  levelsUp: v.optional(flag, defaults.levelsUp),
  goal: v.optional(v.nullable(goalSchema), defaults.goal),
  playsOn: v.optional(flag, defaults.playsOn),
  fades: v.optional(flag, false),
  survival: v.nullish(survivalRulesSchema),
})

const pieceSchema = objectOf({
  shape,
  facing: v.exactOptional(oneOf([0, 1, 2, 3])),
  x: v.exactOptional(integer(-2, WIDTH)),
  y: v.exactOptional(integer(-2, HEIGHT)),
  fall: v.exactOptional(integer(0, TICKS_PER_SECOND * TICK)),
  rest: v.exactOptional(integer(0, LOCK_DELAY_TICKS - 1)),
  restarts: v.exactOptional(integer(0, LOCK_RESTARTS)),
  touched: v.exactOptional(flag),
  lowest: v.exactOptional(integer(0, HEIGHT)),
  spin: v.exactOptional(oneOf(['none', 'mini', 'full'])),
  presses: v.exactOptional(count),
  swapped: v.exactOptional(flag),
})

const LETTERS = failsAs('expected-letters', { max: MAX_QUEUE, letters: PIECE_TYPES.join('') })
const queueSchema = v.pipe(
  v.union(
    [
      v.string(),
      v.pipe(
        v.array(shape),
        v.transform((shapes) => shapes.join('')),
      ),
    ],
    LETTERS,
  ),
  v.maxLength(MAX_QUEUE, LETTERS),
  v.regex(/^[IOTJLSZ\s,]*$/i, LETTERS),
  v.transform((letters) => (letters.toUpperCase().match(/\w/g) ?? []) as PieceType[]),
)

const positionSchema = objectOf({
  field: listOf(v.string(failsAs('expected-rows')), HEIGHT),
  piece: v.nullish(pieceSchema),
  queue: v.optional(queueSchema, ''),
  held: v.nullish(shape, null),
  garbage: v.optional(listOf(integer(0, WIDTH - 1), MAX_GOAL), []),
  survival: v.nullish(survivalSchema),
  score: v.optional(count, 0),
  lines: v.optional(count, 0),
  combo: v.optional(count, 0),
  difficult: v.optional(flag, false),
  ticks: v.optional(clock, 0),
  pieces: v.optional(count, 0),
  importedPieces: v.optional(count),
  keys: v.optional(count, 0),
  faults: v.optional(count, 0),
  splits: v.optional(
    v.pipe(
      listOf(clock, MAX_GOAL),
      v.transform((splits) => splits.slice(0, MAX_GOAL / 10)),
    ),
    [],
  ),
  wonAt: v.nullish(count, null),
  random: v.optional(randomState),
})

function checkRow(given: string, index: number): string {
  // Spaces are stray only where the row is whole without them. Otherwise they may stand for empty cells.
  const unspaced = given.replaceAll(/\s/g, '')
  const typed = unspaced.length === WIDTH ? unspaced : given
  const row = index + 1
  const stranger = /[^.#IOTJLSZiotjlsz]/u.exec(typed)
  if (stranger) throw new InputError('field-cell', { row, cell: stranger[0] })
  if (typed.length !== WIDTH) throw new InputError('field-row-width', { row, cells: typed.length, expected: WIDTH })
  if (!typed.includes(EMPTY)) throw new InputError('field-row-full', { row })
  return typed.toUpperCase()
}

function checkPiece(field: Field, given: v.InferOutput<typeof pieceSchema>): FallingPiece {
  const placed = { ...(findSpawnedPiece(field, given.shape) ?? spawnPosition(given.shape)), ...given }
  if (!fits([], placed)) throw new InputError('shape-outside')
  if (!fits(field, placed)) throw new InputError('shape-overlaps')
  const piece = { ...startFalling(field, placed, false), ...given }
  const possibleSpins = ['none', ...[0, 4].map((kick) => detectSpin(field, { piece, kick }, 'cw'))]
  if (!possibleSpins.includes(piece.spin)) throw new InputError('impossible-spin')
  return piece
}

export function readBucketPosition(givenRules: unknown, given: unknown): BucketState {
  const { fades, survival, ...switches } = validate(rulesSchema, givenRules, 'rules')
  const rules = { ...switches, ...(fades && { fades }), ...(survival && { survival }) }
  const { piece, survival: garbage, importedPieces, ...position } = validate(positionSchema, given, 'position')
  const field = fieldFromRows(position.field.map(checkRow))
  if (position.garbage.length > 0 && rules.goal?.of !== 'garbage') {
    throw new InputError('garbage-without-dig')
  }
  if (position.wonAt !== null && !rules.playsOn && piece !== null) {
    throw new InputError('won-but-falling')
  }
  const random = position.random ?? seedRandom(seedFromText(field.join()))
  const game: BucketDraft = { ...position, rules, field, random, piece: piece ? checkPiece(field, piece) : null }
  if (importedPieces) game.importedPieces = importedPieces
  if (survival) {
    // What the file leaves out is as at the start of a game.
    const fresh = { ...game }
    startSurvival(fresh)
    game.survival = { ...fresh.survival!, ...garbage }
  }
  if (piece === undefined) {
    const dealt = startBucketAt(rules, game, random)
    if (!dealt.piece) throw new InputError('no-room-to-enter')
    return { ...game, piece: dealt.piece, queue: dealt.queue, random: dealt.random }
  }
  if (piece) topUpQueue(game, rules.previews)
  return game
}

// The keys are listed in a fixed order, so that equal games always give equal files.
export function writeBucketPosition(state: BucketState): { [Key in keyof Omit<BucketState, 'rules'>]: unknown } {
  const { piece, held, score, lines, pieces, ticks, combo, difficult, keys, faults, splits, garbage, wonAt } = state
  const counts = { score, lines, pieces, ticks, combo, difficult, keys, faults, splits, garbage, wonAt }
  const { field, queue, importedPieces, survival, random } = state
  return {
    field: fieldToRows(field),
    piece,
    queue: queue.join(''),
    held,
    ...counts,
    ...(importedPieces && { importedPieces }),
    ...(survival && { survival }),
    random,
  }
}
