// One round between two computers on the real engine, key by key, as the app plays it.

import { searchBest } from '../../src/shared/ai/bucket/search/search'
import { bestWeights } from '../../src/shared/ai/bucket/search/weights'
import { Computer } from '../../src/shared/ai/versus/computer'
import { SKILLS } from '../../src/shared/ai/versus/levels'
import { choosePlan, listRoutes } from '../../src/shared/ai/versus/plan'
import type { VersusView } from '../../src/shared/ai/versus/view'
import {
  COACH_LEVEL,
  type ComputerLevel,
  type Pair,
  makePair,
  type RoundResult,
  versusMode,
  type VersusRules,
  type VersusState,
} from '../../src/shared/engine'
import type { Route } from '../../src/shared/engine/placements'
import { ticksToLock } from '../../src/shared/engine/versus/round'

export interface Contender {
  readonly piecesPerSecond: number
  choose(view: VersusView, seed: number): Route | null
}

export interface Fixture {
  readonly players: Pair<ComputerLevel | 'solo'>
  readonly seed: number
}

export interface Outcome {
  /** The round, after any that were drawn. */
  readonly rounds: readonly RoundResult[]
  /** What Coach thought about, and for how long in processor time. */
  readonly thinking: { pieces: number; ms: number }
}

const PLAYER = { name: '', computer: null, handicap: 0 } as const
const ONE_ROUND: VersusRules = { firstTo: 1, players: [PLAYER, PLAYER] }

export function contenderAt(level: ComputerLevel): Contender {
  const skill = SKILLS[level]
  return { piecesPerSecond: skill.piecesPerSecond, choose: (view, seed) => choosePlan(view, skill, seed) }
}

/** The search with Marathon's weights, which knows nothing of the meters, with Coach's keys and pace. */
const SOLO_COACH: Contender = {
  piecesPerSecond: SKILLS[COACH_LEVEL].piecesPerSecond,
  choose(view) {
    const { waiting: _, ...bucket } = view.bucket
    const plans = listRoutes(view, SKILLS[COACH_LEVEL])
    const placements = plans.map(({ placement }) => placement)
    return plans[placements.indexOf(searchBest(bucket, placements, bestWeights(bucket)).placement)]!
  },
}

/** The ticks in which nobody presses a key and no piece can lock. They come to the same in one step as one by one. */
function quietTicks({ stage, ticks, sides }: VersusState, computers: Pair<Computer>): number {
  if (stage !== 'playing') return 1
  const toInput = Math.min(computers[0].nextInputAt, computers[1].nextInputAt) - ticks
  return Math.max(1, Math.min(toInput, ticksToLock(sides[0].bucket), ticksToLock(sides[1].bucket)))
}

export function playRound(contenders: Pair<Contender>, seed: number, ticksToPass = quietTicks): readonly RoundResult[] {
  const computers = makePair((side) => {
    const contender = contenders[side]
    return new Computer(side, contender.piecesPerSecond, (2 * seed + side) >>> 0, (view, luck, answer) =>
      answer(contender.choose(view, luck)?.keys ?? []),
    )
  })
  let match = versusMode.start(ONE_ROUND, seed)
  while (match.stage !== 'decided' || match.rounds.at(-1)!.winner === null) {
    const inputs = [...computers[0].inputsAt(match), ...computers[1].inputsAt(match)]
    for (const input of inputs) match = versusMode.step(match, input).state
    match = versusMode.step(match, inputs.length > 0 ? 1 : ticksToPass(match, computers)).state
  }
  return match.rounds
}

function timed(contender: Contender, thinking: Outcome['thinking']): Contender {
  return {
    ...contender,
    choose(view, luck) {
      const before = process.cpuUsage()
      const plan = contender.choose(view, luck)
      const { user, system } = process.cpuUsage(before)
      thinking.ms += (user + system) / 1000
      thinking.pieces++
      return plan
    },
  }
}

export function playFixture({ players, seed }: Fixture): Outcome {
  const thinking = { pieces: 0, ms: 0 }
  const contenders = makePair((side) => {
    const player = players[side]
    if (player === 'solo') return SOLO_COACH
    return player === COACH_LEVEL ? timed(contenderAt(player), thinking) : contenderAt(player)
  })
  return { rounds: playRound(contenders, seed), thinking }
}
