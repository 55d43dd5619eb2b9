// Fits the curves that turn a lifespan into a master's chance of the next link. Simulated players of several kinds build
// each link of a chain many times. Boards from those runs are searched, and a master plays them out to see whether the link is made.

import { playLink } from '../../bench/coach/merge-playouts'
import { addTile, blankPosition, type Grid } from '../../src/shared/ai/merge/board/grid'
import { followLargest } from '../../src/shared/ai/merge/board/home'
import {
  BLUNDER,
  countLinks,
  KNOTS,
  LINK_RANK,
  type LinkCurves,
  type LinkProgress,
  measureProgress,
  scaleLifespan,
  STAGES,
} from '../../src/shared/ai/merge/people/links'
import { Person, SlideOptions } from '../../src/shared/ai/merge/people/person'
import { drawSlide, type PlayStyle } from '../../src/shared/ai/merge/people/style'
import { rankByLifespan } from '../../src/shared/ai/merge/search/strong'
import { fromLogOdds } from '../../src/shared/ai/merge/search/weights'
import { DIRECTIONS, MERGE_VARIANTS, type Rng } from '../../src/shared/engine'

interface Case extends LinkProgress {
  readonly scaled: number
  readonly isBlunder: boolean
  readonly isMade: boolean
}

/** The chain grows to 16384, 8192 and 4096. */
const MOST_LINKS = 14
/** By stage: the runs for each of its chains. */
const RUNS = [240, 240, 150, 210, 75]
/** From each run, this many boards are played out again after a random slide. */
const BRANCHES = 24
/** Two runs in three are played as people play: by habit, with this much foresight, and with the chain kept in its place. */
const KEEPERS = [46, 200]
const MOST_KEPT_MOVES = 5000
/** Neighbouring knots are drawn together with this precision, and slopes towards 1. */
const SMOOTHING = { base: 1.5, slope: 12, towardsOne: 0.1 }
const LEAST_SLOPE = 0.3
const SWEEPS = 200

function listChain(links: number): number[] {
  return [3, 2, 1, 0].filter((bit) => links & (1 << bit)).map((bit) => LINK_RANK + bit)
}

/** The chain along the home row, as people keep it. Simulated masters often fold theirs in other ways. */
function layChain(links: number): Grid {
  const grid = new Uint8Array(16)
  grid.set([...listChain(links), 1])
  return grid
}

/** The boards of one link, from a player who takes back some moves whenever the game is lost or the chain has moved. */
function keepChain(person: Person, links: number, rng: Rng): Grid[] {
  const chain = listChain(links)
  const options = new SlideOptions(4)
  const weigh = (board: Grid): boolean => person.weigh(board, Math.max(...board), options)
  const boards: Grid[] = []
  let grid = layChain(links)
  for (let move = 0; move < MOST_KEPT_MOVES && countLinks(grid) <= links; move++) {
    addTile(grid, person.game, rng)
    followLargest(grid, 4, Math.max(...grid))
    if (chain.every((rank, cell) => grid[cell] === rank) && weigh(grid)) boards.push(grid)
    else {
      boards.length = Math.max(0, boards.length - rng.below(2 << rng.below(7)) - 1)
      if (boards.length > 0) weigh(boards.at(-1)!)
    }
    grid = boards.length > 0 ? options.slid[drawSlide(options.shares, rng)]!.slice() : layChain(links)
  }
  return boards
}

function collectCases(style: PlayStyle, rng: Rng): Case[] {
  const person = new Person(style, blankPosition(MERGE_VARIANTS['1024']))
  const keepers = KEEPERS.map((foresight) => new Person({ ...style, foresight }, person.game))
  const options = new SlideOptions(4)
  const cases: Case[] = []
  const branch = (grid: Grid): void => {
    const topRank = Math.max(...grid)
    const ranked = rankByLifespan({ ...person.game, grid, topRank, goalRank: Infinity }, style.lifespan)
    const { direction, value } = ranked[rng.below(ranked.length)]!
    person.weigh(grid, topRank, options)
    const progress = measureProgress(grid)
    const slid = options.slid[DIRECTIONS.indexOf(direction)]!.slice()
    if (value <= 0 || countLinks(slid) > progress.links) return
    const isBlunder = value < BLUNDER * ranked[0]!.value
    cases.push({ ...progress, scaled: scaleLifespan(value), isBlunder, isMade: playLink(person, slid, rng) })
  }

  let starts: Grid[] = [layChain(0)]
  for (let links = 0; links <= MOST_LINKS; links++) {
    const made: Grid[] = [layChain(links + 1)]
    const playAsMaster = (): Grid[] => {
      const grid = starts[rng.below(starts.length)]!.slice()
      const boards: Grid[] = []
      if (playLink(person, grid, rng, (dealt) => boards.push(dealt.slice()))) made.push(grid)
      return boards
    }
    for (let run = 0; run < RUNS[measureProgress(starts[0]!).stage]!; run++) {
      const keeper = keepers[run % (keepers.length + 1)]
      const boards = keeper ? keepChain(keeper, links, rng) : playAsMaster()
      // Most boards are drawn from near the end of the run, where the chance changes most.
      for (let i = 0; i < BRANCHES && boards.length > 0; i++) {
        branch(boards.at(-1 - rng.below(i % 2 ? boards.length : Math.min(boards.length, 20 * i + 10)))!)
      }
    }
    starts = made
  }
  return cases
}

/** Logistic regression by Newton's method, one number at a time. */
function fitStage(cases: readonly Case[]): number[][] {
  const curve = KNOTS.map(() => [0, 1])
  const logOddsAt = (knot: number, { scaled }: Case): number => curve[knot]![0]! + curve[knot]![1]! * scaled
  for (let step = 0; step < SWEEPS * 2 * KNOTS.length; step++) {
    const [knot, term] = [(step >> 1) % KNOTS.length, step & 1]
    const own = curve[knot]!
    const pull = term ? SMOOTHING.slope : SMOOTHING.base
    let slope = term * SMOOTHING.towardsOne * (1 - own[1]!)
    let curvature = term * SMOOTHING.towardsOne
    for (const other of [curve[knot - 1], curve[knot + 1]]) {
      if (!other) continue
      slope += pull * (other[term]! - own[term]!)
      curvature += pull
    }
    for (const one of cases) {
      const share = one.knot === knot ? 1 - one.onward : one.knot === knot - 1 ? one.onward : 0
      if (share === 0) continue
      const chance = fromLogOdds(
        (1 - one.onward) * logOddsAt(one.knot, one) + one.onward * logOddsAt(one.knot + 1, one),
      )
      const input = share * (term ? one.scaled : 1)
      slope += (Number(one.isMade) - chance) * input
      curvature += chance * (1 - chance) * input * input
    }
    own[term] = Math.max(term ? LEAST_SLOPE : -Infinity, own[term]! + Math.max(-1, Math.min(1, slope / curvature)))
  }
  return curve.map((terms) => terms.map((term) => Number(term.toFixed(2))))
}

export function fitLinkCurves(style: PlayStyle, rng: Rng): LinkCurves {
  const cases = collectCases(style, rng)
  const fit = (isBlunder: boolean): number[][][] =>
    Array.from({ length: STAGES }, (_, stage) =>
      fitStage(cases.filter((one) => one.stage === stage && one.isBlunder === isBlunder)),
    )
  return { sound: fit(false), blunder: fit(true) }
}
