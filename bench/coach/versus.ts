// Measures the computer's levels against themselves and each other. Each round has its own seed, so they are shared
// out among the cores, and the figures are the same on any number of them.

import { fork } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { COACH_LEVEL, COMPUTER_LEVELS, type ComputerLevel, TICKS_PER_SECOND } from '../../src/shared/engine'
import type { OnProgress } from './report'
import type { Fixture, Outcome } from './versus-round'

export interface VersusRun {
  /** The rounds of each pairing. They use `seed` and those that follow it. */
  readonly games: number
  readonly seed: number
  readonly onProgress?: OnProgress
}

interface LevelResult {
  readonly piecesPerSecond: number
  readonly attackPerMinute: number
  /** Null for the first level. */
  readonly winsOverLevelBelow: number | null
}

export interface VersusResult {
  readonly games: number
  /** Levels 1 to 7, and then Coach. */
  readonly levels: readonly LevelResult[]
  readonly winsOverSoloCoach: number
  /** Coach's thinking for one piece, in processor time. */
  readonly msPerMove: number
}

/** More would spend longer warming up than they save. */
const MOST_PROCESSES = 8

async function playAll(fixtures: readonly Fixture[], onProgress?: OnProgress): Promise<Map<Fixture, Outcome>> {
  const outcomes = new Map<Fixture, Outcome>()
  const unplayed = fixtures.values()
  const runProcess = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = fork(fileURLToPath(new URL('./versus-process.ts', import.meta.url)))
      const playNext = (): void => {
        const { done, value: fixture } = unplayed.next()
        if (done) return child.disconnect()
        child.send(fixture)
        child.once('message', (outcome: Outcome) => {
          onProgress?.(outcomes.set(fixture, outcome).size, fixtures.length)
          playNext()
        })
      }
      child.on('error', reject)
      child.on('exit', (code, signal) =>
        code === 0 ? resolve() : reject(new Error(`A process playing rounds ended with ${signal ?? code}`)),
      )
      playNext()
    })
  await Promise.all(Array.from({ length: Math.min(MOST_PROCESSES, availableParallelism()) }, runProcess))
  return outcomes
}

/** The two change sides after each round. */
function pairing(first: ComputerLevel, second: ComputerLevel | 'solo', { games, seed }: VersusRun): Fixture[] {
  return Array.from({ length: games }, (_, game) => ({
    players: game % 2 === 0 ? [first, second] : [second, first],
    seed: seed + game,
  }))
}

function winsOfFirst(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ rounds }, game) => rounds.at(-1)!.winner === game % 2).length / outcomes.length
}

function summarizeOutcomes(outcomes: readonly Outcome[]): Omit<LevelResult, 'winsOverLevelBelow'> {
  let [seconds, pieces, attack] = [0, 0, 0]
  for (const round of outcomes.flatMap(({ rounds }) => rounds)) {
    seconds += (2 * round.ticks) / TICKS_PER_SECOND
    pieces += round.pieces[0] + round.pieces[1]
    attack += round.attack[0] + round.attack[1]
  }
  return { piecesPerSecond: pieces / seconds, attackPerMinute: (60 * attack) / seconds }
}

function msPerPiece(outcomes: readonly Outcome[]): number {
  const sum = (of: 'ms' | 'pieces'): number => outcomes.reduce((total, { thinking }) => total + thinking[of], 0)
  return sum('ms') / sum('pieces')
}

export async function playVersusGames(run: VersusRun): Promise<VersusResult> {
  const ladder = COMPUTER_LEVELS.map((level, index) => ({
    // A round against itself measures two players at once, so half as many are played.
    itself: pairing(level, level, run).filter((_, game) => game % 2 === 0),
    below: index === 0 ? [] : pairing(level, COMPUTER_LEVELS[index - 1]!, run),
  }))
  const solo = pairing(COACH_LEVEL, 'solo', run)
  const played = await playAll(
    [...ladder.flatMap(({ itself, below }) => [...itself, ...below]), ...solo],
    run.onProgress,
  )
  const findOutcomes = (fixtures: readonly Fixture[]): Outcome[] => fixtures.map((fixture) => played.get(fixture)!)
  return {
    games: run.games,
    levels: ladder.map(({ itself, below }) => ({
      ...summarizeOutcomes(findOutcomes(itself)),
      winsOverLevelBelow: below.length > 0 ? winsOfFirst(findOutcomes(below)) : null,
    })),
    winsOverSoloCoach: winsOfFirst(findOutcomes(solo)),
    msPerMove: msPerPiece(findOutcomes(solo)),
  }
}
