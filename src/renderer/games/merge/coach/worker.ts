// The 1024 coach's thread: hints, autoplay, reviews and puzzles. It is sent boards, and never a game's generator.

import { expose } from 'comlink'
import {
  estimateLevel,
  findHint,
  findLine,
  type HintRequest,
  type Level,
  type LevelQuestion,
  type MergeView,
  type Models,
  type Network,
  networkFor,
  People,
  type PlayedSlide,
  readNetwork,
  type ReviewedGame,
  SlideJudge,
  strongSlide,
} from '../../../../shared/ai/merge'
import type { Direction, MergeRules } from '../../../../shared/engine'
import { MERGE_GAME } from '../../../../shared/games/merge'
import { repliesTo } from '../../../../shared/learn/merge/pose'
import { mineMergeGame } from '../../../../shared/learn/merge/puzzles'
import { reviewSimulatedGame, simulatedMergeGame } from '../../../../shared/learn/merge/simulated'
import { runToEnd } from '../../../../shared/learn/mining'
import { type Puzzle, puzzleState } from '../../../../shared/learn/study'
import { beginMining, mineChunk } from '../../../features/learn/mining-worker'

/** Some moves of a game, with what a judge needs to know of the whole. */
export interface GamePart {
  readonly level: Level
  readonly milestones: readonly MergeView[]
  readonly moves: readonly PlayedSlide[]
  /** So many of the first moves are only there to show the home corner. */
  readonly lead: number
}

const WEIGHTS = import.meta.glob<string>('../../../../shared/ai/merge/weights/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
})

/** Fetches and reads a file of weights when it is first needed. */
function loadOnce<T>(name: string, read: (bytes: ArrayBuffer) => T | Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined
  const url = WEIGHTS[`../../../../shared/ai/merge/weights/${name}.bin`]!
  return () => (loaded ??= fetch(url).then(async (response) => read(await response.arrayBuffer())))
}

const NETWORKS = {
  '4x4': loadOnce('4x4', (bytes) => readNetwork('4x4', bytes)),
  '5x5': loadOnce('5x5', (bytes) => readNetwork('5x5', bytes)),
}
const loadPeople = loadOnce('people', async (bytes) => new People(bytes, await NETWORKS['4x4']()))

async function loadNetwork(rules: MergeRules): Promise<Network | null> {
  const name = networkFor(rules)
  return name && (await NETWORKS[name]())
}

async function loadModels(rules: MergeRules): Promise<Models> {
  return { people: await loadPeople(), network: await loadNetwork(rules) }
}

/** A judge's surveys take a while, so the last one is kept for the next part of its game. */
let last: { key: string; judge: SlideJudge } | undefined

async function getJudge({ level, milestones }: GamePart): Promise<SlideJudge> {
  const models = await loadModels(milestones[0]!.rules)
  const key = JSON.stringify([level, milestones])
  if (last?.key !== key) last = { key, judge: new SlideJudge(level, milestones, models) }
  return last.judge
}

const listTurns = ({ moves, lead }: GamePart): number[] => [...moves.keys()].slice(lead)
const { defaultRules } = MERGE_GAME

const api = {
  play: async (view: MergeView) => strongSlide(view, await loadNetwork(view.rules)),
  /** With `estimates`, the level may rise by what the earlier moves show. */
  async hint(view: MergeView, { level: assumed, earlier = [] }: HintRequest, estimates: boolean) {
    const models = await loadModels(view.rules)
    const level = estimates ? estimateLevel(earlier, models.people, { assumed, onlyRises: true }) : assumed
    return findHint(view, { level, earlier }, models)
  },
  line: async (view: MergeView, first: Direction, request: HintRequest) =>
    findLine(view, first, request, await loadModels(view.rules)),

  estimate: async (moves: readonly PlayedSlide[], question: LevelQuestion) =>
    estimateLevel(moves, await loadPeople(), question),
  async chart(part: GamePart) {
    const judge = await getJudge(part)
    return listTurns(part).map((at) => judge.chart(part.moves, at))
  },
  async judge(part: GamePart) {
    const judge = await getJudge(part)
    return listTurns(part).map((at) => judge.judge(part.moves, at))
  },

  beginMining: async (rules: MergeRules, reviewed: ReviewedGame) =>
    beginMining(mineMergeGame(reviewed, await loadModels(rules))),
  mine: mineChunk,
  async simulate(seed: number) {
    const models = await loadModels(defaultRules)
    const game = simulatedMergeGame(defaultRules, seed, 'casual', models.people)
    return runToEnd(mineMergeGame(reviewSimulatedGame(game, models), models))
  },
  replies: async (puzzle: Puzzle, way: number) =>
    repliesTo(puzzle, way, await loadModels(puzzleState('1024', puzzle).rules)),
}

export type MergeCoachApi = typeof api
expose(api)
