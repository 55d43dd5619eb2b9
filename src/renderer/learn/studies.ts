// The studies of the player's games as the page has them, and the mining that adds to them.

import { type ModeId, deepEqual } from '../../shared/engine'
import type { FinishedGame } from '../../shared/learn/progress'
import { nextSchedule, type GamePuzzle } from '../../shared/learn/schedule'
import { type Study, withStudy } from '../../shared/learn/study'
import type { App } from '../app'
import { main } from '../bridge'
import { REAL_CLOCK } from '../play/clock'
import { dayAt, randomSeed } from '../play/new-games'
import { LEARNED_MODES, learningOf, loadGames } from './learned'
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

function restWatcher(app: Pick<App, 'stage'>): () => boolean {
  let { state } = app.stage.seat
  let movedAt = performance.now()
  window.addEventListener('keydown', ({ timeStamp }) => (movedAt = timeStamp), { capture: true, passive: true })
  return () => {
    const { seat } = app.stage
    // A pad or a swipe shows only in what it does.
    if (seat.state !== state) [state, movedAt] = [seat.state, performance.now()]
    const runs = seat.phase === 'autoplay' || (seat.situation.hasClock && ['counting', 'playing'].includes(seat.phase))
    return !runs && performance.now() > movedAt + REST_MS
  }
}

export function minerFor(app: Pick<App, 'stage'>): Miner {
  return (miner ??= new Miner({
    clock: REAL_CLOCK,
    isAtRest: restWatcher(app),
    async load(id) {
      await loadGames()
      studies ??= await main.request('studies')
      return main.request('loadGame', id)
    },
    mineOf: (mode) => learningOf(mode).puzzles.mine,
    keep: keepMined,
    changed: tell,
  }))
}

/** Reads afresh, since games may have been deleted, and sets about those that have not been studied. */
export async function catchUp(app: Pick<App, 'stage'>): Promise<void> {
  finished = undefined
  const [games, known] = await Promise.all([main.request('finishedGames'), main.request('studies')])
  ;[finished, studies] = [games, known]
  const isStudied = ({ id, turns }: FinishedGame): boolean =>
    known.some((one) => one.game === id && one.turns === turns)
  const latest = LEARNED_MODES.flatMap((mode) => games.filter((game) => game.mode === mode).slice(0, BACKLOG))
  minerFor(app).add(games.filter((game) => latest.includes(game) && !isStudied(game)))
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
    puzzle.turn === turn ? { ...puzzle, card: nextSchedule(puzzle.card, wasSolved, dayAt(0)) } : puzzle,
  )
  keep({ ...study, puzzles })
  tell()
}

export async function studySimulatedGame(mode: ModeId): Promise<Study> {
  const findings = await learningOf(mode).puzzles.simulate(randomSeed())
  const playedAt = new Date().toISOString()
  const study = { game: crypto.randomUUID(), isSimulated: true, mode, playedAt, turns: findings.moves, ...findings }
  if (study.puzzles.length > 0) keep(study)
  return study
}
