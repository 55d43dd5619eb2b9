// Whether the model holds for real people: their chances must be in doubt, and their moves foreseen.

import { fitHabits } from '../../scripts/train/fit-habits'
import { estimateLevel, People, type PlayedSlide, reviewGame } from '../../src/shared/ai/merge'
import { type Direction, DIRECTIONS, slide } from '../../src/shared/engine'
import { readWeights, loadModels } from './merge-players'
import { NO_REAL_GAMES, type RealGame } from './merge-real-games'
import { average, percent, type Row } from './report'

const LEAST_LEAD = 0.05

function permutations(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]]
  return directions.flatMap((first) =>
    permutations(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  )
}

/** Blocked moves count as misses, for the model and for the fixed orders alike. */
function shareForeseen(moves: readonly PlayedSlide[], guess: (at: number) => Direction | null | undefined): number {
  return average(moves.map(({ move }, at) => Number(guess(at) === move)))
}

function doubtRow({ name, moves }: RealGame): Row {
  const models = loadModels(moves[0]!.view.rules)
  const level = estimateLevel(moves, models.people)
  const chart = reviewGame(moves, level, models)
  const share = average(chart.map(({ outlook }) => Number(outlook >= 0.05 && outlook <= 0.95)))
  return {
    what: `${name}, ${level}: chance from 5% to 95%`,
    result: `on ${percent(share)} of moves`,
    target: 'on most',
    met: share > 0.5,
  }
}

/** The habits are fitted on the other games alone. The fixed order is the best for this very game. */
function measurePrediction({ moves }: RealGame, others: readonly RealGame[]): { model: number; fixed: number } {
  const { people: shipped, network } = loadModels(moves[0]!.view.rules)
  const fit = fitHabits(
    others.map((other) => other.moves),
    shipped.lifespan,
  )
  const people = new People(readWeights('people'), shipped.lifespan, { ...shipped.data, fit })
  const chart = reviewGame(moves, 'master', { people, network })
  const open = moves.map(({ view }) => DIRECTIONS.filter((direction) => slide(view.board, direction).moved))
  const byOrder = permutations(DIRECTIONS).map((order) =>
    shareForeseen(moves, (at) => order.find((direction) => open[at]!.includes(direction))),
  )
  return { model: shareForeseen(moves, (at) => chart[at]!.expected), fixed: Math.max(...byOrder) }
}

export function peopleTable(realGames: readonly RealGame[]): Row[] {
  const games = realGames.filter(({ isReplay }) => !isReplay)
  if (games.length < 2) {
    console.error(
      `Not measured, since it takes two games and there ${games.length ? 'is one' : `are ${NO_REAL_GAMES}`}.`,
    )
    return []
  }
  const shares = games.map((game) =>
    measurePrediction(
      game,
      games.filter((other) => other !== game),
    ),
  )
  const lead = average(shares.map(({ model, fixed }) => model - fixed))
  const pairs = shares.map(({ model, fixed }) => `${percent(model)} against ${percent(fixed)}`)
  return [
    ...games.map(doubtRow),
    {
      what: 'Moves foreseen, against the best fixed order',
      result: `${pairs.join(', ')}: ${(100 * lead).toFixed(1)} points`,
      target: `${100 * LEAST_LEAD} points`,
      met: lead >= LEAST_LEAD,
    },
  ]
}
