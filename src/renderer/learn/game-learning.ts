// What Learn needs to know of a game. A game that has none of this is left out of Learn.

import type { FunctionComponent, VNode } from 'preact'
import type { ModeId, StateOf } from '../../shared/engine'
import type { Control, MoveOf } from '../../shared/games/games'
import type { Answer, Exercise } from '../../shared/learn/exercise'
import type { Lesson } from '../../shared/learn/lesson'
import type { Miss, PosedPuzzle } from '../../shared/learn/posed'
import type { Findings, Puzzle, Study } from '../../shared/learn/study'
import type { MessageId } from '../../shared/i18n/say'
import type { Advice } from '../games/board'
import type { Figure } from '../shell/parts'
import type { Mine } from './miner'

/** Puts a screen in front of the Learn panel, until it calls `close`. */
export type OpenScreen = (screen: (close: () => void) => VNode) => void

/** A kind of mistake as a player would group it. Each but `other` has the id of the lesson that deals with it. */
export type Theme = MessageId extends infer Id ? (Id extends `theme.${infer Name}` ? Name : never) : never

/** A posed puzzle, with its reasons as sentences. */
export interface WordedPuzzle<M extends ModeId> {
  readonly exercise: Exercise<M, Miss<string>>
  readonly isTurned: boolean
  readonly played: string | null
  sayMerit(move: MoveOf<M>): string
}

export function worded<M extends ModeId, Fault, Merit>(
  posed: PosedPuzzle<M, Fault, Merit>,
  sayFault: (fault: Fault) => string,
  sayMerit: (merit: Merit) => string,
): WordedPuzzle<M> {
  const sayAny = (fault: Fault | null): string | null => (fault === null ? null : sayFault(fault))
  const rule: Exercise<M, Miss<string>>['rule'] = (turn) => {
    const ruling = posed.rule(turn)
    return ruling.kind === 'wrong' ? { ...ruling, why: { ...ruling.why, fault: sayAny(ruling.why.fault) } } : ruling
  }
  return {
    exercise: { ...posed, rule },
    isTurned: posed.isTurned,
    played: sayAny(posed.played),
    sayMerit: (move) => sayMerit(posed.merit(move)),
  }
}

export interface GamePuzzles<M extends ModeId> {
  readonly mine: Mine<M>
  /** Mines the game of a simulated player. */
  simulate(seed: number): Promise<Findings>
  /** Each `way` shows it mirrored or turned otherwise, and 0 as it stood. Undefined if its answers do not fit it. */
  pose(puzzle: Puzzle, way: number): Promise<WordedPuzzle<M> | undefined>
  themeOf(kind: string): Theme
}

/** The score of simulated players of one level. */
export interface NamedPar {
  readonly name: string
  readonly score: number
}

export interface GameLearning<M extends ModeId> {
  readonly lessons: readonly Lesson<M>[]
  readonly puzzles: GamePuzzles<M>
  /** How well the player of these games plays. */
  levelOf(studies: readonly Study[]): Figure[]
  /** For a daily game's seed. */
  parsOn?(seed: number): Promise<NamedPar[]>
  /** The body of a page of its own. */
  readonly Drills?: FunctionComponent<{ open: OpenScreen }>

  adviceOf(answer: Answer<M>, state: StateOf<M>): Advice<M>
  /** "2 moves left". */
  sayTurns(count: number): string
  /** All that is needed to find the move by ear. */
  describe(state: StateOf<M>): string
  /** The controls that read it out. */
  readonly readOuts: readonly Control<M>[]
}
