// How long hints and reviews take, in processor time, once the weights are loaded.

import { estimateLevel, playGame, findHint, simulatedPlayer, SlideReview } from '../../src/shared/ai/merge'
import {
  createRng,
  MERGE_VARIANTS,
  mergeMode,
  type MergeState,
  type MergeVariant,
  seedRandom,
} from '../../src/shared/engine'
import { loadModels, strongPlayer } from './merge-players'
import type { Row } from './report'

const MOVES = 500
const FRAME_MS = 1000 / 60

function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(before)
  return [result, (user + system) / 1000]
}

function row(what: string, ms: number, most: number): Row {
  return { what, result: `${ms.toFixed(ms < 100 ? 1 : 0)} ms`, target: `${most.toFixed(0)} ms`, met: ms <= most }
}

function rowsFor(name: string, variant: MergeVariant, isPastGoal: boolean, seed: number): Row[] {
  const rules = MERGE_VARIANTS[variant]
  const models = loadModels(rules)
  const player = simulatedPlayer(models.people.styleAt('skilled'), createRng(seedRandom(~seed)))
  let moves: ReturnType<typeof playGame>['moves'] = []
  for (let game = seed; moves.length < MOVES; game++) {
    const fresh = mergeMode.start(rules, game)
    const start: MergeState = isPastGoal ? playGame(fresh, strongPlayer(models)).end : fresh
    moves = playGame(start, player, (state) => state.moves - start.moves >= MOVES).moves
  }
  const [review, chartMs] = timed(() => new SlideReview(moves, estimateLevel(moves, models.people), models))
  const [, judgeMs] = timed(() => review.judgeAll())
  const hints = moves.map(
    ({ view }, at) => timed(() => findHint(view, { level: review.level, earlier: moves.slice(0, at) }, models))[1],
  )
  return [
    row(`${name}: a hint, 99 times in 100`, hints.toSorted((a, b) => a - b)[0.99 * MOVES - 1]!, FRAME_MS),
    row(`${name}: the graph of ${MOVES} moves`, chartMs, 1000),
    row(`${name}: their whole review`, chartMs + judgeMs, 5000),
  ]
}

export function timeTable(seed: number): Row[] {
  return [
    ...rowsFor('1024', '1024', false, seed),
    ...rowsFor('Past the goal', '1024', true, seed),
    ...rowsFor('2048 5×5', '2048-5x5', false, seed),
  ]
}
