// Which opponent would be an even fight for someone, from the match that they have just played.
//
// Players are compared by strength: the logarithm of their pace, plus a bonus for their skill. The constants are a
// logistic fit to rounds between custom opponents.

import {
  COMPUTER_LEVELS,
  type ComputerLevel,
  countWins,
  CUSTOM_PACE_RANGE,
  deepEqual,
  findWinner,
  matchTotals,
  type Opponent,
  type Side,
  TICKS_PER_SECOND,
  type VersusState,
} from '../../engine'
import { getSkill, SKILLS } from './levels'

/** One twentieth of a piece a second. */
export const PACE_STEP_PER_MINUTE = 3

const SKILL_BONUSES: Record<ComputerLevel, number> = {
  1: 0,
  2: 0.8,
  3: 1.74,
  4: 1.93,
  5: 2.02,
  6: 2.16,
  7: 2.38,
  8: 2.61,
}
/** The log-odds of winning a round, for each unit of strength ahead. */
const ODDS_PER_STRENGTH = 4.9
/** How far a person's strength may be from what their pace and attack suggest. */
const RATES_ERROR = 0.3
/** A level, or the opponent just played, is preferred if it is within this much. That is a 57% chance of a round. */
const CLOSE_ENOUGH = 0.06
/** Among equally strong opponents, one of about the player's own pace and skill is preferred. */
const STYLE_WEIGHTS = { pace: 0.2, skill: 0.15 }

export interface PlayerRates {
  readonly piecesPerSecond: number
  readonly attackPerMinute: number
}

/** Over all the rounds so far. */
export function measureRates(match: VersusState, side: Side): PlayerRates {
  const { ticks, pieces, attack } = matchTotals(match)
  const seconds = Math.max(1, ticks / TICKS_PER_SECOND)
  return { piecesPerSecond: pieces[side] / seconds, attackPerMinute: (60 * attack[side]) / seconds }
}

const skillLevel = (opponent: Opponent): ComputerLevel => (typeof opponent === 'number' ? opponent : opponent.skill)

function opponentStrength(opponent: Opponent): number {
  return Math.log(getSkill(opponent).piecesPerSecond) + SKILL_BONUSES[skillLevel(opponent)]
}

const logAttackPerPiece = (level: ComputerLevel): number =>
  Math.log(SKILLS[level].attackPerMinute / SKILLS[level].piecesPerSecond / 60)

/** The bonus of a player who makes this much attack a piece, on the line through the levels. */
function estimateSkillBonus(attackPerPiece: number): number {
  const own = Math.log(attackPerPiece)
  const above = COMPUTER_LEVELS.slice(1).find((level) => logAttackPerPiece(level) >= own) ?? COMPUTER_LEVELS.at(-1)!
  const below = (above - 1) as ComputerLevel
  const share = (own - logAttackPerPiece(below)) / (logAttackPerPiece(above) - logAttackPerPiece(below))
  return SKILL_BONUSES[below] + share * (SKILL_BONUSES[above] - SKILL_BONUSES[below])
}

/** The left player's strength. Their pace and attack give a first guess, which the rounds won and lost then correct. */
function estimateStrength(
  match: VersusState,
  played: Opponent,
): { strength: number; logPace: number; skillBonus: number } {
  const { pieces, attack } = matchTotals(match)
  // A short round may end before the first attack, so a little is added to both counts.
  const skillBonus = estimateSkillBonus((attack[0] + 1) / (pieces[0] + 5))
  const logPace = Math.log(Math.max(0.1, measureRates(match, 0).piecesPerSecond))
  const guess = logPace + skillBonus
  const [won, lost] = countWins(match)
  const likelihood = (strength: number): number => {
    const chance = 1 / (1 + Math.exp(ODDS_PER_STRENGTH * (opponentStrength(played) - strength)))
    return chance ** won * (1 - chance) ** lost * Math.exp(-(((strength - guess) / RATES_ERROR) ** 2) / 2)
  }
  const tried = Array.from({ length: 201 }, (_, step) => guess - 2 + step / 50)
  return {
    strength: tried.reduce((best, each) => (likelihood(each) > likelihood(best) ? each : best)),
    logPace,
    skillBonus,
  }
}

function listCustomOpponents(): Opponent[] {
  const [slowest, fastest] = CUSTOM_PACE_RANGE
  const length = (fastest - slowest) / PACE_STEP_PER_MINUTE + 1
  return COMPUTER_LEVELS.flatMap((skill) =>
    Array.from({ length }, (_, step) => ({ skill, piecesPerMinute: slowest + step * PACE_STEP_PER_MINUTE })),
  )
}

/** For the left player. A win never suggests a weaker opponent than the one played, nor a loss a stronger one. */
export function suggestOpponent(match: VersusState, played: Opponent): Opponent {
  const { strength, logPace, skillBonus } = estimateStrength(match, played)
  const direction = findWinner(match) === 0 ? 1 : -1
  if (direction * (strength - opponentStrength(played)) <= 0) return played
  const cost = (opponent: Opponent): number =>
    Math.abs(opponentStrength(opponent) - strength) +
    STYLE_WEIGHTS.pace * Math.abs(Math.log(getSkill(opponent).piecesPerSecond) - logPace) +
    STYLE_WEIGHTS.skill * Math.abs(SKILL_BONUSES[skillLevel(opponent)] - skillBonus) -
    (typeof opponent === 'number' || deepEqual(opponent, played) ? CLOSE_ENOUGH : 0)
  return [...COMPUTER_LEVELS, ...listCustomOpponents()]
    .filter((opponent) => direction * (opponentStrength(opponent) - opponentStrength(played)) >= 0)
    .reduce((best, opponent) => (cost(opponent) < cost(best) ? opponent : best), played)
}
