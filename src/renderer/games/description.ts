// What the page needs to know of a game. The heavy parts are loaded on first use, so that start-up does not grow.

import type { ComponentType, VNode } from 'preact'
import type { PageCommand } from '../../shared/ipc/commands'
import type { EventOf, History, ModeId, RulesOf, StateOf } from '../../shared/engine'
import type { Game, Result } from '../../shared/save/game'
import type { Control } from '../../shared/games/games'
import type { Pasted } from '../../shared/share/pasted'
import type { Bindings } from '../../shared/games/bindings'
import type { Feat } from '../celebrations/feat'
import type { Coach } from '../coach/coach'
import type { Note } from '../feedback/notes'
import type { GameLearning } from '../learn/game-learning'
import type { GameMusic } from '../music/tune'
import type { GameControls, StepOf } from '../play/controller'
import type { Seat } from '../play/seat'
import type { Session } from '../play/session'
import type { Glance } from '../shell/glance'
import type { Figure } from '../shell/parts'
import type { Advice, Board } from './board'

/** What a game's own code may do with the stage that it is on. */
export interface OnStage<M extends ModeId> {
  readonly session: Session<M>
  readonly seat: Seat<M>
  advise(advice: Advice<M> | undefined): void
  run(command: PageCommand): void
  /** For a command that a single key or button gives, which may have been brushed by accident. */
  runByKey(command: PageCommand): void
  /** Says something of the position, unless it is hidden. */
  readOut(text: string): void
  begin(game: Game): void
}

export interface EndingWords {
  readonly title: string
  readonly isWin: boolean
  /** Takes the place of the word on records. */
  readonly text?: string
  readonly figures: readonly Figure[]
  /** Another game to offer, before all else. */
  readonly offer?: { readonly label: string; nextGame(): Game }
  /** What to offer when play cannot go on, most natural first. */
  readonly next: readonly ('newGame' | 'review' | 'replay' | 'undo')[]
}

export interface GameClipboard<M extends ModeId> {
  /** Begins a game at what was pasted, if that is this game's kind, and gives whether it is. `current` is its own state. */
  paste(pasted: Pasted, current: StateOf<M> | undefined, begin: (game: Game) => void): boolean
  writePosition(state: StateOf<M>): string
  writeGame?(history: History<M>): string
}

export interface EditorProps<M extends ModeId> {
  readonly session: Session<M>
  readonly begin: (game: Game) => void
}

export interface SetUpProps {
  readonly begin: (game: Game) => void
  readonly resume: (game: Game) => void
}

export interface GamePanels<M extends ModeId> {
  /** A match has this, and no editor. */
  readonly SetUp?: ComponentType<SetUpProps>
  Editor?(this: void, props: EditorProps<M>): VNode
  /** For the help sheet: how a game by these rules is played, won and lost. */
  explain(rules: RulesOf<M>): string
  readonly Thumbnail: ComponentType<{ picture: readonly string[] }>
  /** A variant's picture in Choose a Game. */
  readonly Poster: ComponentType<{ variant: string }>
  readonly CustomGame?: ComponentType<{ begin: (game: Game) => void }>
  /** Stand under its variants in Choose a Game. */
  readonly Options?: ComponentType<{ begin: (game: Game) => void }>
}

export interface GameView<M extends ModeId> {
  /** `best` is the result to compare with. */
  createBoard(state: StateOf<M>, best?: Result): Board<M>

  readonly controls: GameControls<M>
  /** For a control that is not a move. */
  onControl(stage: OnStage<M>, control: Control): void
  /** Where two players share out the devices: the keys in force, and what a control means from one of the pads. */
  bindingsOf?(state: StateOf<M>): Bindings<Control>
  padControlOf?(state: StateOf<M>, control: Control, pad: number): Control | undefined
  /** Whether a held arrow key goes on playing at the keyboard's own rate. */
  readonly repeatsArrows: boolean
  listenToPointer?(board: HTMLElement, press: (control: Control) => void): void
  /** For a key that no control owns. */
  onOtherKey?(state: StateOf<M>, event: KeyboardEvent): void
  /** After each of the player's own steps. */
  onStep?(stage: OnStage<M>, step: StepOf<M>): void
  /** How long a replay shows each input, where the log has no timing of its own. */
  readonly replayInputMs: number

  /** Take the place of the score and the best above the board. */
  scoresOf?(state: StateOf<M>): readonly [Figure, Figure]
  /** The line under the board as a game comes to the stage. */
  introOf(state: StateOf<M>, isNew: boolean): string | undefined
  endingOf(state: StateOf<M>, playedMs: number): EndingWords
  /** What in a step deserves a cheer. `peak` is the most that the player has reached before, such as their largest tile. */
  featOf(step: StepOf<M>, before: StateOf<M>, peak: number): Feat | undefined
  /** For a wide window's columns. A game without it has the whole width to itself. */
  glanceAt?(state: StateOf<M>): Glance
  /** For those who play by ear. */
  describePosition(state: StateOf<M>): string
  describeStep(step: StepOf<M>): string
  /** Whether a step is nobody's concern but the board's, as a computer's move is. It then asks for no frame. */
  isQuiet?(step: StepOf<M>): boolean
  soundOf(events: readonly EventOf<M>[], state: StateOf<M>): Note[]

  /** The names of the players, for a game that can be reviewed from either side. */
  viewpointsOf?(rules: RulesOf<M>): readonly string[]
  coach(): Promise<Coach<M> | Pick<Coach<M>, 'review'>>
  clipboard?(): Promise<GameClipboard<M>>
  music(): Promise<GameMusic<StateOf<M>>>
  panels(): Promise<GamePanels<M>>
  learning?(): Promise<GameLearning<M>>
}
