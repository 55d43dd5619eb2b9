// Whether a review can be believed: fresh playouts must bear out its flags, and its accuracy must tell players apart.

import {
  estimateLevel,
  LOWER_LEVELS,
  type PlayedSlide,
  type MergePlayer,
  playGame,
  simulatedPlayer,
  findStory,
  reviewGame,
  type SlideVerdict,
} from '../../src/shared/ai/merge'
import { orientBoard } from '../../src/shared/ai/merge/board/oriented'
import { measureAccuracy } from '../../src/shared/ai/verdict'
import {
  type Rng,
  createRng,
  type Direction,
  MERGE_VARIANTS,
  mergeMode,
  seedRandom,
  shuffled,
} from '../../src/shared/engine'
import { loadModels, keyMashingPlayer, snakePlayer } from './merge-players'
import { playOut, type Playouts } from './merge-playouts'
import { average, percent, type Row, withProgress } from './report'

const rules = MERGE_VARIANTS['1024']
const GAMES_A_PLAYER = 16
const FLAGS = 100
/** After each of the two moves. */
const MOST_PLAYOUTS = 600
const BATCH = 20
/** A flag is well before the end if this many moves follow it. */
const WELL_BEFORE = 30

interface Reviewed {
  readonly moves: readonly PlayedSlide[]
  readonly verdicts: readonly SlideVerdict[]
  readonly isLost: boolean
}

/** As in the app, each game is reviewed at the level that its own moves point to. */
function reviewGames(name: string, player: MergePlayer, seed: number): Reviewed[] {
  const models = loadModels(rules)
  return withProgress(`reviewing ${name}`, (onProgress) =>
    Array.from({ length: GAMES_A_PLAYER }, (_, game) => {
      onProgress(game, GAMES_A_PLAYER)
      const { moves, end } = playGame(mergeMode.start(rules, seed + game), player)
      const isLost = end.wonAt === null
      const verdicts = reviewGame(moves, estimateLevel(moves, models.people, { isLost }), models)
      return { moves, verdicts, isLost }
    }),
  )
}

/** Whether the better move makes the target more often. The playouts stop once either leads by three standard errors. */
function isConfirmed(playouts: Playouts, played: Direction, better: Direction, rng: Rng): boolean {
  let [lead, splits] = [0, 0]
  for (let pair = 1; pair <= MOST_PLAYOUTS; pair++) {
    const gain = Number(playOut(playouts, rng, better)) - Number(playOut(playouts, rng, played))
    lead += gain
    splits += Math.abs(gain)
    if (pair % BATCH === 0 && Math.abs(lead) > 3 * Math.sqrt(splits)) break
  }
  return lead > 0
}

function confirmedRow(games: readonly Reviewed[], rng: Rng): Row {
  const { people } = loadModels(rules)
  const all = games.flatMap((game) => game.verdicts.flatMap(({ mistake }, at) => (mistake ? [{ ...game, at }] : [])))
  const flags = shuffled(all, rng).slice(0, FLAGS)
  const confirmed = withProgress('playing out flags', (onProgress) =>
    flags.filter(({ moves, verdicts, at }, i) => {
      onProgress(i, flags.length)
      const { target, move, mistake, hint, isCalibrated } = verdicts[at]!
      const oriented = orientBoard(moves[at]!.view, moves.slice(0, at))
      return isConfirmed(
        { people, level: isCalibrated ? hint.level : 'master', oriented, target },
        move,
        mistake!.better,
        rng,
      )
    }),
  ).length
  return {
    what: `${flags.length} flags, drawn from ${all.length} in ${games.length} games`,
    result: `${confirmed} confirmed`,
    target: '90% confirmed',
    met: flags.length > 0 && confirmed >= 0.9 * flags.length,
  }
}

function earlyRow(games: readonly Reviewed[]): Row {
  const counts = games
    .filter(({ isLost }) => isLost)
    .map(({ verdicts }) => verdicts.slice(0, -WELL_BEFORE).filter(({ mistake }) => mistake).length)
    .toSorted((a, b) => a - b)
  const median = counts[counts.length >> 1] ?? 0
  return {
    what: `Flags before the last ${WELL_BEFORE} moves, in ${counts.length} lost games`,
    result: `a median of ${median}; ${counts.filter((count) => count === 0).length} games have none`,
    target: 'a median of 2',
    met: median >= 2,
  }
}

function storyRow(games: readonly Reviewed[]): Row {
  const lost = games.filter(({ isLost }) => isLost)
  const onLast = lost.filter(({ verdicts }) => {
    const story = findStory(verdicts, true)
    return 'fault' in story && story.at === verdicts.length - 1
  })
  return {
    what: `Stories that blame the last move, in ${lost.length} lost games`,
    result: `${onLast.length}`,
    target: 'at most 1 in 20',
    met: onLast.length <= lost.length / 20,
  }
}

export function reviewTable(seed: number): Row[] {
  const { people } = loadModels(rules)
  const rng = createRng(seedRandom(~seed))
  const byLevel = LOWER_LEVELS.map((level) => reviewGames(level, simulatedPlayer(people.styleAt(level), rng), seed))
  const games = [...byLevel.flat(), ...reviewGames('a snake player', snakePlayer(rng, { slips: 10 }), seed)]
  const accuracies = [reviewGames('a masher', keyMashingPlayer(rng), seed), ...byLevel].map((reviewed) =>
    average(reviewed.map(({ verdicts }) => measureAccuracy(verdicts)!)),
  )
  const placed = byLevel.flatMap((reviewed, i) =>
    reviewed.filter(({ verdicts }) => verdicts[0]!.hint.level === LOWER_LEVELS[i]),
  )
  const total = LOWER_LEVELS.length * GAMES_A_PLAYER
  return [
    confirmedRow(games, rng),
    earlyRow(games),
    storyRow(games),
    {
      what: `Accuracy, over ${GAMES_A_PLAYER} games each`,
      result: ['masher', ...LOWER_LEVELS].map((name, i) => `${name} ${percent(accuracies[i]!, 0)}`).join(', '),
      target: 'in that order',
      met: accuracies.every((accuracy, i) => i === 0 || accuracy > accuracies[i - 1]!),
    },
    {
      what: 'The level estimated from one game',
      result: `right in ${placed.length} of ${total}`,
      target: 'two in three',
      met: placed.length >= (2 / 3) * total,
    },
  ]
}
