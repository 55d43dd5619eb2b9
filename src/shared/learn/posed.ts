import type { ModeId } from '../engine'
import type { MoveOf } from '../games/games'
import type { Exercise } from './exercise'

/** Why a move is not an answer. `fault` is null where the boards show no plain difference. */
export interface Miss<Fault> {
  readonly fault: Fault | null
  /** It is the very move that was made in the game. */
  readonly wasPlayed: boolean
}

/** A puzzle, set up to be tried. */
export interface PosedPuzzle<M extends ModeId, Fault, Merit> extends Exercise<M, Miss<Fault>> {
  /** It is mirrored or turned from how it stood in its game. */
  readonly isTurned: boolean
  /** What was wrong with the game's move. */
  readonly played: Fault | null
  /** What is good about an answer. */
  merit(move: MoveOf<M>): Merit
}
