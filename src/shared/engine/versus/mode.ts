// Versus as a mode: rounds follow one another until a player has won enough. The breaks between them are ticks like
// any others, so a whole match is one state, one log and one clock. A turn ends whenever either player locks a piece.

import { sumBy } from '../../base/sums'
import { TICKS_PER_SECOND, ticksToMs } from '../bucket/rules'
import type { Mode, Step } from '../mode'
import { seedRandom } from '../random'
import { dealRound, playInBucket, runRound } from './round'
import { type Pair, makePair, type Side, SIDES, type VersusRules } from './rules'
import {
  INPUT_MEANINGS,
  type MatchDraft,
  type RoundResult,
  type VersusAction,
  type VersusEvent,
  type VersusState,
} from './state'

/** How long each break lasts. */
export const STAGE_TICKS = { decided: 2 * TICKS_PER_SECOND, ready: 72 } as const

export function countWins({ rounds }: Pick<VersusState, 'rounds'>): Pair<number> {
  return makePair((side) => rounds.filter(({ winner }) => winner === side).length)
}

export function findWinner(match: VersusState): Side | undefined {
  return match.stage === 'decided' ? SIDES.find((side) => countWins(match)[side] >= match.rules.firstTo) : undefined
}

function roundSoFar({ sides, ticks }: VersusState): RoundResult {
  return {
    winner: SIDES.find((side) => sides[side].bucket.piece) ?? null,
    ticks,
    pieces: makePair((side) => sides[side].bucket.pieces),
    attack: makePair((side) => sides[side].attack),
  }
}

/** All the rounds added up, with the one being played. */
export function matchTotals(match: VersusState): Omit<RoundResult, 'winner'> {
  const rounds = match.stage === 'playing' ? [...match.rounds, roundSoFar(match)] : match.rounds
  return {
    ticks: sumBy(rounds, ({ ticks }) => ticks),
    pieces: makePair((side) => sumBy(rounds, ({ pieces }) => pieces[side])),
    attack: makePair((side) => sumBy(rounds, ({ attack }) => attack[side])),
  }
}

function decide(match: MatchDraft, events: VersusEvent[]): void {
  const round = roundSoFar(match)
  Object.assign(match, { rounds: [...match.rounds, round], stage: 'decided', ticks: 0 })
  events.push({ type: 'decided', winner: round.winner })
  if (findWinner(match) !== undefined) events.push({ type: round.winner === 0 ? 'won' : 'lost' })
}

/** Lets time run until the next thing happens, or `limit` ticks have passed. Returns the ticks used. */
function run(match: MatchDraft, limit: number, events: VersusEvent[]): number {
  if (match.stage === 'playing') {
    if (match.sides.every(({ bucket }) => bucket.piece)) return runRound(match, limit, events)
    decide(match, events)
    return 1
  }
  const ticks = Math.min(limit, STAGE_TICKS[match.stage] - match.ticks)
  match.ticks += ticks
  if (match.ticks < STAGE_TICKS[match.stage]) return ticks
  const deals = match.stage === 'decided'
  Object.assign(match, deals && dealRound(match.rules, match.random), { stage: deals ? 'ready' : 'playing', ticks: 0 })
  events.push({ type: deals ? 'dealt' : 'began' })
  return ticks
}

function step(state: VersusState, action: VersusAction): Step<VersusState, VersusEvent> {
  const events: VersusEvent[] = []
  if (findWinner(state) !== undefined) return { state, events }
  const match: MatchDraft = { ...state, sides: [...state.sides] }
  if (typeof action === 'number') {
    for (let left = action; left > 0 && findWinner(match) === undefined;) left -= run(match, left, events)
    return { state: action > 0 ? match : state, events }
  }
  const { side, input } = INPUT_MEANINGS.get(action)!
  if (match.stage === 'playing') playInBucket(match, side, input, events)
  return { state: match.sides[side] === state.sides[side] ? state : match, events }
}

function endsTurn(event: VersusEvent): boolean {
  if (event.type === 'bucket') return event.events.some(({ type }) => type === 'locked')
  return event.type === 'decided' || event.type === 'began'
}

export const versusMode: Mode<VersusRules, VersusState, VersusAction, VersusEvent> = {
  start: (rules, seed) => ({ rules, ...dealRound(rules, seedRandom(seed)), stage: 'playing', ticks: 0, rounds: [] }),
  step,
  standing(match) {
    const { ticks, pieces } = matchTotals(match)
    const winner = findWinner(match)
    const [score, peak] = countWins(match)
    const ending = winner === undefined ? null : winner === 0 ? 'won' : 'lost'
    return {
      score,
      peak,
      turns: pieces[0] + pieces[1],
      ending,
      over: ending !== null,
      clockMs: ticksToMs(ticks),
      splits: [],
    }
  },
  endsTurn: (events) => events.some(endsTurn),
  isAction: (token): token is VersusAction => typeof token === 'number' || INPUT_MEANINGS.has(token),
  rankedBy: () => 'score',
}
