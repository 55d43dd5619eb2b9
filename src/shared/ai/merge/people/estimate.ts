// A player's level, from what their own moves achieve. Among the lower levels it also counts how much of the board's
// value their moves waste. Neither asks whether they play in the model's own style.

import { slide } from '../../../engine'
import { type MergeView, sumTiles, toPosition } from '../board/grid'
import { orientMove, type PlayedSlide } from '../board/oriented'
import { BLOCKED } from '../board/row-table'
import { findScales } from '../search/lifespan'
import { FIRST_LEVEL, type Level, LEVELS, LOWER_LEVELS, MOVES_FOR_LEVEL } from './levels'
import { LINK_RANK } from './links'
import type { People } from './model'
import { Person, SlideOptions } from './person'

/** Waste is counted in the last moves only, because good players hurry through the early game. */
const MOVES_FOR_WASTE = 600
/** No single move wastes more than this, so that the last few of a lost game do not outweigh the rest. */
const MOST_WASTE = 0.2
/** Players with a style of their own may waste more and still do as well. The leeway is this share of what random moves waste. */
const STYLE_SPREAD = 0.01
/** Waste follows Student's t with so few degrees of freedom that what a player achieves can always outweigh it. */
const DEGREES = 2
/**
 * What each step from the assumed level counts against another, in log-odds. A known level is held more firmly than a new
 * player's, because every hint asks about it again, and it would rise with each lucky answer.
 */
const DOUBT = { first: 0.6, known: 2 }
const FEWEST_MOVES = 20
/** A master has passed the second link, with at least this many moves of their own. */
const MASTER_MOVES = 250
/** Progress towards the next tile stops just short of 1, so that only making the tile counts as reaching its rank. */
const MOST_PROGRESS_IN_RANK = 0.998
/** A level's games were too few to measure a chance, of making the next tile or of missing it, that is above this. */
const HIGHEST_MEASURED_CHANCE = 0.998
/** Where losses were too rare to measure, the risk of one is taken to grow this many times from one tile to the next. */
const RISK_GROWTH_PER_RANK = 10

/**
 * For each lower level: how far the value that the moves wasted is from what the level would have wasted, in standard
 * deviations. The levels are asked about the very same boards, since everyone wastes more on an open one.
 */
function measureWaste(moves: readonly PlayedSlide[], own: readonly number[], people: People): number[] {
  const beyond = LOWER_LEVELS.map(() => 0)
  const variances = LOWER_LEVELS.map(() => 0)
  let atRandom = 0
  const options = new SlideOptions(4)
  for (const at of own) {
    const { position, grid, directions } = orientMove(moves, at)
    const { topRank } = position
    const played = directions.indexOf(moves[at]!.move)
    const persons = LOWER_LEVELS.map((level) => new Person(people.styleAt(level), position))
    const anyone = persons[0]!
    if (!anyone.weigh(grid, topRank, options) || options.tops[played] === BLOCKED) continue
    const open = [0, 1, 2, 3].filter((i) => options.tops[i] !== BLOCKED)
    const scales = findScales(grid, topRank)
    const values = options.slid.map((slid, i) =>
      open.includes(i) ? anyone.boardValue(slid, topRank, scales) : -Infinity,
    )
    const wastes = values.map((value) => Math.min(MOST_WASTE, Math.max(...values) - value))
    persons.forEach((person, level) => {
      if (person !== anyone) person.weigh(grid, topRank, options)
      const mean = open.reduce((sum, i) => sum + options.shares[i]! * wastes[i]!, 0)
      beyond[level]! += wastes[played]! - mean
      variances[level]! += open.reduce((sum, i) => sum + options.shares[i]! * (wastes[i]! - mean) ** 2, 0)
    })
    atRandom += open.reduce((sum, i) => sum + wastes[i]!, 0) / open.length
  }
  return beyond.map((sum, level) => {
    const variance = variances[level]! + (sum > 0 ? (STYLE_SPREAD * atRandom) ** 2 : 0)
    return variance > 0 ? sum / Math.sqrt(variance) : 0
  })
}

/** The rank of the largest tile, and as its fraction the share of the way to the next. */
function measureProgress(view: MergeView): number {
  const { grid, topRank } = toPosition(view)
  return topRank + Math.min(MOST_PROGRESS_IN_RANK, sumTiles(grid) / 2 ** (topRank - 1) - 1)
}

/** The log of the chance that a level's game comes from one point of progress to another, and perhaps ends there. */
function weighProgress(reach: readonly number[], from: number, to: number, isLost: boolean): number {
  const hazardAt = (rank: number): number => {
    const goesOn = reach[rank] ? (reach[rank + 1] ?? 0) / reach[rank] : 0
    if (goesOn > HIGHEST_MEASURED_CHANCE) return hazardAt(rank + 1) / RISK_GROWTH_PER_RANK
    return -Math.log(Math.max(1 - HIGHEST_MEASURED_CHANCE, goesOn))
  }
  let evidence = isLost ? Math.log(hazardAt(Math.floor(to))) : 0
  for (let rank = Math.floor(from); rank < to; rank++) {
    evidence -= hazardAt(rank) * (Math.min(to, rank + 1) - Math.max(from, rank))
  }
  return evidence
}

export interface LevelQuestion {
  /** The level that the player is known to have. It is the answer where the moves say too little. */
  readonly assumed?: Level
  readonly isLost?: boolean
  /** The answer is at least the assumed level. This is for a game that is under way, or had hints. */
  readonly onlyRises?: boolean
}

/** Reads the player's own moves since autoplay last played. Only 4×4 games tell. */
export function estimateLevel(
  moves: readonly PlayedSlide[],
  people: People,
  { assumed: known, isLost = false, onlyRises = false }: LevelQuestion = {},
): Level {
  const assumed = known ?? FIRST_LEVEL
  const end = moves.findLastIndex(({ isAutoplayed }) => !isAutoplayed) + 1
  const start = moves.findLastIndex(({ isAutoplayed }, at) => isAutoplayed && at < end) + 1
  const own = [...moves.keys()].slice(start, end).slice(-MOVES_FOR_LEVEL)
  if (own.length < FEWEST_MOVES || moves[0]!.view.rules.size !== 4) return assumed
  const { view, move } = moves[end - 1]!
  const from = measureProgress(moves[own[0]!]!.view)
  const to = measureProgress({ ...view, board: slide(view.board, move).board })
  if (to >= LINK_RANK + 1) return own.length >= MASTER_MOVES ? 'master' : assumed

  const doubt = known ? DOUBT.known : DOUBT.first
  const likelihoods = measureWaste(moves, own.slice(-MOVES_FOR_WASTE), people).map((excess, at) => {
    const byWaste = ((DEGREES + 1) / 2) * Math.log(1 + excess ** 2 / DEGREES)
    const byProgress = weighProgress(people.data.reach[LEVELS[at]!], from, to, isLost && end === moves.length)
    return byProgress - byWaste - doubt * Math.abs(at - LEVELS.indexOf(assumed))
  })
  const likeliest = likelihoods.indexOf(Math.max(...likelihoods))
  return LEVELS[Math.max(likeliest, onlyRises ? LEVELS.indexOf(assumed) : 0)]!
}
