// The target and the chances of a person of one level. In the standard game a network estimates what lies beyond the
// lookahead. In any other, a survey and short playouts do.

import { createRng, type Direction, seedRandom } from '../../../engine'
import { countEmpty, type Grid, type Position } from '../board/grid'
import { RULES_OF_NETWORK } from '../search/network'
import { BLOCKED } from '../board/row-table'
import { fromLogOdds } from '../search/risk'
import type { Level } from './levels'
import { Lookahead } from './lookahead'
import { firstTargetRank, type People, TARGET_REACH } from './model'
import { TOP_PATTERN_RANK } from './chance-network'
import { Person, SlideOptions } from './person'
import type { OrientedBoard } from '../board/oriented'
import { Survey } from './survey'

const SEED = 1_400_000_000
/** How far a playout goes before its board is estimated, on 4×4 and on the other sizes, which are slower. */
const HORIZON = { packed: 40, other: 20 }
/** The first targets of games that have been surveyed from their start. */
const firstTargets = new Map<string, number>()

function hasStandardTiles({ size, newRank, largerShare }: Position): boolean {
  return size === 4 && newRank === 1 && largerShare === RULES_OF_NETWORK['4x4'].largerPercent / 100
}

/** The board without its smallest tiles: one that has come about as far, and is in no present danger. */
function withRoom(grid: Grid): Grid {
  const smallestFirst = [...grid.keys()].toSorted((a, b) => grid[a]! - grid[b]!)
  const roomy = grid.slice()
  for (const cell of smallestFirst.slice(0, grid.length / 3)) roomy[cell] = 0
  return roomy
}

/** The forecast for one board. Slides are numbered as on its grid, which faces home. */
export class Forecast {
  readonly oriented: OrientedBoard
  readonly level: Level
  readonly choices: SlideOptions
  /** Whether a network gives the chances, and so at once. */
  readonly isLearned: boolean
  /** The slides that the rules allow. */
  readonly legal: readonly number[]
  private readonly person: Person
  private readonly people: People
  private readonly surveys: Survey[]

  /** The boards of one game share their `surveys`. */
  constructor(oriented: OrientedBoard, people: People, level: Level, surveys: Survey[] = []) {
    const { position, grid } = oriented
    this.oriented = oriented
    this.people = people
    this.level = level
    this.surveys = surveys
    this.person = new Person(people.styleAt(level), position)
    this.choices = new SlideOptions(position.size)
    const canMove = this.person.weigh(grid, position.topRank, this.choices)
    const mayPass = position.blockedMoveAddsTile && grid.includes(0)
    this.legal = [0, 1, 2, 3].filter((slide) => canMove && (mayPass || this.choices.tops[slide] !== BLOCKED))
    this.isLearned =
      hasStandardTiles(position) &&
      position.topRank <= TOP_PATTERN_RANK &&
      position.goalRank >= firstTargetRank(people.forms[level])
  }

  /** The rank of the smallest tile not yet made that is in doubt for this level, or of the goal if that comes first. */
  get target(): number {
    const { position } = this.oriented
    const first = hasStandardTiles(position) ? firstTargetRank(this.people.forms[this.level]) : this.surveyFirstTarget()
    return Math.min(position.goalRank, Math.max(first, position.topRank + 1))
  }

  slideOf(direction: Direction): number {
    return this.oriented.directions.indexOf(direction)
  }

  promiseOf(slide: number): number {
    return this.person.boardValue(this.choices.slid[slide]!, this.oriented.position.topRank)
  }

  /** How an expert would rate a slide at a glance, in units of promise. Making the goal comes before all else. */
  tidinessOf(slide: number): number {
    const { size, goalRank } = this.oriented.position
    const { habits, foresight } = this.people.styleAt('expert')
    const top = this.topAfter(slide)
    if (top >= goalRank) return Number.MAX_VALUE
    return this.promiseOf(slide) + habits.scoreSlide(slide, this.choices.slid[slide]!, size, top) / foresight
  }

  private topAfter(slide: number): number {
    return this.choices.tops[slide] || this.oriented.position.topRank
  }

  /** The chance after each slide, and 0 for one that is not legal. `playouts` are for where there is no network. */
  chances(playouts: number): number[] {
    const { target, isLearned, choices, legal } = this
    const lookahead = new Lookahead(this.person, target, this.estimator())
    return choices.slid.map((slid, slide) => {
      if (!legal.includes(slide)) return 0
      const chance = lookahead.chanceAfter(slid, this.topAfter(slide), Number(isLearned))
      if (isLearned || playouts === 0 || chance === 0) return chance
      return this.playOut(slide, playouts).reduce((sum, outcome) => sum + outcome, 0) / playouts
    })
  }

  /** The chance before the move: that of each slide, by how likely this person is to play it. */
  outlookOf(chances: readonly number[]): number {
    return Math.min(
      1,
      this.legal.reduce((sum, slide) => sum + this.choices.shares[slide]! * chances[slide]!, 0),
    )
  }

  /** Whether the board is too roomy for a few moves to tell slides apart. */
  get isRoomy(): boolean {
    const { grid, size } = this.oriented.position
    return countEmpty(grid) > (size === 4 ? 7 : 4)
  }

  /** How each of some short playouts stands at its end. The nth of every slide draws the same numbers. */
  playOut(slide: number, count: number, from = 0): number[] {
    const { person, target } = this
    const estimate = this.estimator()
    const horizon = person.game.size === 4 ? HORIZON.packed : HORIZON.other
    const grid = new Uint8Array(person.game.grid.length)
    const seeds = createRng(seedRandom(SEED + from))
    return Array.from({ length: count }, () => {
      const rng = createRng([0, 1, 2, 3].map(() => seeds.below(2 ** 32) | 0))
      grid.set(this.choices.slid[slide]!)
      const top = person.playOn(grid, this.topAfter(slide), target, horizon, rng)
      return top === BLOCKED ? 0 : top >= target ? 1 : estimate(grid, top)
    })
  }

  private estimator(): (slid: Grid, top: number) => number {
    if (this.isLearned) {
      const network = this.people.chancesAt(this.level)
      return (slid) => fromLogOdds(network.evaluateGrid(slid))
    }
    const { surveys, target, oriented } = this
    const { topRank } = oriented.position
    let survey = surveys.find((known) => known.covers(topRank))
    if (!survey) surveys.push((survey = new Survey(this.person, withRoom(oriented.grid), topRank)))
    return (slid, top) => survey.chanceFrom(target, slid, top)
  }

  private surveyFirstTarget(): number {
    const { size, newRank, largerShare, goalRank, grid, topRank } = this.oriented.position
    // Past the goal, every next tile is a target.
    if (goalRank === Infinity) return topRank + 1
    const key = [this.level, size, newRank, largerShare, goalRank].join()
    if (!firstTargets.has(key)) {
      const survey = new Survey(this.person, new Uint8Array(grid.length).fill(newRank, 0, 1), newRank)
      let first = newRank + 1
      while (first < goalRank && survey.reachChance(first, newRank) >= TARGET_REACH) first++
      firstTargets.set(key, first)
    }
    return firstTargets.get(key)!
  }
}
