// Everything that a format 1 file can hold. A game that fits is written as format 1, so that older releases open it.
// Any other game is written with a higher number, so that they say "newer version" and leave the file alone.
//
// Never change this file when the game gains a feature: it describes readers that are already released. That is also
// why it spells out its numbers and imports none.

import * as v from 'valibot'

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
const upTo = (max: number, item: v.GenericSchema): v.GenericSchema => v.pipe(v.array(item), v.maxLength(max))
const pair = (item: v.GenericSchema): v.GenericSchema => v.strictTuple([item, item])
const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern))

const count = between(0, Infinity)
const flag = v.boolean()
const random = v.pipe(v.array(v.number()), v.length(4))
const revision = v.literal(1)

const tile = v.pipe(
  between(0, 2 ** 30),
  v.check((value) => (value & (value - 1)) === 0),
)
const board = upTo(8, upTo(8, tile))
const mergeRules = v.strictObject({
  revision,
  size: between(3, 8),
  smallest: between(1, 2),
  largerPercent: between(0, 100),
  goal: v.pipe(tile, v.minValue(8), v.maxValue(2 ** 20)),
  opening: v.nullable(board),
  blockedMoveAddsTile: flag,
})
const mergePosition = v.strictObject({ board, score: count, moves: count, wonAt: v.nullable(count), random })

const bucketRules = v.strictObject({
  revision,
  deal: v.picklist(['bag', 'any']),
  previews: between(0, 5),
  gravity: v.picklist(['curve', 'beat', 'off']),
  startLevel: between(1, 20),
  goal: v.union([
    v.null(),
    v.strictObject({ of: v.picklist(['lines', 'garbage']), count: between(1, 1000) }),
    v.strictObject({ of: v.literal('ticks'), count: between(1, 21_600_000) }),
  ]),
  ...v.entriesFromList(['lockDelay', 'kicks', 'hold', 'bonuses', 'wallPressFalls', 'levelsUp', 'playsOn'], flag),
  fades: v.optional(flag),
})
const pieceLetter = matching(/^[IOTJLSZ]$/)
const piece = v.strictObject({
  shape: pieceLetter,
  facing: between(0, 3),
  x: between(-2, 10),
  y: between(-2, 40),
  fall: between(0, 60_000_000),
  rest: between(0, 29),
  restarts: between(0, 15),
  lowest: between(0, 40),
  spin: v.picklist(['none', 'mini', 'full']),
  presses: count,
  touched: flag,
  swapped: flag,
})
/** Only Dig has garbage that is yet to rise. */
const bucketPosition = (maxGarbage: number): v.GenericSchema =>
  v.strictObject({
    field: upTo(40, matching(/^(?=.*\.)[.#IOTJLSZ]{10}$/)),
    piece: v.nullable(piece),
    queue: matching(/^[IOTJLSZ]{0,10000}$/),
    held: v.nullable(pieceLetter),
    ...v.entriesFromList(['score', 'lines', 'pieces', 'ticks', 'combo', 'keys', 'faults'], count),
    difficult: flag,
    splits: upTo(1000, count),
    garbage: upTo(maxGarbage, between(0, 9)),
    wonAt: v.nullable(count),
    random,
  })
const digRules = v.strictObject({
  ...bucketRules.entries,
  goal: v.strictObject({ of: v.literal('garbage'), count: between(1, 1000) }),
})

const player = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(16)),
  computer: v.nullable(between(1, 8)),
  handicap: between(0, 3),
})
const versusRules = v.strictObject({ revision, firstTo: v.picklist([1, 2, 3, 5]), players: pair(player) })
const side = v.strictObject({
  bucket: bucketPosition(0),
  waiting: upTo(1000, v.strictObject({ rows: between(1, 100), hole: between(0, 9), sentAt: count })),
  attack: count,
  holes: random,
})
const round = v.strictObject({
  winner: v.nullable(between(0, 1)),
  ticks: count,
  pieces: pair(count),
  attack: pair(count),
})
const versusPosition = v.strictObject({
  stage: v.picklist(['ready', 'playing', 'decided']),
  ticks: count,
  left: side,
  right: side,
  rounds: upTo(10_000, round),
  random,
})

const result = v.object({ ending: v.nullable(v.picklist(['won', 'lost'])), splits: upTo(1000, count) })

/** A new key beside these is fine, as older releases play the game correctly without it. */
function gameFile(mode: string, rules: v.GenericSchema, position: v.GenericSchema, log: RegExp): v.GenericSchema {
  return v.object({
    mode: v.literal(mode),
    rules,
    position,
    origin: v.picklist(['new', 'daily', 'code', 'edited', 'continued']),
    seed: v.nullable(between(0, 2 ** 32 - 1)),
    help: v.array(v.picklist(['undo', 'hint', 'autoplay'])),
    result,
    assisted: v.optional(result),
    history: v.strictObject({ start: position, cursor: count, log: matching(log) }),
  })
}

const BUCKET_LOG = /^[\d lrdLRDcafxh]*$/
const FILES = [
  gameFile('1024', mergeRules, mergePosition, /^[ LRUD]*$/),
  gameFile('bucket', bucketRules, bucketPosition(0), BUCKET_LOG),
  gameFile('bucket', digRules, bucketPosition(1000), BUCKET_LOG),
  gameFile('versus', versusRules, versusPosition, /^[\d lrdLRDcafxhjkmJKMeqwzg]*$/),
]

export function fitsFormat1(content: object): boolean {
  return FILES.some((file) => v.is(file, content))
}
