// Mines simulated games of each kind for puzzles, and asks again with ten times the playouts or the search.

import { BEAM_WIDTH } from '../../src/shared/ai/bucket/search/search'
import { LOWER_LEVELS, type Models, type ReviewedGame } from '../../src/shared/ai/merge'
import { faceHome } from '../../src/shared/ai/merge/board/oriented'
import type { FoundMistake } from '../../src/shared/ai/merge/verdict'
import { sum } from '../../src/shared/base/sums'
import { BUCKET_VARIANTS, createRng, type Direction, MERGE_VARIANTS, seedRandom } from '../../src/shared/engine'
import { poseBucketPuzzle } from '../../src/shared/learn/bucket/pose'
import { judgeForMining, measureLosses, mineBucketGame } from '../../src/shared/learn/bucket/puzzles'
import { FATAL_KINDS, mineMergeGame, PLAYOUTS, playOutSlides } from '../../src/shared/learn/merge/puzzles'
import { reviewSimulatedGame, simulatedMergeGame } from '../../src/shared/learn/merge/simulated'
import { answerLead, type Mining, runToEnd } from '../../src/shared/learn/mining'
import { type Findings, type Puzzle, puzzleState } from '../../src/shared/learn/study'
import { playAsPerson, type Traits } from './bucket-people'
import { loadModels } from './merge-players'
import { playOut } from './merge-playouts'
import { average, type OnProgress, percent, type Row } from './report'

const GAMES = 200
const MORE = 10
/** None of the mining's own playouts. */
const FRESH_BATCH = 1000
/** From someone who tops out within a few dozen pieces to someone who lasts a good while. */
const BUCKET_PEOPLE: readonly Traits[] = [28, 22, 18, 14].map((blur) => ({ thinkMs: 900, pressMs: 200, blur }))
const MOST_PIECES = 200

interface Simulated {
  readonly isLost: boolean
  readonly mining: Mining
  keepsAnswer(puzzle: Puzzle, findings: Findings): boolean
}

function mergeGame(seed: number, index: number): Simulated {
  const rules = MERGE_VARIANTS['1024']
  const models = loadModels(rules)
  const game = simulatedMergeGame(rules, seed, LOWER_LEVELS[index % LOWER_LEVELS.length]!, models.people)
  let reviewed: ReviewedGame
  return {
    isLost: game.end.wonAt === null,
    mining: (function* () {
      return yield* mineMergeGame((reviewed = reviewSimulatedGame(game, models)), models)
    })(),
    keepsAnswer({ turn, answers }) {
      const found = reviewed.mistakes.find((mistake) => mistake.turn === turn)!
      const more = { count: MORE * PLAYOUTS, batch: FRESH_BATCH }
      const isLarge = !found.verdict.isCalibrated
      return answerLead(answers, isLarge ? playOutAsMaster(found, models) : playOutSlides(found, models, more)) > 0
    },
  }
}

/** Whole playouts, for a board that is beyond its level's network. */
function playOutAsMaster({ view, verdict: { hint, target } }: FoundMistake, { people }: Models): Map<string, number> {
  const start = { people, level: 'master', oriented: faceHome(view, hint.home), target } as const
  const rng = createRng(seedRandom(FRESH_BATCH))
  const play = (first: Direction): number =>
    average(Array.from({ length: PLAYOUTS }, () => Number(playOut(start, rng, first))))
  return new Map(hint.ranking.map(({ direction }) => [direction, play(direction)]))
}

function bucketGame(seed: number, index: number): Simulated {
  const rules = BUCKET_VARIANTS[index % 5 === 0 ? 'classic' : 'marathon']
  const { history } = playAsPerson(BUCKET_PEOPLE[index % BUCKET_PEOPLE.length]!, { rules, seed, pieces: MOST_PIECES })
  return {
    isLost: history.state.piece === null,
    mining: mineBucketGame(judgeForMining(history)),
    keepsAnswer(puzzle) {
      if (!poseBucketPuzzle(puzzle, 1)) throw new Error(`A puzzle of seed ${seed} cannot be posed`)
      const losses = measureLosses(puzzleState('bucket', puzzle), undefined, MORE * BEAM_WIDTH)
      return answerLead(puzzle.answers, new Map(Array.from(losses, ([spot, loss]) => [spot, -loss]))) > 0
    },
  }
}

const KINDS = [
  { name: '1024', play: mergeGame, fatal: FATAL_KINDS, more: 'playouts' },
  { name: 'Bucket', play: bucketGame, fatal: ['tops-out'], more: 'beam' },
]

type Kind = (typeof KINDS)[number]

function measure({ play }: Kind, seed: number, index: number) {
  const game = play(seed * 1_000_000 + index, index)
  const began = process.cpuUsage()
  const findings = runToEnd(game.mining)
  const seconds = process.cpuUsage(began).user / 1e6
  return {
    isLost: game.isLost,
    seconds,
    mistakes: sum(Object.values(findings.mistakes).map(({ count }) => count)),
    kinds: findings.puzzles.map(({ kind }) => kind),
    kept: findings.puzzles.filter((puzzle) => game.keepsAnswer(puzzle, findings)).length,
  }
}

function toRows({ name, fatal, more }: Kind, games: readonly ReturnType<typeof measure>[]): Row[] {
  const lost = games.filter(({ isLost }) => isLost)
  const kinds = games.flatMap((game) => game.kinds)
  const aLoss = average(lost.map((game) => game.kinds.length))
  const immediate = kinds.filter((kind) => fatal.includes(kind)).length / kinds.length
  const kept = sum(games.map((game) => game.kept)) / kinds.length
  const mistakes = sum(games.map((game) => game.mistakes))
  const seconds = average(games.map((game) => game.seconds)).toFixed(2)
  return [
    {
      what: `${name}: puzzles from a lost game (${lost.length} lost of ${games.length}, mined in ${seconds} s each)`,
      result: aLoss.toFixed(2),
      target: '≥ 2',
      met: aLoss >= 2,
    },
    {
      what: `${name}: about an immediate loss (${kinds.length} puzzles from ${mistakes} mistakes)`,
      result: percent(immediate),
      target: '≤ 25%',
      met: immediate <= 0.25,
    },
    {
      what: `${name}: the answers still beat every other move, with ${MORE} times the ${more}`,
      result: percent(kept),
      target: '≥ 95%',
      met: kept >= 0.95,
    },
  ]
}

export function puzzlesTable(seed: number, onProgress: OnProgress): Row[] {
  return KINDS.flatMap((kind, at) => {
    const games = Array.from({ length: GAMES }, (_, index) => {
      onProgress(at * GAMES + index, KINDS.length * GAMES)
      return measure(kind, seed, index)
    })
    return toRows(kind, games)
  })
}
