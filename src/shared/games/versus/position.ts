// A match as it stands in a file. Each side is a bucket position, with what waits for it.

import { InputError } from '../../base/input-error'
import { count, failsAs, integer, listOf, objectOf, oneOf, randomState, type Schema, validate } from '../../base/schema'
import {
  bucketRulesAt,
  COMPUTER_LEVELS,
  countWins,
  CUSTOM_PACE_RANGE,
  findWinner,
  HANDICAPS,
  makePair,
  MATCH_LENGTHS,
  MAX_NAME_LENGTH,
  type Opponent,
  type Pair,
  seedRandom,
  type SideState,
  STAGE_TICKS,
  type VersusPlayer,
  type VersusRules,
  type VersusState,
} from '../../engine'
import { readBucketPosition, waitingSchema, writeBucketPosition } from '../bucket/position'
import * as v from 'valibot'

const MAX_ROUNDS = 10_000

function pair<T>(item: Schema<T>): Schema<Pair<T>> {
  return v.strictTuple([item, item], failsAs('expected-pair'))
}

const NAME = failsAs('expected-name', { max: MAX_NAME_LENGTH })
const playerName = v.pipe(v.string(NAME), v.trim(), v.maxLength(MAX_NAME_LENGTH, NAME))

export const CUSTOM_OPPONENT_SCHEMAS = { skill: oneOf(COMPUTER_LEVELS), piecesPerMinute: integer(...CUSTOM_PACE_RANGE) }
const opponentSchema = v.lazy((given): Schema<Opponent> =>
  typeof given === 'object' ? objectOf(CUSTOM_OPPONENT_SCHEMAS) : oneOf(COMPUTER_LEVELS),
)

const playerSchema: Schema<VersusPlayer> = objectOf({
  name: v.optional(playerName, ''),
  computer: v.nullish(opponentSchema, null),
  handicap: v.optional(oneOf(HANDICAPS), 0),
})

const versusRulesSchema: Schema<VersusRules> = objectOf({
  firstTo: v.optional(oneOf(MATCH_LENGTHS), 1),
  players: pair(playerSchema),
})

const roundSchema = objectOf({
  winner: v.nullable(oneOf([0, 1])),
  ticks: count,
  pieces: pair(count),
  attack: pair(count),
})

const sideSchema = objectOf({
  bucket: v.unknown(),
  waiting: waitingSchema,
  attack: v.optional(count, 0),
  holes: v.optional(randomState),
})

const positionSchema = objectOf({
  stage: v.optional(oneOf(['ready', 'playing', 'decided']), 'playing'),
  ticks: v.optional(count, 0),
  rounds: v.optional(listOf(roundSchema, MAX_ROUNDS), []),
  left: sideSchema,
  right: sideSchema,
  random: v.optional(randomState),
})

function readSide(given: v.InferOutput<typeof sideSchema>, player: VersusPlayer): SideState {
  const bucket = readBucketPosition(bucketRulesAt(0, player), given.bucket)
  return {
    ...given,
    bucket: { ...bucket, rules: bucketRulesAt(bucket.ticks, player) },
    holes: given.holes ?? seedRandom(0),
  }
}

export function readVersusPosition(givenRules: unknown, given: unknown): VersusState {
  const rules = validate(versusRulesSchema, givenRules, 'rules')
  const { left, right, random = seedRandom(1), ...position } = validate(positionSchema, given, 'position')
  const sides = [left, right] as const
  const match = { ...position, rules, random, sides: makePair((side) => readSide(sides[side], rules.players[side])) }
  if (match.stage !== 'playing' && match.ticks >= STAGE_TICKS[match.stage]) throw new InputError('break-too-long')
  const finishers = countWins(match).filter((wins) => wins >= rules.firstTo).length
  if (finishers > (findWinner(match) === undefined ? 0 : 1)) throw new InputError('match-already-won')
  return match
}

function writeSide({ bucket, waiting, attack, holes }: SideState): object {
  return { bucket: writeBucketPosition(bucket), waiting, attack, holes }
}

export function writeVersusPosition({ stage, ticks, rounds, sides, random }: VersusState): object {
  return { stage, ticks, left: writeSide(sides[0]), right: writeSide(sides[1]), rounds, random }
}
