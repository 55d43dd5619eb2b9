// The target for one board, and the chance that a person of one level makes it after each slide.

import { mean, sumBy } from '../../base/sums'
import { createRng, type Direction, DIRECTIONS, seedRandom } from '../../engine'
import { countEmpty, type Grid, type Position, rankToTile } from './board/grid'
import type { OrientedBoard } from './board/oriented'
import { BLOCKED } from './board/row-table'
import type { Level, LowerLevel } from './people/levels'
import { countLinks, LINK_RANK, linkChance, measureProgress } from './people/links'
import { Lookahead } from './people/lookahead'
import { correctLogOdds, firstTargetRank, type People } from './people/model'
import { Person, SlideOptions } from './people/person'
import { Surveys } from './people/survey'
import { findScales } from './search/lifespan'
import { rankByLifespan } from './search/strong'
import { fromLogOdds } from './search/weights'

/**
 * Where the chances come from.
 * - `level`: the level's own network, on 4×4 with the standard odds, for its first two targets.
 * - `lifespan`: the strong player's search, read as a master's chance. It is for masters, and for large tiles on 4×4.
 * - `survey`: playouts, in any other game.
 */
export type Method = 'level' | 'lifespan' | 'survey'

const SEED = 1_400_000_000
/** How far a playout goes before its board is estimated, on 4×4 and on the other sizes, which are slower. */
const HORIZON = { packed: 40, other: 20 }

function hasStandardTiles({ size, newRank, largerShare }: Position): boolean {
  return size === 4 && newRank === 1 && largerShare === 0.1
}

function chooseMethod(position: Position, level: Level, first: number): Method {
  const { size, topRank, goalRank } = position
  if (hasStandardTiles(position) && goalRank >= first) {
    return level !== 'master' && topRank <= first ? 'level' : 'lifespan'
  }
  return size === 4 && topRank >= LINK_RANK ? 'lifespan' : 'survey'
}

/** Slides are numbered as on the board's grid, which faces home. */
export class Forecast {
  readonly oriented: OrientedBoard
  readonly level: Level
  readonly options: SlideOptions
  readonly method: Method
  /** Whether the chances are known to come true for this level, and so may be shown as numbers. */
  readonly isCalibrated: boolean
  /** The slides that the rules allow. */
  readonly legal: readonly number[]
  private readonly person: Person
  private readonly people: People
  private readonly surveys: Surveys
  private readonly firstTarget: number
  private searched: number[] | undefined

  /** The boards of one game share their `surveys`. */
  constructor(oriented: OrientedBoard, people: People, level: Level, surveys = new Surveys([oriented])) {
    const { position, grid } = oriented
    this.oriented = oriented
    this.people = people
    this.level = level
    this.surveys = surveys
    this.firstTarget = firstTargetRank(people.data.reach[level])
    this.method = chooseMethod(position, level, this.firstTarget)
    const isMasterChance = level === 'master' && this.method === 'lifespan' && hasStandardTiles(position)
    this.isCalibrated = this.method === 'level' || (isMasterChance && measureProgress(grid).isCalibrated)
    this.person = new Person(people.styleAt(this.method === 'lifespan' ? 'master' : level), position)
    this.options = new SlideOptions(position.size)
    const canMove = this.person.weigh(grid, position.topRank, this.options)
    const mayPass = position.blockedMoveAddsTile && grid.includes(0)
    this.legal = [0, 1, 2, 3].filter((slide) => canMove && (mayPass || this.options.tops[slide] !== BLOCKED))
  }

  /** The tile to make next. In a surveyed game it takes playouts to know. */
  get target(): number {
    return rankToTile(this.targetRank, this.oriented.position)
  }

  /** The largest tile, where the target is another link beside it. */
  get beside(): number | null {
    const { position } = this.oriented
    return this.method === 'lifespan' && position.topRank > LINK_RANK ? rankToTile(position.topRank, position) : null
  }

  /** On 4×4: the lifespan after each slide, by the strong player's search, and 0 for a slide that is not legal. */
  get lifespans(): readonly number[] {
    const { position, grid } = this.oriented
    if (!this.searched) {
      this.searched = [0, 0, 0, 0]
      for (const { direction, value } of rankByLifespan({ ...position, grid }, this.people.lifespan)) {
        this.searched[DIRECTIONS.indexOf(direction)] = Math.min(1, value)
      }
    }
    return this.searched
  }

  /** Whether the board is too roomy for a few moves to tell slides apart. */
  get isRoomy(): boolean {
    const { grid, size } = this.oriented.position
    return countEmpty(grid) > (size === 4 ? 7 : 4)
  }

  toSlide(direction: Direction): number {
    return this.oriented.directions.indexOf(direction)
  }

  wins(slide: number): boolean {
    return this.topAfter(slide) >= this.oriented.position.goalRank
  }

  /** How an expert would rate a slide at a glance, in units of a board's value. */
  rateTidiness(slide: number): number {
    const { grid, position } = this.oriented
    const { habits, foresight } = this.people.styleAt('expert')
    const slid = this.options.slid[slide]!
    const value = this.person.boardValue(slid, position.topRank, findScales(grid, position.topRank))
    return value + habits.scoreSlide(slide, slid, position.size, this.topAfter(slide)) / foresight
  }

  /** The chance after each slide, and 0 for one that is not legal. `playouts` sharpen those of a surveyed game. */
  findChances(playouts = 0): number[] {
    const { method, options, legal } = this
    if (method === 'lifespan') {
      const progress = measureProgress(this.oriented.grid)
      const longest = Math.max(...this.lifespans)
      return this.lifespans.map((lifespan, slide) =>
        countLinks(options.slid[slide]!) > progress.links || this.wins(slide)
          ? 1
          : linkChance(this.people.data.links, progress, lifespan, longest),
      )
    }
    const lookahead = new Lookahead(this.person, this.targetRank, this.makeEstimator())
    return options.slid.map((slid, slide) => {
      if (!legal.includes(slide)) return 0
      const chance = lookahead.chanceAfter(slid, this.topAfter(slide), Number(method === 'level'))
      if (method === 'level' || playouts === 0 || chance === 0) return chance
      return mean(this.playOut(slide, playouts))
    })
  }

  /** The chance before the move: that of each slide, by how likely this person is to play it. */
  averageChance(chances: readonly number[]): number {
    return Math.min(
      1,
      sumBy(this.legal, (slide) => this.options.shares[slide]! * chances[slide]!),
    )
  }

  /** The chance at the end of each of some short playouts. The nth playout of every slide draws the same numbers. */
  playOut(slide: number, count: number, batch = 0): number[] {
    const { person, targetRank } = this
    const estimate = this.makeEstimator()
    const horizon = person.game.size === 4 ? HORIZON.packed : HORIZON.other
    const grid = new Uint8Array(person.game.grid.length)
    const seeds = createRng(seedRandom(SEED + batch))
    return Array.from({ length: count }, () => {
      const rng = createRng([0, 1, 2, 3].map(() => seeds.below(2 ** 32) | 0))
      grid.set(this.options.slid[slide]!)
      const top = person.playOn(grid, this.topAfter(slide), targetRank, horizon, rng)
      return top === BLOCKED ? 0 : top >= targetRank ? 1 : estimate(grid, top)
    })
  }

  /** The smallest tile not yet made that is in doubt for this level, or the goal if that comes first, or the next link. */
  private get targetRank(): number {
    const { position } = this.oriented
    const { topRank, goalRank } = position
    if (this.method === 'lifespan') return topRank === LINK_RANK ? LINK_RANK + 1 : LINK_RANK
    const first = hasStandardTiles(position) ? this.firstTarget : Surveys.findFirstTarget(this.person, this.level)
    return Math.min(goalRank, Math.max(first, topRank + 1))
  }

  private topAfter(slide: number): number {
    return this.options.tops[slide] || this.oriented.position.topRank
  }

  private makeEstimator(): (slid: Grid, top: number) => number {
    if (this.method === 'level') {
      const network = this.people.chancesAt(this.level as LowerLevel)
      const correction = this.people.data.corrections[this.level as LowerLevel]
      return (slid) => fromLogOdds(correctLogOdds(network.evaluateGrid(slid), correction))
    }
    const { targetRank } = this
    const survey = this.surveys.find(this.person)
    return (slid, top) => survey.chanceFrom(targetRank, slid, top)
  }
}
