// Trains the model of people: the lifespan network, the habits of the real games, and then each level's chances.

import { createHash } from 'node:crypto'
import { NO_REAL_GAMES, type RealGame } from '../../bench/coach/merge-real-games'
import { percent } from '../../bench/coach/report'
import { type Level, LEVELS } from '../../src/shared/ai/merge/people/levels'
import {
  firstTargetRank,
  type LevelRecord,
  type PeopleData,
  makeStyle,
  readPatterns,
  writePeople,
} from '../../src/shared/ai/merge/people/model'
import { PATTERN_TUPLES, ChanceNetwork } from '../../src/shared/ai/merge/people/chance-network'
import SHIPPED from '../../src/shared/ai/merge/people/people.json' with { type: 'json' }
import { GOAL_RANK } from '../../src/shared/ai/merge/search/risk'
import { ChanceLearner } from './chance-learner'
import type { Checkpoints } from './checkpoints'
import { fitHabits } from './fit-habits'
import { formOf } from './forms'
import { type Course, LifespanLearner } from './lifespan'

type Report = (line: string) => void

const SEEDS = { lifespan: 1_000_000_100, chances: 1_100_000_000, forms: 1_200_000_000 }

const LIFESPAN_COURSES: readonly Course[] = [
  { moves: 20e6, rate: 0.1 },
  { moves: 15e6, rate: 0.05 },
  { moves: 10e6, rate: 0.015 },
]
const CHANCE_COURSES: readonly Course[] = [
  { moves: 9e6, rate: 0.3 },
  { moves: 9e6, rate: 0.1 },
  { moves: 7e6, rate: 0.03 },
  { moves: 3e6, rate: 0.008 },
]
/** The log-odds of a board unlike any that was met. Were they hopeful, hints would steer for just such boards. */
const UNMET = -7

function formsOf(fit: PeopleData['fit'], lifespan: ChanceNetwork, report: Report): Record<Level, LevelRecord> {
  const measure = (level: Level): LevelRecord => {
    const form = formOf(makeStyle(fit, level, lifespan), SEEDS.forms)
    const target = firstTargetRank(form)
    if (target > GOAL_RANK) throw new Error(`The ${level} level wins too often to have a target`)
    report(`${level}: makes ${2 ** (target - 1)} in ${percent(form.reach[target]!)} of its games`)
    return form
  }
  return Object.fromEntries(LEVELS.map((level) => [level, measure(level)])) as Record<Level, LevelRecord>
}

/** Measures the levels again, with the weights that ship. */
export function calibratePeople(weights: ArrayBuffer, report: Report): PeopleData {
  return { fit: SHIPPED.fit, forms: formsOf(SHIPPED.fit, readPatterns(weights, 0), report) }
}

export function trainPeople(
  games: readonly RealGame[],
  checkpoints: Checkpoints,
  report: Report,
): { learned: PeopleData; weights: ArrayBuffer } {
  const learning = new ChanceNetwork()
  checkpoints.train({
    name: 'lifespan',
    weights: learning.weights,
    seed: SEEDS.lifespan,
    lessons: LIFESPAN_COURSES,
    study: (course, rng) => new LifespanLearner(learning, rng).study(course),
  })
  // From here on it is used as it will be shipped, rounded.
  const stored = writePeople([learning])
  const lifespan = readPatterns(stored, 0)

  const moves = games.map((game) => game.moves)
  const fit = games.length > 0 ? fitHabits(moves, lifespan) : SHIPPED.fit
  report(
    games.length > 0 ? `habits: fitted to ${moves.flat().length} moves` : `habits: kept as they are (${NO_REAL_GAMES})`,
  )
  const forms = formsOf(fit, lifespan, report)

  const chances = LEVELS.map((level, i) => {
    const network = new ChanceNetwork()
    const style = makeStyle(fit, level, lifespan)
    const firstTarget = firstTargetRank(forms[level])
    checkpoints.train({
      name: level,
      weights: network.weights.fill(UNMET / PATTERN_TUPLES),
      seed: SEEDS.chances + 100 * i,
      lessons: CHANCE_COURSES,
      given: [fit, forms[level], createHash('sha256').update(new Uint8Array(stored)).digest('hex')],
      study: (course, rng) => new ChanceLearner(network, style, firstTarget, rng).study(course),
    })
    return network
  })
  return { learned: { fit, forms }, weights: writePeople([lifespan, ...chances]) }
}
