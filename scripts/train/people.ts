// Trains the model of people on top of the lifespan network: the habits of the real games, how far each level comes,
// and each level's chances.

import { createHash } from 'node:crypto'
import { NO_REAL_GAMES, type RealGame } from '../../bench/coach/merge-real-games'
import { percent } from '../../bench/coach/report'
import { addTile, blankPosition } from '../../src/shared/ai/merge/board/grid'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'
import { ChanceNetwork, PATTERN_TUPLES } from '../../src/shared/ai/merge/people/chance-network'
import { type Level, LEVELS, LOWER_LEVELS } from '../../src/shared/ai/merge/people/levels'
import {
  type Correction,
  correctLogOdds,
  type FittedHabits,
  firstTargetRank,
  LIKELY,
  makeStyle,
  People,
  type PeopleData,
  SKILLS,
} from '../../src/shared/ai/merge/people/model'
import SHIPPED from '../../src/shared/ai/merge/people/people.json' with { type: 'json' }
import { Person } from '../../src/shared/ai/merge/people/person'
import type { PlayStyle } from '../../src/shared/ai/merge/people/style'
import { type LifespanNetwork, TOP_KNOWN_RANK } from '../../src/shared/ai/merge/search/lifespan'
import { fromLogOdds } from '../../src/shared/ai/merge/search/weights'
import { createRng, MERGE_VARIANTS, seedRandom } from '../../src/shared/engine'
import { ChanceLearner, type ChanceStage } from './chance-learner'
import type { Checkpoints } from './checkpoints'
import { fitHabits } from './fit-habits'
import { fitLinkCurves } from './fit-links'

type Report = (line: string) => void

const SEEDS = { chances: 1_100_000_000, reach: 1_200_000_000, links: 1_250_000_000, corrections: 1_260_000_000 }
const GAMES_FOR_REACH = { lower: 1500, master: 200 }
const GAMES_FOR_CORRECTION = 2500
const MOVES_BETWEEN_CASES = 20
const CHANCE_STAGES: readonly ChanceStage[] = [
  { moves: 7e6, rate: 0.3 },
  { moves: 7e6, rate: 0.1 },
  { moves: 5e6, rate: 0.03 },
  { moves: 3e6, rate: 0.008 },
]
/** The log-odds of a board unlike any that was met. If they were hopeful, hints would steer for just such boards. */
const UNMET = -7

/** By rank: the share of games that make the tile. */
function measureReach(style: PlayStyle, games: number): number[] {
  const rng = createRng(seedRandom(SEEDS.reach))
  const person = new Person(style, blankPosition(MERGE_VARIANTS['1024']))
  const made = Array.from({ length: TOP_KNOWN_RANK + 1 }, () => 0)
  for (let game = 0; game < games; game++) {
    const grid = new Uint8Array(16)
    let top = addTile(grid, person.game, rng)
    for (let rank = 0; rank < made.length && top !== BLOCKED; rank++) {
      top = person.playOn(grid, top, rank, Infinity, rng)
      if (top !== BLOCKED) made[rank]!++
    }
  }
  return made.map((count) => Number((count / games).toPrecision(3)))
}

/** What makes a network's chances come true in the level's own games. */
function fitCorrection(network: ChanceNetwork, style: PlayStyle, firstTarget: number): Correction {
  const rng = createRng(seedRandom(SEEDS.corrections))
  const person = new Person(style, blankPosition(MERGE_VARIANTS['1024']))
  const cases: { logOdds: number; isMade: boolean }[] = []
  for (let game = 0; game < GAMES_FOR_CORRECTION; game++) {
    const grid = new Uint8Array(16)
    let top = addTile(grid, person.game, rng)
    for (let target = firstTarget; target <= firstTarget + 1 && top !== BLOCKED; target++) {
      const noted: number[] = []
      for (; top !== BLOCKED && top < target; top = person.playOn(grid, top, target, MOVES_BETWEEN_CASES, rng)) {
        noted.push(network.evaluateGrid(grid))
      }
      for (const logOdds of noted) cases.push({ logOdds, isMade: top !== BLOCKED })
    }
  }
  const correction = { offset: 0, boost: 0 }
  for (let step = 0; step < 20; step++) {
    const term = step % 2 ? 'boost' : 'offset'
    let [slope, curvature] = [0, 0]
    for (const { logOdds, isMade } of cases) {
      const chance = fromLogOdds(correctLogOdds(logOdds, correction))
      const input = term === 'offset' ? 1 : Math.max(0, logOdds - LIKELY)
      slope += (Number(isMade) - chance) * input
      curvature += chance * (1 - chance) * input ** 2
    }
    correction[term] += slope / curvature
  }
  return { offset: Number(correction.offset.toFixed(2)), boost: Number(correction.boost.toFixed(2)) }
}

function measureLevels(lifespan: LifespanNetwork, fit: FittedHabits, report: Report): PeopleData['reach'] {
  const measure = (level: Level): number[] => {
    const reach = measureReach(makeStyle(fit, level, lifespan), GAMES_FOR_REACH[level === 'master' ? level : 'lower'])
    const rank = level === 'master' ? reach.length - 1 : firstTargetRank(reach)
    report(`${level}: makes ${2 ** (rank - 1)} in ${percent(reach[rank]!)} of its games of 1024`)
    return reach
  }
  return Object.fromEntries(LEVELS.map((level) => [level, measure(level)])) as Record<Level, number[]>
}

/** Measures how far each level comes, and fits the curves and corrections that make its chances come true. */
export function calibratePeople(people: People, report: Report): PeopleData {
  const { fit } = people.data
  const reach = measureLevels(people.lifespan, fit, report)
  const links = fitLinkCurves(people.styleAt('master'), createRng(seedRandom(SEEDS.links)))
  const corrections = Object.fromEntries(
    LOWER_LEVELS.map((level) => [
      level,
      fitCorrection(people.chancesAt(level), people.styleAt(level), firstTargetRank(reach[level])),
    ]),
  ) as PeopleData['corrections']
  report('chances: calibrated')
  return { fit, reach, links, corrections }
}

/** `lifespan` is the network as it ships, with rounded weights. */
export function trainPeople(
  games: readonly RealGame[],
  lifespan: LifespanNetwork,
  checkpoints: Checkpoints,
  report: Report,
): { data: PeopleData; weights: Uint8Array } {
  const moves = games.map((game) => game.moves)
  const fit = games.length > 0 ? fitHabits(moves, lifespan) : SHIPPED.fit
  report(
    games.length > 0 ? `habits: fitted to ${moves.flat().length} moves` : `habits: kept as they are (${NO_REAL_GAMES})`,
  )
  const reach = measureLevels(lifespan, fit, () => {})

  const lifespanHash = createHash('sha256').update(lifespan.weights).digest('hex')
  const files = LOWER_LEVELS.map((level, i) => {
    const network = new ChanceNetwork()
    const style = makeStyle(fit, level, lifespan)
    const firstTarget = firstTargetRank(reach[level])
    checkpoints.train({
      name: level,
      weights: network.weights.fill(UNMET / PATTERN_TUPLES),
      seed: SEEDS.chances + 100 * i,
      stages: CHANCE_STAGES,
      given: [fit, SKILLS[level], firstTarget, lifespanHash],
      run: (stage, rng) => new ChanceLearner(network, style, firstTarget, rng).train(stage),
    })
    return new Uint8Array(network.write())
  })
  const weights = Uint8Array.from(Buffer.concat(files))
  return { data: calibratePeople(new People(weights.buffer, lifespan, { ...SHIPPED, fit }), report), weights }
}
