// Measures the custom opponent: whether it keeps its pace, whether each skill beats the one below, and whether the
// opponent that is suggested after a match is an even fight for a simulated player.

import { suggestOpponent } from '../../src/shared/ai/versus/even-level'
import { getSkill, type Skill, SKILLS } from '../../src/shared/ai/versus/levels'
import { choosePlan } from '../../src/shared/ai/versus/plan'
import {
  COMPUTER_LEVELS,
  type ComputerLevel,
  countWins,
  createRng,
  type Opponent,
  type Rng,
  type RoundResult,
  seedRandom,
  TICKS_PER_SECOND,
  versusMode,
  type VersusState,
} from '../../src/shared/engine'
import { computerMatch } from '../../src/shared/games/versus'
import { average, type OnProgress, percent, type Row } from './report'
import { type Contender, playRound } from './versus-round'

const PACES_PER_MINUTE = [30, 60, 105, 180]
const ROUNDS_A_SKILL = 60
const SIMULATED_PLAYERS = 30
const ROUNDS_A_SUGGESTION = 10

const toContender = (skill: Skill): Contender => ({
  piecesPerSecond: skill.piecesPerSecond,
  choose: (view, seed) => choosePlan(view, skill, seed),
})

const play = (left: Skill, right: Skill, rng: Rng): RoundResult =>
  playRound([toContender(left), toContender(right)], rng.below(2 ** 31)).at(-1)!

const winShare = (rounds: readonly RoundResult[]): number => average(rounds.map(({ winner }) => Number(winner === 0)))

/** Each skill plays the one below it, at the same pace. The rounds also show how well each pace is kept. */
function measureLadder(rng: Rng, onProgress: OnProgress): Row[] {
  const played = COMPUTER_LEVELS.slice(1).map((skill, done) => {
    onProgress(done, COMPUTER_LEVELS.length - 1)
    return Array.from({ length: ROUNDS_A_SKILL }, (_, round) => {
      const piecesPerMinute = PACES_PER_MINUTE[round % PACES_PER_MINUTE.length]!
      const below = getSkill({ skill: (skill - 1) as ComputerLevel, piecesPerMinute })
      return { piecesPerMinute, ...play(getSkill({ skill, piecesPerMinute }), below, rng) }
    })
  })
  const paces = PACES_PER_MINUTE.map((asked) => {
    const rounds = played.flat().filter(({ piecesPerMinute }) => piecesPerMinute === asked)
    const seconds = average(rounds.map(({ ticks }) => ticks)) / TICKS_PER_SECOND
    return { asked: asked / 60, kept: average(rounds.flatMap(({ pieces }) => pieces)) / seconds }
  })
  const wins = played.map(winShare)
  return [
    {
      what: `Pieces a second, when set to ${paces.map(({ asked }) => asked).join(', ')}`,
      result: paces.map(({ kept }) => kept.toFixed(2)).join(', '),
      target: 'within 5%',
      met: paces.every(({ asked, kept }) => Math.abs(kept / asked - 1) <= 0.05),
    },
    {
      what: 'Rounds that skills 2 to 8 win against the skill below',
      result: wins.map((share) => percent(share, 0)).join(', '),
      target: 'over 50% each',
      met: wins.every((share) => share > 0.5),
    },
  ]
}

/** Starts from a level, and changes its pace, care, ambition and foresight, so that it is none of the opponents. */
function simulatePlayer(level: ComputerLevel, rng: Rng): Skill {
  const around = (value: number, factor: number): number => value * factor ** (rng.below(201) / 100 - 1)
  const { piecesPerSecond, blur, ambition, previews } = SKILLS[level]
  return {
    ...SKILLS[level],
    piecesPerSecond: Math.min(2.8, around(piecesPerSecond, 1.4)),
    blur: around(blur + 10, 1.6),
    ambition: Math.min(1.2, around(ambition, 1.4)),
    previews: Math.max(0, previews + rng.below(3) - 1),
    watches: rng.below(2) === 0,
  }
}

function suggestAfterMatch(player: Skill, opponent: Opponent, rng: Rng): Opponent {
  let match: VersusState = { ...versusMode.start(computerMatch(opponent, 2), 0), stage: 'decided' }
  while (Math.max(...countWins(match)) < 2)
    match = { ...match, rounds: [...match.rounds, play(player, getSkill(opponent), rng)] }
  return suggestOpponent(match, opponent)
}

function measureSuggestions(rng: Rng, onProgress: OnProgress): Row[] {
  const shares = Array.from({ length: SIMULATED_PLAYERS }, (_, done) => {
    onProgress(done, SIMULATED_PLAYERS)
    const level = 2 + (done % 5)
    const player = simulatePlayer(level as ComputerLevel, rng)
    const suggested = suggestAfterMatch(player, (level + rng.below(3) - 1) as ComputerLevel, rng)
    return winShare(Array.from({ length: ROUNDS_A_SUGGESTION }, () => play(player, getSkill(suggested), rng)))
  })
  const even = average(shares.map((share) => Number(share >= 0.2 && share <= 0.8)))
  return [
    {
      what: 'Rounds that simulated players win against the opponent suggested after one match',
      result: percent(average(shares), 0),
      target: '40% to 60%',
      met: Math.abs(average(shares) - 0.5) <= 0.1,
    },
    {
      what: `Those players who win 2 to 8 of ${ROUNDS_A_SUGGESTION} rounds`,
      result: percent(even, 0),
      target: 'at least 75%',
      met: even >= 0.75,
    },
  ]
}

export function customOpponentTable(seed: number, onProgress: OnProgress): Row[] {
  const rng = createRng(seedRandom(seed))
  return [
    ...measureLadder(rng, (done, total) => onProgress(done / total, 2)),
    ...measureSuggestions(rng, (done, total) => onProgress(1 + done / total, 2)),
  ]
}
