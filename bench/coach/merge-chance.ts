// Whether the chances that are shown come true: a simulated person of the level finishes each drawn position.

import {
  type Level,
  LEVELS,
  type PlayedSlide,
  playGame,
  reviewGame,
  simulatedPlayer,
  SlideJudge,
} from '../../src/shared/ai/merge'
import { orientMove } from '../../src/shared/ai/merge/board/oriented'
import { findMilestones } from '../../src/shared/ai/merge/verdict'
import { createRng, type Direction, MERGE_VARIANTS, mergeMode, type Rng, seedRandom } from '../../src/shared/engine'
import { loadModels } from './merge-players'
import { playOut, type Playouts } from './merge-playouts'
import type { RealGame } from './merge-real-games'
import { average, percent, type Row, withProgress } from './report'

const rules = MERGE_VARIANTS['1024']
const MOST_ERROR = 0.07
/** A lower level's high chances come only in the last moves before a target, so it takes many games to meet enough. */
const GAMES = { lower: 300, master: 24 }
/** The moves drawn from all of a row's games. Each gives the graph's chance, and the chance on each arrow. */
const MOVES = 5000
/** For each tenth. */
const PLAYOUTS = 1600

interface Shown extends Playouts {
  readonly chance: number
  readonly first?: Direction
}

function listShown(games: readonly (readonly PlayedSlide[])[], level: Level, rng: Rng): Shown[] {
  const models = loadModels(rules)
  const total = games.flat().length
  return games.flatMap((moves) => {
    const judge = new SlideJudge(level, findMilestones(moves), models)
    return moves.flatMap((_, at) => {
      if (rng.below(total) >= MOVES) return []
      // Autoplay's moves are charted and not judged, which saves the playouts that confirm a mistake.
      const { outlook, isCalibrated, target, hint } = judge.judge(
        moves.with(at, { ...moves[at]!, isAutoplayed: true }),
        at,
      )
      const start = { people: models.people, level, target, oriented: orientMove(moves, at) }
      const arrows = hint.ranking.flatMap(({ direction, chance }) =>
        chance === null ? [] : { ...start, chance, first: direction },
      )
      return isCalibrated ? [{ ...start, chance: outlook }, ...arrows] : arrows
    })
  })
}

function measureRow(what: string, games: readonly (readonly PlayedSlide[])[], level: Level, rng: Rng): Row {
  const all = listShown(games, level, rng)
  const pairs = withProgress(`${what}: playouts`, (onProgress) =>
    Array.from({ length: 10 }, (_, tenth) => {
      onProgress(tenth, 10)
      const inTenth = all.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth)
      if (inTenth.length === 0) return null
      const starts = Array.from({ length: PLAYOUTS }, () => inTenth[rng.below(inTenth.length)]!)
      const made = starts.map((start) => Number(playOut(start, rng, start.first)))
      return [average(starts.map(({ chance }) => chance)), average(made)] as const
    }),
  )
  const worst = Math.max(...pairs.map((pair) => (pair ? Math.abs(pair[0] - pair[1]) : 0)))
  const shown = pairs.map((pair) => pair?.map((share) => Math.round(100 * share)).join('/') ?? '–')
  return {
    what: `${what}, ${all.length} chances`,
    result: `shown/made: ${shown.join(' ')}; at worst ${percent(worst)} apart`,
    target: `within ${Math.round(100 * MOST_ERROR)} points in each tenth`,
    met: worst <= MOST_ERROR,
  }
}

export function chanceTable(seed: number, realGames: readonly RealGame[]): Row[] {
  const { people } = loadModels(rules)
  const rng = createRng(seedRandom(~seed))
  const simulated = LEVELS.map((level) => {
    const games = Array.from({ length: GAMES[level === 'master' ? level : 'lower'] }, (_, game) => {
      const player = simulatedPlayer(people.styleAt(level), rng)
      return playGame(mergeMode.start(rules, seed + game), player, () => false).moves
    })
    return measureRow(level, games, level, rng)
  })
  const experts = realGames.filter(({ isExpert }) => isExpert)
  return [...simulated, ...experts.map(({ name, moves }) => measureRow(`master, on ${name}`, [moves], 'master', rng))]
}

/** On 5×5 the chances are too rough for numbers, so none may be shown. */
export function wordsTable(seed: number): Row[] {
  const wide = MERGE_VARIANTS['2048-5x5']
  const models = loadModels(wide)
  const player = simulatedPlayer(models.people.styleAt('beginner'), createRng(seedRandom(~seed)))
  const verdicts = reviewGame(playGame(mergeMode.start(wide, seed), player).moves, 'beginner', models)
  const shown = verdicts.filter(
    ({ isCalibrated, hint }) => isCalibrated || hint.ranking.some(({ chance }) => chance !== null),
  )
  return [
    {
      what: `A game of ${verdicts.length} moves`,
      result: `${shown.length} show one`,
      target: 'none',
      met: shown.length === 0,
    },
  ]
}
