// What Learn needs to know of a game. A game that has none of this is left out of Learn.

import type { VNode } from 'preact'
import type { ModeId, StateOf } from '../../shared/engine'
import type { Control, MoveOf } from '../../shared/games/games'
import type { Answer, Exercise, Miss } from '../../shared/learn/exercise'
import type { Lesson } from '../../shared/learn/lesson'
import type { Findings, Puzzle, Study } from '../../shared/learn/study'
import type { DrillId } from '../../shared/learn/today/advice'
import type { Game } from '../../shared/save/game'
import type { Advice } from './board'
import type { PlayView, Stat } from './play-view'

/** Stands in front of the Learn panel, until it calls `close`. */
export type LearnScreen = (close: () => void) => VNode
export type OpenScreen = (screen: LearnScreen) => void

/** A posed puzzle, with its reasons as sentences. */
export interface PlayablePuzzle<M extends ModeId> {
  readonly exercise: Exercise<M, Miss<string>>
  readonly isTurned: boolean
  readonly played: string | null
  sayMerit(move: MoveOf<M>): string
}

/** Finds the puzzles in a game, on another thread. */
export interface MiningWorker<M extends ModeId> {
  begin(game: Game<M>): Promise<void>
  /** Undefined until the game is done. */
  advance(): Promise<Findings | undefined>
  /** Keeps the worker, with the game under way, until the returned function is called. */
  hold(): () => void
}

export interface GamePuzzles<M extends ModeId> {
  /** Mines the game of a simulated player. */
  simulate(seed: number): Promise<Findings>
  /** Each `way` shows it mirrored or turned otherwise, and 0 as it stood. Undefined if its answers do not fit it. */
  prepare(puzzle: Puzzle, way: number): Promise<PlayablePuzzle<M> | undefined>
}

export interface LearnPageProps<M extends ModeId = ModeId> {
  readonly game: GameLearning<M>
  readonly open: OpenScreen
}

export interface DrillsProps<M extends ModeId = ModeId> extends LearnPageProps<M> {
  /** Puts a new game on the stage, for a drill that is played there. */
  readonly begin: (game: Game) => void
}

export interface GameLearning<M extends ModeId> {
  readonly view: PlayView<M>
  readonly lessons: readonly Lesson<M>[]
  readonly puzzles: GamePuzzles<M>
  /** How well the player of these games plays. */
  getSkillStats?(studies: readonly Study[]): Stat[]
  /** A drill of the day's plan: a screen, or a game for the stage. `tile` is the player's goal, if that is a tile. */
  startDrill?(id: DrillId, tile: number | undefined): LearnScreen | Game
  /** One round of each of these openers. */
  drillOpeners?(ids: readonly string[]): LearnScreen
  /** The body of a page of its own. */
  Drills?(this: void, props: DrillsProps<M>): VNode
  /** Throws an `InputError` if no drill can be made of the text. */
  loadPastedDrill?(this: void, text: string): Promise<LearnScreen>

  toAdvice(answer: Answer<M>, state: StateOf<M>): Advice<M>
  /** "2 moves left". */
  sayTurns(count: number): string
  /** All that is needed to find the move by ear. */
  describe(state: StateOf<M>): string
  /** The controls that read it out. */
  readonly readOuts: readonly Control<M>[]
}
