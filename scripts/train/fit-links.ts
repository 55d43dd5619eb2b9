// Fits the curves that turn a lifespan into a master's chance of the next link. Simulated masters build each link of a
// chain many times. Boards from those runs are searched, and played out again to see whether the link is made.

import { playLink } from '../../bench/coach/merge-playouts'
import { blankPosition, type Grid } from '../../src/shared/ai/merge/board/grid'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'
import {
  KNOTS,
  LINK_RANK,
  type LinkCurves,
  type LinkProgress,
  measureProgress,
  STAGES,
  toLogOdds,
} from '../../src/shared/ai/merge/people/links'
import { Person, SlideOptions } from '../../src/shared/ai/merge/people/person'
import type { PlayStyle } from '../../src/shared/ai/merge/people/style'
import { rankByLifespan } from '../../src/shared/ai/merge/search/strong'
import { fromLogOdds } from '../../src/shared/ai/merge/search/weights'
import { DIRECTIONS, MERGE_VARIANTS, type Rng } from '../../src/shared/engine'

interface Case extends LinkProgress {
  readonly logOdds: number
  readonly isMade: boolean
}

/** The chain grows to 16384, 8192 and 4096. */
const MOST_LINKS = 14
/** Whole links played for each stage, shared among the chains of that stage. */
const RUNS = 420
const CHAINS_BY_STAGE = [1, 1, 3, 6, 4]
/** From each run, this many boards are played out again after one slide. Half of the slides are random. */
const BRANCHES = 16
/** Neighbouring knots are drawn together with this precision, and slopes towards 1. */
const SMOOTHING = { base: 1.5, slope: 12, towardsOne: 1 }
const LEAST_SLOPE = 0.3
const SWEEPS = 60

/** The chain along the home row, as people keep it. Simulated masters often fold theirs in other ways. */
function layChain(links: number): Grid {
  const ranks = [3, 2, 1, 0].filter((bit) => links & (1 << bit)).map((bit) => LINK_RANK + bit)
  const grid = new Uint8Array(16)
  grid.set([...ranks, 1])
  return grid
}

function collectCases(style: PlayStyle, rng: Rng): Case[] {
  const person = new Person(style, blankPosition(MERGE_VARIANTS['1024']))
  const options = new SlideOptions(4)
  const cases: Case[] = []
  const branch = (grid: Grid): void => {
    const topRank = Math.max(...grid)
    const ranked = rankByLifespan({ ...person.game, grid, topRank, goalRank: Infinity }, style.lifespan)
    const { direction, value } = ranked[rng.below(2) * rng.below(ranked.length)]!
    const slide = DIRECTIONS.indexOf(direction)
    person.weigh(grid, topRank, options)
    const progress = measureProgress(grid)
    const slid = options.slid[slide]!.slice()
    if (value <= 0 || options.tops[slide] === BLOCKED || measureProgress(slid).links > progress.links) return
    cases.push({ ...progress, logOdds: toLogOdds(value), isMade: playLink(person, slid, rng) })
  }

  let starts: Grid[] = [new Uint8Array(16).fill(1, 0, 1)]
  for (let links = 0; links <= MOST_LINKS && starts.length > 0; links++) {
    const runs = RUNS / CHAINS_BY_STAGE[measureProgress(starts[0]!).stage]!
    const made: Grid[] = []
    for (let run = 0; run < runs; run++) {
      const grid = run % 2 ? layChain(links) : starts[rng.below(starts.length)]!.slice()
      const boards: Grid[] = []
      if (playLink(person, grid, rng, (dealt) => boards.push(dealt.slice()))) made.push(grid)
      // Most boards are drawn from near the end of the run, where the chance changes most.
      for (let i = 0; i < BRANCHES && boards.length > 0; i++) {
        branch(boards.at(-1 - rng.below(i % 2 ? boards.length : Math.min(boards.length, 25 * i + 10)))!)
      }
    }
    starts = made
  }
  return cases
}

/** Logistic regression by Newton's method, one number at a time. */
function fitStage(cases: readonly Case[]): number[][] {
  const curve = KNOTS.map(() => [0, 1])
  const logOddsAt = (knot: number, { logOdds }: Case): number => curve[knot]![0]! + curve[knot]![1]! * logOdds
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
      const input = share * (term ? one.logOdds : 1)
      slope += (Number(one.isMade) - chance) * input
      curvature += chance * (1 - chance) * input * input
    }
    own[term] = Math.max(term ? LEAST_SLOPE : -Infinity, own[term]! + Math.max(-1, Math.min(1, slope / curvature)))
  }
  return curve.map((terms) => terms.map((term) => Number(term.toFixed(2))))
}

export function fitLinkCurves(style: PlayStyle, rng: Rng): LinkCurves {
  const cases = collectCases(style, rng)
  return Array.from({ length: STAGES }, (_, stage) => fitStage(cases.filter((one) => one.stage === stage)))
}
