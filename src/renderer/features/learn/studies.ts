// The studies of the player's games as the page has them, and the mining that adds to them.

import type { ModeId } from '../../../shared/engine'
import { parentMode, SOLO_MODE_IDS } from '../../../shared/games/games'
import type { FinishedGame } from '../../../shared/learn/progress'
import { nextSchedule } from '../../../shared/learn/schedule'
import {
  type GamePuzzle,
  listPuzzles,
  newestStudies,
  puzzleId,
  type StoredPuzzles,
  type Study,
} from '../../../shared/learn/study'
import type { Host } from '../../contract/host'
import type { GameLearning } from '../../contract/learning'
import { main } from '../../platform/bridge'
import { REAL_CLOCK } from '../../play/clock'
import { randomSeed } from '../../play/new-games'
import { notePractice } from './learned'
import { Miner } from './miner'

/** Of each game, so many of the latest are caught up with when Learn opens. */
const BACKLOG = 30
const REST_MS = 1000

const listeners = new Set<() => void>()
let stored: StoredPuzzles | undefined
let finished: readonly FinishedGame[] | undefined
let miner: Miner | undefined

function emitChange(): void {
  for (const listener of listeners) listener()
}

/** Returns a function that removes the listener. */
export function onStudiesChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function keep(study: Study): void {
  stored &&= { ...stored, studies: newestStudies([study, ...stored.studies.filter(({ game }) => game !== study.game)]) }
  void main.request('changeLearn', { type: 'study', study })
}

function watchForIdle(host: Host): () => boolean {
  let { state } = host.stage.loop
  let movedAt = performance.now()
  window.addEventListener('keydown', ({ timeStamp }) => (movedAt = timeStamp), { capture: true, passive: true })
  return () => {
    const { loop } = host.stage
    // A pad or a swipe shows only in what it does.
    if (loop.state !== state) [state, movedAt] = [loop.state, performance.now()]
    const runs = loop.phase === 'autoplay' || (loop.situation.hasClock && ['counting', 'playing'].includes(loop.phase))
    return !runs && performance.now() > movedAt + REST_MS
  }
}

export function minerFor(host: Host): Miner {
  return (miner ??= new Miner({
    clock: REAL_CLOCK,
    isAtRest: watchForIdle(host),
    load: (id) => main.request('loadGame', id),
    getWorker: (mode) => host.games[mode].mining(),
    keep,
    changed: emitChange,
  }))
}

/** Reads afresh, since games may have been deleted, and sets about those that have not been studied. */
export async function catchUp(host: Host): Promise<void> {
  finished = undefined
  const [games, known] = await Promise.all([main.request('finishedGames'), main.request('puzzles')])
  ;[finished, stored] = [games, known]
  const isStudied = ({ id, turns }: FinishedGame): boolean =>
    known.studies.some((one) => one.game === id && one.turns === turns)
  const latest = SOLO_MODE_IDS.flatMap((mode) =>
    games.filter((game) => parentMode(game.mode) === mode).slice(0, BACKLOG),
  )
  minerFor(host).add(games.filter((game) => latest.includes(game) && !isStudied(game)))
  emitChange()
}

export interface Studied {
  /** Both are newest first. The games include the matches in this game's menu. */
  readonly games: readonly FinishedGame[]
  readonly studies: readonly Study[]
  readonly puzzles: readonly GamePuzzle[]
  /** How many games are still to be studied. */
  readonly waiting: number
}

/** Undefined until `catchUp` has read them. */
export function studiedIn(mode: ModeId): Studied | undefined {
  if (!finished || !stored) return undefined
  const isOfMode = (one: { mode: ModeId }): boolean => one.mode === mode
  const studies = stored.studies.filter(isOfMode)
  const puzzles = listPuzzles({ studies, tried: stored.tried.filter(isOfMode) })
  return {
    games: finished.filter((game) => parentMode(game.mode) === mode),
    studies,
    puzzles,
    waiting: miner?.waitingIn(mode) ?? 0,
  }
}

export function recordTry(puzzle: GamePuzzle, wasSolved: boolean): void {
  const tried = { ...puzzle, schedule: nextSchedule(puzzle.schedule, wasSolved, notePractice()) }
  const id = puzzleId(tried)
  stored &&= { ...stored, tried: [...stored.tried.filter((other) => puzzleId(other) !== id), tried] }
  void main.request('changeLearn', { type: 'puzzle', tried })
  emitChange()
}

export async function studySimulatedGame({ view: { mode }, puzzles }: GameLearning<ModeId>): Promise<Study> {
  const findings = await puzzles.simulate(randomSeed())
  const playedAt = new Date().toISOString()
  const study = { game: crypto.randomUUID(), isSimulated: true, mode, playedAt, turns: findings.moves, ...findings }
  if (study.puzzles.length > 0) keep(study)
  return study
}
