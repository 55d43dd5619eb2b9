// How often the sliding game's coach wins, and how fast it moves. Only the player's thinking is timed, not the engine.

import { type MergePlayer, playGame } from '../../src/shared/ai/merge'
import { largestTile, MERGE_VARIANTS, mergeMode, type MergeState, type MergeVariant } from '../../src/shared/engine'
import { depthThreePlayer, loadModels, strongPlayer } from './merge-players'
import { type OnProgress, percent, type Row, withProgress } from './report'

export interface MergeRun {
  readonly variant: MergeVariant
  readonly games: number
  /** The games use this seed and those that follow it. */
  readonly seed: number
  readonly onProgress: OnProgress
}

export interface MergeResult {
  readonly games: number
  readonly wins: number
  readonly msPerMove: number
}

const DEPTH_THREE_GAMES = 100
const GAMES_PAST_THE_GOAL = 100

function playAll({ variant, games, seed, onProgress }: MergeRun, player: MergePlayer, tile: number): MergeResult {
  let [wins, moves, ms] = [0, 0, 0]
  const timed: MergePlayer = (view, earlier) => {
    const began = performance.now()
    const direction = player(view, earlier)
    ms += performance.now() - began
    moves++
    return direction
  }
  const hasTile = (state: MergeState): boolean => state.wonAt !== null && largestTile(state.board) >= tile
  for (let game = 0; game < games; game++) {
    if (hasTile(playGame(mergeMode.start(MERGE_VARIANTS[variant], seed + game), timed, hasTile).end)) wins++
    onProgress(game + 1, games)
  }
  return { games, wins, msPerMove: ms / moves }
}

/** Autoplay's games, up to the variant's goal or a later tile. */
export function playMergeGames(run: MergeRun, tile: number = MERGE_VARIANTS[run.variant].goal): MergeResult {
  return playAll(run, strongPlayer(loadModels(MERGE_VARIANTS[run.variant])), tile)
}

const shareWon = ({ wins, games }: MergeResult): number => wins / games
const formatTime = ({ msPerMove }: MergeResult): string => `${msPerMove.toPrecision(2)} ms`

function winRow(what: string, result: MergeResult, least: number): Row {
  return {
    what: `${what}, ${result.games.toLocaleString('en')} games`,
    result: `${result.wins.toLocaleString('en')} won (${percent(shareWon(result), 2)}), ${formatTime(result)} a move`,
    target: `${percent(least)} won`,
    met: shareWon(result) >= least,
  }
}

export function strengthTable(seed: number): Row[] {
  const play = (variant: MergeVariant, games: number, from: number): MergeResult =>
    withProgress(variant, (onProgress) => playMergeGames({ variant, games, seed: from, onProgress }))
  const coach = play('1024', 5000, seed)
  const general = withProgress('general search at depth three', (onProgress) =>
    playAll({ variant: '1024', games: DEPTH_THREE_GAMES, seed, onProgress }, depthThreePlayer, 1024),
  )
  // On the same seeds, 2048 would be the very same games with every tile doubled.
  const doubled = play('2048', 5000, seed + coach.games)
  const wide = play('2048-5x5', 2000, seed)
  const speedUp = general.msPerMove / coach.msPerMove
  return [
    winRow('1024', coach, 0.998),
    winRow('2048', doubled, 0.998),
    winRow('2048 5×5', wide, 0.999),
    {
      what: `General search at depth three, ${general.games} games`,
      result: `${percent(shareWon(general))} won, ${formatTime(general)} a move: ${speedUp.toFixed(1)} × the coach's time`,
      target: 'at least 5 ×, and fewer won',
      met: speedUp >= 5 && shareWon(coach) > shareWon(general),
    },
  ]
}

export function beyondTable(seed: number): Row[] {
  const far = withProgress('2048 on to 16384', (onProgress) =>
    playMergeGames({ variant: '2048', games: GAMES_PAST_THE_GOAL, seed, onProgress }, 16384),
  )
  const row = winRow('2048 on to 16384', far, 0.5)
  return [{ ...row, target: `${row.target}, under 2 ms a move`, met: row.met && far.msPerMove < 2 }]
}
