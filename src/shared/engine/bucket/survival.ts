// Survival: the clock sends garbage, as an opponent would. It waits, is cancelled and rises exactly as in Versus.

import { createRng, type Rng, seedRandom } from '../random'
import { drawMessyHoles } from './deal'
import { attackForClear, cancelGarbage, countGarbage, raiseWaitingGarbage } from './garbage'
import { WIDTH } from './pieces'
import { type SurvivalRules, TICKS_PER_SECOND } from './rules'
import type { Award } from './score'
import type { Attack, BucketDraft, BucketEvent, BucketState } from './state'

const FIRST_ATTACK_TICK = 5 * TICKS_PER_SECOND
const LARGEST_ATTACK = 4
/** A climbing rate goes up by this many rows a minute, this often. */
const CLIMB = { rows: 5, everyTicks: 20 * TICKS_PER_SECOND }
/** Nothing more is sent while this much waits, so that a saved position stays small. Nobody survives it. */
const MAX_WAITING_ROWS = 100

/** Rows a minute. */
export function survivalRateAt({ rate, climbs }: SurvivalRules, ticks: number): number {
  return climbs ? rate + CLIMB.rows * Math.floor(ticks / CLIMB.everyTicks) : rate
}

/** The rows on the meter. 0 outside Survival. */
export function waitingGarbage({ survival }: BucketState): number {
  return survival ? countGarbage(survival.waiting) : 0
}

/** Does nothing under other rules. */
export function startSurvival(game: BucketDraft): void {
  if (!game.rules.survival) return
  const rng = createRng(game.random)
  const random = seedRandom(rng.below(2 ** 32))
  game.survival = { waiting: [], nextAt: game.ticks + FIRST_ATTACK_TICK, attack: 0, random }
  game.random = rng.state()
}

function drawAttack({ messy }: SurvivalRules, sentAt: number, rng: Rng): Attack[] {
  const rows = 1 + rng.below(LARGEST_ATTACK)
  if (!messy) return [{ rows, hole: rng.below(WIDTH), sentAt }]
  return drawMessyHoles(rows, rng).map((hole) => ({ rows: 1, hole, sentAt }))
}

/** Infinity outside Survival, and while the meter is full. */
export function ticksToGarbage(game: BucketState): number {
  return game.survival && waitingGarbage(game) < MAX_WAITING_ROWS ? game.survival.nextAt - game.ticks : Infinity
}

/** The pause after an attack is in proportion to its size, which keeps the rate exact. */
export function sendGarbageIfDue(game: BucketDraft, events: BucketEvent[]): void {
  const { survival, rules, ticks } = game
  if (!survival || !rules.survival || !game.piece || ticksToGarbage(game) > 0) return
  const rng = createRng(survival.random)
  const attack = drawAttack(rules.survival, ticks, rng)
  const rows = countGarbage(attack)
  const pause = Math.round((rows * 60 * TICKS_PER_SECOND) / survivalRateAt(rules.survival, ticks))
  const waiting = [...survival.waiting, ...attack]
  game.survival = { ...survival, waiting, nextAt: ticks + Math.max(1, pause), random: rng.state() }
  events.push({ type: 'incoming', rows })
}

/** Call this after a lock. A clear cancels waiting garbage, and any other lock lets it rise. */
export function cancelOrRaiseGarbage(game: BucketDraft, award: Award, events: BucketEvent[]): void {
  const { survival, ticks } = game
  if (!survival) return
  if (award.lines > 0) {
    const attack = attackForClear(award)
    const { waiting } = cancelGarbage(survival.waiting, attack, ticks)
    game.survival = { ...survival, waiting, attack: survival.attack + attack }
  } else {
    const { bucket, waiting } = raiseWaitingGarbage(game, survival.waiting, ticks, events)
    Object.assign(game, bucket, { survival: { ...survival, waiting } })
  }
}
