// Where no network knows the game, playouts stand in for one. A survey plays a few hundred games from one board, a
// stage for each new largest tile, and notes the boards on their way. How those fared, by their progress, order and
// room, gives the chance of any board like them.

import { createRng, type Rng, seedRandom } from '../../../engine'
import { countEmpty, type Grid, sumTiles } from '../board/grid'
import { BLOCKED } from '../board/row-table'
import { findScales } from '../search/lifespan'
import { type Case, fitLogistic } from './logistic'
import type { OrientedBoard } from '../board/oriented'
import type { Level } from './levels'
import { TARGET_REACH } from './model'
import type { Person } from './person'

const GAMES = 200
/** A stage that has made its tile this often without a loss is in no doubt. */
const CONVINCING = 24
/** Moves that a stage may play on 4×4, whose packed board is the fast one, and cells that it may slide on others. */
const PACKED_MOVES = 200_000
const CELLS_SLID = 1_500_000
const MOVES_BETWEEN_NOTES = 12
/** A tile of this rank or more is slow to merge away. */
const LARGE_RANK = 4
const SEED = 1_300_000_000

interface Stage {
  /** The boards on which the next tile was made. */
  readonly made: readonly Grid[]
  readonly lost: number
  /** The chance of making the next tile from a board with these measures. */
  readonly chanceFrom: (measures: readonly number[]) => number
}

class Survey {
  private readonly person: Person
  private readonly start: Grid
  private readonly firstRank: number
  private readonly rng: Rng = createRng(seedRandom(SEED))
  private readonly stages: Stage[] = []

  /** `start` has slid, and awaits its new tile. */
  constructor(person: Person, start: Grid, top: number) {
    this.person = person
    this.start = start
    this.firstRank = top
  }

  /** Whether enough of its games had this largest tile to tell of it. */
  covers(top: number): boolean {
    const before = top > this.firstRank && this.stageAt(top - 1)
    return before ? before.made.length >= CONVINCING || before.lost === 0 : top === this.firstRank
  }

  /** The chance to make the target, for a game that has just made this largest tile. */
  reachChance(target: number, top: number): number {
    let chance = 1
    for (let rank = top; rank < target && chance > 0; rank++) {
      const { made, lost } = this.stageAt(rank)
      if (lost > 0) chance *= made.length / (made.length + lost)
    }
    return chance
  }

  /** The chance to make the target from a board that has slid. */
  chanceFrom(target: number, slid: Grid, top: number): number {
    return this.stageAt(top).chanceFrom(this.measure(slid, top)) * this.reachChance(target, top + 1)
  }

  private measure(slid: Grid, top: number): number[] {
    const progress = sumTiles(slid) / 2 ** (top - 1)
    const largeTiles = slid.reduce((count, rank) => count + Number(rank >= LARGE_RANK), 0)
    // The square lets the chance bend, since most games are lost late in a stage.
    return [
      progress,
      (progress - 1.5) ** 2,
      this.person.boardValue(slid, top, findScales(slid, top)),
      countEmpty(slid),
      largeTiles,
    ]
  }

  private stageAt(rank: number): Stage {
    const { stages, firstRank } = this
    while (stages.length <= rank - firstRank) {
      stages.push(this.play(stages.at(-1)?.made ?? [this.start], firstRank + stages.length))
    }
    return stages[rank - firstRank]!
  }

  private play(starts: readonly Grid[], top: number): Stage {
    const { size } = this.person.game
    const made: Grid[] = []
    const cases: Case[] = []
    let lost = 0
    let moves = size === 4 ? PACKED_MOVES : CELLS_SLID / size ** 2
    for (let game = 0; game < GAMES && starts.length > 0; game++) {
      if (lost === 0 && made.length >= CONVINCING && game * 2 ** top > GAMES * size ** 2) break
      const grid = starts[game % starts.length]!.slice()
      const notes: number[][] = []
      let end = top
      for (; end === top && moves > 0; moves -= MOVES_BETWEEN_NOTES) {
        notes.push(this.measure(grid, top))
        end = this.person.playOn(grid, top, top + 1, MOVES_BETWEEN_NOTES, this.rng)
      }
      if (end === top) break
      if (end === BLOCKED) lost++
      else made.push(grid)
      for (const measures of notes) cases.push({ measures, succeeded: end !== BLOCKED })
    }
    return { made, lost, chanceFrom: lost === 0 ? () => 1 : made.length === 0 ? () => 0 : fitLogistic(cases) }
  }
}

/** The board without its smallest tiles: one that has come about as far, and is in no present danger. */
function withRoom(grid: Grid): Grid {
  const smallestFirst = [...grid.keys()].toSorted((a, b) => grid[a]! - grid[b]!)
  const roomy = grid.slice()
  for (const cell of smallestFirst.slice(0, grid.length / 3)) roomy[cell] = 0
  return roomy
}

const firstTargets = new Map<string, number>()

/** The surveys of one game. Each is made when it is first needed, and none depends on the order of the questions. */
export class Surveys {
  private readonly milestones: readonly OrientedBoard[]
  private readonly byTop = new Map<number, Survey>()

  /** `milestones` are the game's first boards with each largest tile, in the order of play. */
  constructor(milestones: readonly OrientedBoard[]) {
    this.milestones = milestones
  }

  /** The rank of the smallest tile that is in doubt from the start of this person's game. */
  static findFirstTarget(person: Person, level: Level): number {
    const { size, newRank, largerShare, goalRank, grid, topRank } = person.game
    // Past the goal, every next tile is a target.
    if (goalRank === Infinity) return topRank + 1
    const key = [level, size, newRank, largerShare, goalRank].join()
    if (!firstTargets.has(key)) {
      const survey = new Survey(person, new Uint8Array(grid.length).fill(newRank, 0, 1), newRank)
      let first = newRank + 1
      while (first < goalRank && survey.reachChance(first, newRank) >= TARGET_REACH) first++
      firstTargets.set(key, first)
    }
    return firstTargets.get(key)!
  }

  /** The survey for the person's board. An earlier one serves for as long as enough of its games came this far. */
  find(person: Person): Survey {
    let last: Survey | undefined
    for (const { grid, position } of this.milestones) {
      const top = position.topRank
      if (!this.byTop.has(top)) this.byTop.set(top, last?.covers(top) ? last : new Survey(person, withRoom(grid), top))
      last = this.byTop.get(top)
      if (top === person.game.topRank) break
    }
    return last!
  }
}
