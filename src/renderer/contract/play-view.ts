// The part of a game that is needed to play it: its board, controls, sounds and words. It loads at start-up.

import type { EventOf, ModeId, StateOf } from '../../shared/engine'
import type { Bindings } from '../../shared/games/bindings'
import type { GameDescription } from '../../shared/games/description'
import type { Control, MoveOf } from '../../shared/games/games'
import type { PageCommand } from '../../shared/ipc/commands'
import type { Game, Result } from '../../shared/save/game'
import type { Note } from '../audio/notes'
import type { GameControls, StepOf } from '../play/controller'
import type { GameLoop } from '../play/game-loop'
import type { Session } from '../play/session'
import type { Advice, Board } from './board'

export type Stat = readonly [label: string, value: string]

export interface ButtonAction {
  readonly label: string
  run(): void
}

/** Something that has just happened and is worth a cheer. */
export interface Achievement {
  readonly kind: 'goal' | 'race' | 'match' | 'best' | 'first-tile' | 'four' | 'spin' | 'all-clear'
  /** A selector for the part of the board where it happened. Left out, it is the whole board. */
  readonly at?: string
  /** How far up that part, from 0 to 1. */
  readonly height?: number
  /** For the line under the board. */
  readonly text?: string
}

/** What a game's own code may do with the stage that it is on. */
export interface GameStage<M extends ModeId = ModeId> {
  readonly game: PlayView<M>
  readonly session: Session<M>
  readonly loop: GameLoop<M>
  /** The first button of the ending card, for a game that is one step of something longer. */
  followUp?: ButtonAction
  advise(advice: Advice<M> | undefined): void
  run(command: PageCommand): void
  /** For a command from a single key or button, which could be an accident. It refuses help in a race. */
  runByKey(command: PageCommand): void
  /** Announces something about the position, unless the board is hidden. */
  readOut(text: string): void
  begin(game: Game): void
}

export interface Ending {
  readonly title: string
  readonly isWin: boolean
  /** Replaces the sentence about records. */
  readonly text?: string
  readonly stats: readonly Stat[]
  /** Another game to offer as the first button. */
  readonly offer?: { readonly label: string; nextGame(): Game }
  /** What to offer when play cannot go on, most natural first. */
  readonly next: readonly ('newGame' | 'review' | 'replay' | 'undo')[]
}

/** A player has chosen a gamepad and has none. */
export interface MissingPad {
  /** Asks them by name to press a button. */
  readonly prompt: string
  /** Gives them the pad that was pressed, if it is free. Returns whether it did. */
  claim(this: void, input: string, pad: number): boolean
}

export interface PlayView<M extends ModeId> {
  readonly mode: M
  /** The game as both processes know it. */
  readonly description: GameDescription<M, MoveOf<M>>
  /** `best` is the result to compare with. */
  createBoard(state: StateOf<M>, best?: Result): Board<M>

  readonly controls: GameControls<M>
  /** For a control that is not a move. */
  onControl(stage: GameStage<M>, control: Control): void
  /** For two players on one computer: the keys in force, and which control a gamepad's button gives. */
  getBindings?(state: StateOf<M>): Bindings<Control>
  mapPadControl?(state: StateOf<M>, control: Control, pad: number): Control | undefined
  getMissingPad?(state: StateOf<M>): MissingPad | undefined
  /** Whether a held arrow key repeats at the keyboard's own rate. */
  readonly repeatsArrows: boolean
  listenToPointer?(board: HTMLElement, press: (control: Control) => void): void
  /** For a key that no control owns. */
  onOtherKey?(state: StateOf<M>, event: KeyboardEvent): void
  /** After each of the player's own steps. */
  onStep?(stage: GameStage<M>, step: StepOf<M>): void
  /** How long a replay shows each input, where the log has no timing of its own. */
  readonly replayInputMs: number

  /** Replace the score and the best above the board. */
  getHeaderStats?(state: StateOf<M>): readonly [Stat, Stat]
  /** The caption under the board when the game comes to the stage. */
  getIntro(state: StateOf<M>, isNew: boolean): string | undefined
  getEnding(state: StateOf<M>, playedMs: number): Ending
  /** Finds something to celebrate in a step. `peak` is the player's earlier best, such as their largest tile. */
  findAchievement(step: StepOf<M>, before: StateOf<M>, peak: number): Achievement | undefined
  /** For screen readers. */
  describePosition(state: StateOf<M>): string
  describeStep(step: StepOf<M>): string
  /** True for a step that needs no sound, speech or header update, such as the computer's move. */
  isQuiet?(step: StepOf<M>): boolean
  getSounds(events: readonly EventOf<M>[], state: StateOf<M>): Note[]
}
