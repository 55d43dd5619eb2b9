// A round: both buckets are dealt the same pieces, and each is played by the bucket's own rules, with attacks passing
// between them. It is judged only as a tick ends, so that two players who top out on one tick draw.

import { raiseUnderPiece, raiseWaitingGarbage } from '../bucket/garbage'
import { LOCK_DELAY_TICKS } from '../bucket/gravity'
import { bucketMode } from '../bucket/mode'
import { WIDTH } from '../bucket/pieces'
import type { BucketAction, BucketEvent, BucketState } from '../bucket/state'
import { createRng, type RandomState, seedRandom } from '../random'
import { attack } from './attack'
import {
  bucketRulesAt,
  nextTimedGarbageTick,
  makePair,
  type Side,
  SIDES,
  TICKS_PER_LEVEL,
  type VersusRules,
} from './rules'
import type { MatchDraft, VersusEvent } from './state'

export function dealRound({ players }: VersusRules, random: RandomState): Pick<MatchDraft, 'sides' | 'random'> {
  const rng = createRng(random)
  const piecesSeed = rng.below(2 ** 32)
  const holes = seedRandom(rng.below(2 ** 32))
  const sides = makePair((side) => {
    const bucket = bucketMode.start(bucketRulesAt(0, players[side]), piecesSeed)
    return { bucket, waiting: [], attack: 0, holes }
  })
  return { sides, random: rng.state() }
}

/** Plays one action in one bucket. It must lock at most one piece, and only as its last event. */
export function playInBucket(match: MatchDraft, side: Side, action: BucketAction, events: VersusEvent[]): void {
  const own = match.sides[side]
  const step = bucketMode.step(own.bucket, action)
  if (step.state === own.bucket) return
  match.sides[side] = { ...own, bucket: step.state }
  if (step.events.length === 0) return
  const award = step.events.find((event) => event.type === 'locked')?.award
  const happened = [...step.events]
  if (award?.lines === 0)
    match.sides[side] = { ...own, ...raiseWaitingGarbage(step.state, own.waiting, match.ticks, happened) }
  events.push({ type: 'bucket', side, events: happened })
  if (award?.lines) attack(match, side, award, events)
}

function raiseTimedGarbage(match: MatchDraft, events: VersusEvent[]): void {
  const rng = createRng(match.random)
  const hole = rng.below(WIDTH)
  match.random = rng.state()
  for (const side of SIDES) {
    const own = match.sides[side]
    if (!own.bucket.piece) continue
    const risen: BucketEvent[] = []
    match.sides[side] = { ...own, bucket: raiseUnderPiece(own.bucket, hole, risen) }
    events.push({ type: 'bucket', side, events: risen })
  }
}

function raiseGravity(match: MatchDraft, side: Side, events: VersusEvent[]): void {
  const own = match.sides[side]
  const rules = bucketRulesAt(match.ticks, match.rules.players[side])
  if (rules.startLevel === own.bucket.rules.startLevel) return
  match.sides[side] = { ...own, bucket: { ...own.bucket, rules } }
  events.push({ type: 'bucket', side, events: [{ type: 'levelled', level: rules.startLevel }] })
}

/** The soonest that a piece could lock by itself. */
export function ticksToLock({ piece }: BucketState): number {
  return piece && piece.restarts > 0 ? LOCK_DELAY_TICKS - piece.rest : 1
}

/** Lets time run until one bucket could affect the other, or `limit` ticks have passed. Returns the ticks used. */
export function runRound(match: MatchDraft, limit: number, events: VersusEvent[]): number {
  const toGarbage = nextTimedGarbageTick(match.ticks) - match.ticks
  const toLevel = TICKS_PER_LEVEL - (match.ticks % TICKS_PER_LEVEL)
  const [left, right] = match.sides
  const ticks = Math.min(limit, toGarbage, toLevel, ticksToLock(left.bucket), ticksToLock(right.bucket))
  match.ticks += ticks
  for (const side of SIDES) playInBucket(match, side, ticks, events)
  if (ticks === toGarbage) raiseTimedGarbage(match, events)
  if (ticks === toLevel) for (const side of SIDES) raiseGravity(match, side, events)
  return ticks
}
