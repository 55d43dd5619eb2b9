// Whether hints help: a player who takes one in ten must make their target more often, and one who takes all must win.

import {
  FIRST_LEVEL,
  type Level,
  LEVELS,
  LOWER_LEVELS,
  type MergePlayer,
  playGame,
  simulatedPlayer,
} from '../../src/shared/ai/merge'
import { firstTargetRank } from '../../src/shared/ai/merge/people/model'
import { type Rng, createRng, largestTile, MERGE_VARIANTS, mergeMode, seedRandom } from '../../src/shared/engine'
import { hintFollower, loadModels, snakePlayer } from './merge-players'
import { percent, type Row, withProgress } from './report'

const rules = MERGE_VARIANTS['1024']
/** A gain is a ratio of two shares, and so noisy. A beginner's games are short, so more of them can be played. */
const GAMES = { beginner: 3000, other: 500 }
const GAMES_FOLLOWED = 50
/** At the level's first target, and for an expert at the tile after the goal. */
const LEAST_GAIN = { first: 1.35, pastGoal: 1.2 }
const LEAST_WON = 0.97

/** Players built differently from the model, who make each level's target about as often as it does. */
const STRANGERS: Partial<Record<Level, (rng: Rng) => MergePlayer>> = {
  beginner: (rng) => snakePlayer(rng, { slips: 50 }),
  casual: (rng) => snakePlayer(rng, { slips: 18 }),
  skilled: (rng) => snakePlayer(rng, { slips: 0, looksAhead: true }),
}

function countGamesReaching(tile: number, player: MergePlayer, games: number, seed: number, label: string): number {
  const hasTile = ({ board }: { board: readonly (readonly number[])[] }): boolean => largestTile(board) >= tile
  return withProgress(label, (onProgress) => {
    let made = 0
    for (let game = 0; game < games; game++) {
      if (hasTile(playGame(mergeMode.start(rules, seed + game), player, hasTile).end)) made++
      onProgress(game + 1, games)
    }
    return made
  })
}

function gainRow(who: string, level: Level, makePlayer: (rng: Rng) => MergePlayer, seed: number): Row {
  const models = loadModels(rules)
  const isPastGoal = level === 'expert'
  const tile = 2 ** (firstTargetRank(models.people.data.reach[level]) - Number(!isPastGoal))
  const least = LEAST_GAIN[isPastGoal ? 'pastGoal' : 'first']
  const games = GAMES[level === 'beginner' ? level : 'other']
  const rng = createRng(seedRandom(~seed))
  const [alone, hints] = [makePlayer(rng), hintFollower(level, models)]
  const helped: MergePlayer = (view, earlier) => (rng.below(10) === 0 ? hints : alone)(view, earlier)
  const [without, withHints] = [alone, helped].map(
    (player) => countGamesReaching(tile, player, games, seed, `${level}: ${who}`) / games,
  ) as [number, number]
  return {
    what: `One hint in ten, ${level}: ${who}, ${games} games`,
    result: `${tile} in ${percent(without)}, then ${percent(withHints)}: ${(withHints / without).toFixed(2)} ×`,
    target: `${least} ×`,
    met: withHints >= least * without,
  }
}

function followedRow(level: Level, seed: number): Row {
  const games = level === FIRST_LEVEL ? 2 * GAMES_FOLLOWED : GAMES_FOLLOWED
  const won = countGamesReaching(
    rules.goal,
    hintFollower(level, loadModels(rules)),
    games,
    seed,
    `${level}: every hint`,
  )
  return {
    what: `Every hint, ${level}, ${games} games`,
    result: `${won} won (${percent(won / games)})`,
    target: `${percent(LEAST_WON, 0)} won`,
    met: won >= LEAST_WON * games,
  }
}

export function hintsTable(seed: number): Row[] {
  const { people } = loadModels(rules)
  const gains = LOWER_LEVELS.flatMap((level) => [
    gainRow('the model', level, (rng) => simulatedPlayer(people.styleAt(level), rng), seed),
    ...(STRANGERS[level] ? [gainRow('a snake player', level, STRANGERS[level], seed)] : []),
  ])
  return [...gains, ...LEVELS.map((level) => followedRow(level, seed))]
}
