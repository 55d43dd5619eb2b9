// The studies of the player's games as the page has them, and the mining that adds to them.

import { deepEqual, MODE_IDS, type ModeId } from '../../../shared/engine'
import type { FinishedGame } from '../../../shared/learn/progress'
import { type GamePuzzle, nextSchedule } from '../../../shared/learn/schedule'
import { type Study, withStudy } from '../../../shared/learn/study'
import type { Host } from '../../contract/host'
import type { GameLearning } from '../../contract/learning'
import { main } from '../../platform/bridge'
import { REAL_CLOCK } from '../../play/clock'
import { dateDaysAgo, randomSeed } from '../../play/new-games'
import { Miner } from './miner'

/** Of each game, so many of the latest are caught up with when Learn opens. */
const BACKLOG = 30
const REST_MS = 1000

const listeners = new Set<() => void>()
let studies: readonly Study[] | undefined
let finished: readonly FinishedGame[] | undefined
let miner: Miner | undefined

function tell(): void {
  for (const listener of listeners) listener()
}

/** Gives the function that stops the listening. */
export function onStudiesChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function keep(study: Study): void {
  studies &&= withStudy(studies, study)
  void main.request('storeStudy', study)
}

/** A game that was played on is studied again, and the puzzles that it had keep their places in the schedule. */
function keepMined(study: Study): void {
  const before = studies?.find(({ game }) => game === study.game)?.puzzles ?? []
  const puzzles = study.puzzles.map(
    (puzzle) => before.find((old) => deepEqual(old.position, puzzle.position)) ?? puzzle,
  )
  keep({ ...study, puzzles })
}

function restWatcher(host: Host): () => boolean {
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
    isAtRest: restWatcher(host),
    async load(id) {
      studies ??= await main.request('studies')
      return main.request('loadGame', id)
    },
    getWorker: async (mode) => (await host.games[mode].learning!()).puzzles.mine,
    keep: keepMined,
    changed: tell,
  }))
}

/** Reads afresh, since games may have been deleted, and sets about those that have not been studied. */
export async function catchUp(host: Host): Promise<void> {
  finished = undefined
  const [games, known] = await Promise.all([main.request('finishedGames'), main.request('studies')])
  ;[finished, studies] = [games, known]
  const isStudied = ({ id, turns }: FinishedGame): boolean =>
    known.some((one) => one.game === id && one.turns === turns)
  const latest = MODE_IDS.filter((mode) => host.games[mode].learning).flatMap((mode) =>
    games.filter((game) => game.mode === mode).slice(0, BACKLOG),
  )
  minerFor(host).add(games.filter((game) => latest.includes(game) && !isStudied(game)))
  tell()
}

export interface Studied {
  /** Both are newest first. */
  readonly games: readonly FinishedGame[]
  readonly studies: readonly Study[]
  /** How many games are still to be studied. */
  readonly waiting: number
}

/** Undefined until `catchUp` has read them. */
export function studiedIn(mode: ModeId): Studied | undefined {
  if (!finished || !studies) return undefined
  const isOfMode = (one: { mode: ModeId }): boolean => one.mode === mode
  return { games: finished.filter(isOfMode), studies: studies.filter(isOfMode), waiting: miner?.waitingIn(mode) ?? 0 }
}

export function recordTry({ study: { game }, puzzle: { turn } }: GamePuzzle, wasSolved: boolean): void {
  const study = studies?.find((other) => other.game === game)
  if (!study) return
  const puzzles = study.puzzles.map((puzzle) =>
    puzzle.turn === turn ? { ...puzzle, card: nextSchedule(puzzle.card, wasSolved, dateDaysAgo(0)) } : puzzle,
  )
  keep({ ...study, puzzles })
  tell()
}

export async function studySimulatedGame({ view: { mode }, puzzles }: GameLearning<ModeId>): Promise<Study> {
  const findings = await puzzles.simulate(randomSeed())
  const playedAt = new Date().toISOString()
  const study = { game: crypto.randomUUID(), isSimulated: true, mode, playedAt, turns: findings.moves, ...findings }
  if (study.puzzles.length > 0) keep(study)
  return study
}
