// How long hints and reviews take, in processor time, once the weights are loaded.

import {
  type PlayedSlide,
  estimateLevel,
  playGame,
  findHint,
  reviewGame,
  simulatedPlayer,
  SlideJudge,
} from '../../src/shared/ai/merge'
import { findMilestones } from '../../src/shared/ai/merge/verdict'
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
const LONG_GAME = 20_000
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
  const [level, chartMs] = timed(() => {
    const estimated = estimateLevel(moves, models.people)
    const judge = new SlideJudge(estimated, findMilestones(moves), models)
    moves.forEach((_, at) => judge.chart(moves, at))
    return estimated
  })
  const [, judgeMs] = timed(() => reviewGame(moves, level, models))
  const hints = moves.map(
    ({ view }, at) => timed(() => findHint(view, { level, earlier: moves.slice(0, at) }, models))[1],
  )
  return [
    row(`${name}: a hint, 99 times in 100`, hints.toSorted((a, b) => a - b)[0.99 * MOVES - 1]!, FRAME_MS),
    row(`${name}: the graph of ${MOVES} moves`, chartMs, 1000),
    row(`${name}: their whole review`, chartMs + judgeMs, 5000),
  ]
}

/** Simulated masters' games, one after another. */
function masterRows(seed: number): Row[] {
  const rules = MERGE_VARIANTS['2048']
  const models = loadModels(rules)
  const player = simulatedPlayer(models.people.styleAt('master'), createRng(seedRandom(~seed)))
  const all: PlayedSlide[] = []
  for (let game = seed; all.length < LONG_GAME; game++)
    all.push(...playGame(mergeMode.start(rules, game), player, () => false).moves)
  const moves = all.slice(-LONG_GAME)
  const last = moves.slice(-MOVES)
  const judge = new SlideJudge('master', findMilestones(last), models)
  const hints = last.map(({ view }) => timed(() => findHint(view, { level: 'master' }, models))[1])
  return [
    row('Master: a hint, 99 times in 100', hints.toSorted((a, b) => a - b)[0.99 * MOVES - 1]!, FRAME_MS),
    row(`Master: the graph of ${MOVES} moves`, timed(() => last.map((_, at) => judge.chart(last, at)))[1], 1000),
    row(`Master: the review of ${LONG_GAME} moves`, timed(() => reviewGame(moves, 'master', models))[1], 60_000),
  ]
}

export function timeTable(seed: number): Row[] {
  return [
    ...rowsFor('1024', '1024', false, seed),
    ...rowsFor('Past the goal', '1024', true, seed),
    ...rowsFor('2048 5×5', '2048-5x5', false, seed),
    ...masterRows(seed),
  ]
}
