// A player's level, from how much promise their moves throw away and from how far their game comes. Neither asks
// whether they play in the model's own style.

import { slide } from '../../../engine'
import { type MergeView, sumTiles, toPosition } from '../board/grid'
import { BLOCKED } from '../board/row-table'
import { FIRST_LEVEL, type Level, LEVELS } from './levels'
import type { LevelRecord, People } from './model'
import { Person, SlideOptions } from './person'
import { type PlayedSlide, sightingsOf } from '../board/oriented'

/** No one move throws away more promise than this, so that the last few of a lost game do not outweigh the rest. */
const MOST_REGRET = 0.1
/** How far a player's waste strays from their level's. In a style of their own they waste more, and do as well. */
const SPREAD = { above: 0.11, below: 0.035 }
/** And how far besides, in a game of one move. */
const SPREAD_OF_A_MOVE = 0.9
/** What each step from the level that was assumed counts against another, in log-odds. */
const DOUBT = 0.3
const FEWEST_MOVES = 20
/** No level is surer than this to make the next tile, or to miss it. */
const SUREST = 0.99

/**
 * For each level: the promise that the moves threw away beyond what the level would have, as a share of what random
 * moves would have. The levels are asked about the very same boards, since everyone wastes more on an open one.
 */
function excessOf(moves: readonly PlayedSlide[], people: People): { excess: number[]; counted: number } {
  const beyond = LEVELS.map(() => 0)
  let [atRandom, counted] = [0, 0]
  const choices = new SlideOptions(4)
  let persons: Person[] | undefined
  sightingsOf(moves).forEach(({ position, grid, directions }, at) => {
    if (position.size !== 4) return
    const played = directions.indexOf(moves[at]!.move)
    persons ??= LEVELS.map((level) => new Person(people.styleAt(level), position))
    const anyone = persons[0]!
    if (!anyone.weigh(grid, position.topRank, choices) || choices.tops[played] === BLOCKED) return
    const open = [0, 1, 2, 3].filter((i) => choices.tops[i] !== BLOCKED)
    const promises = choices.slid.map((slid, i) => (open.includes(i) ? anyone.boardValue(slid, 0) : -Infinity))
    const regrets = promises.map((promise) => Math.min(MOST_REGRET, Math.max(...promises) - promise))
    persons.forEach((person, level) => {
      if (person !== anyone) person.weigh(grid, position.topRank, choices)
      beyond[level]! += open.reduce((sum, i) => sum - choices.shares[i]! * regrets[i]!, regrets[played]!)
    })
    atRandom += open.reduce((sum, i) => sum + regrets[i]!, 0) / open.length
    counted++
  })
  return atRandom > 0 ? { excess: beyond.map((sum) => sum / atRandom), counted } : { excess: beyond, counted: 0 }
}

/** The rank of the largest tile, and as its fraction the share of the way to the next. */
function progressOf(view: MergeView): number {
  const { grid, topRank } = toPosition(view)
  return topRank + Math.min(SUREST, sumTiles(grid) / 2 ** (topRank - 1) - 1)
}

/** The log of the chance that a level's game comes from one point of progress to another, and perhaps ends there. */
function evidenceOf({ reach }: LevelRecord, from: number, to: number, isLost: boolean): number {
  const hazardAt = (rank: number): number => {
    const goesOn = reach[rank] ? (reach[rank + 1] ?? 0) / reach[rank] : 0
    return -Math.log(Math.min(SUREST, Math.max(1 - SUREST, goesOn)))
  }
  let evidence = isLost ? Math.log(hazardAt(Math.floor(to))) : 0
  for (let rank = Math.floor(from); rank < to; rank++) {
    evidence -= hazardAt(rank) * (Math.min(to, rank + 1) - Math.max(from, rank))
  }
  return evidence
}

/** Only 4×4 games tell. With too little to go on, it is the level that was `assumed`. */
export function estimateLevel(
  moves: readonly PlayedSlide[],
  people: People,
  { assumed = FIRST_LEVEL, isLost = false }: { assumed?: Level; isLost?: boolean } = {},
): Level {
  const { excess, counted } = excessOf(moves, people)
  if (counted < FEWEST_MOVES) return assumed
  const { view, move } = moves.at(-1)!
  const [from, to] = [progressOf(moves[0]!.view), progressOf({ ...view, board: slide(view.board, move).board })]
  const likelihoods = LEVELS.map((level, at) => {
    const variance = (excess[at]! > 0 ? SPREAD.above : SPREAD.below) ** 2 + SPREAD_OF_A_MOVE ** 2 / counted
    const byWaste = -(excess[at]! ** 2) / (2 * variance)
    return evidenceOf(people.forms[level], from, to, isLost) + byWaste - DOUBT * Math.abs(at - LEVELS.indexOf(assumed))
  })
  return LEVELS[likelihoods.indexOf(Math.max(...likelihoods))]!
}
