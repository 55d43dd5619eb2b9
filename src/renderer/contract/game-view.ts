// Everything that a game gives the page. The heavy parts load on first use, so that start-up does not grow.

import type { ComponentType, VNode } from 'preact'
import type { History, ModeId, RulesOf, StateOf } from '../../shared/engine'
import type { UnplayedEdit } from '../../shared/ipc'
import type { Game } from '../../shared/save/game'
import type { Pasted } from '../../shared/share/pasted'
import type { GameMusic } from '../audio/music/tune'
import type { Session } from '../play/session'
import type { Coach } from './coach'
import type { GameLearning, MiningWorker } from './learning'
import type { ButtonAction, PlayView } from './play-view'

/** What to tell the player after a paste. With no text, nothing is shown. */
export interface PasteNotice {
  readonly text: string
  readonly offers: readonly ButtonAction[]
}

export interface GameClipboard<M extends ModeId> {
  /** Begins a game at the pasted position. Undefined if it is for another game. `current` is this game's state. */
  paste(pasted: Pasted, current: StateOf<M> | undefined, begin: (game: Game) => void): PasteNotice | undefined
  writePosition(state: StateOf<M>): string
  writeGame?(history: History<M>): string
}

export interface EditorProps<M extends ModeId> {
  readonly session: Session<M>
  readonly storedEdit: UnplayedEdit | null
  readonly begin: (game: Game) => void
}

export interface SetUpProps {
  readonly begin: (game: Game) => void
  readonly resume: (game: Game) => void
}

export interface StartProps {
  readonly begin: (game: Game) => void
  /** As `begin`, but returns to the game under way if that is of the same variant. */
  readonly choose: (game: Game) => void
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
  readonly CustomGame?: ComponentType<StartProps>
  /** Stand under its variants in Choose a Game. */
  readonly Options?: ComponentType<StartProps>
  /** Its section of the first page of Preferences. */
  readonly Preferences?: ComponentType
  /** The Handling page of Preferences, for a game whose keys repeat. */
  readonly HandlingPage?: ComponentType
}

export type PanelsByGame = { readonly [M in ModeId]: GamePanels<M> }

export interface GameView<M extends ModeId> extends PlayView<M> {
  /** The names of the players, for a game that can be reviewed from either side. */
  getPlayerNames?(rules: RulesOf<M>): readonly string[]
  coach(): Promise<Coach<M> | Pick<Coach<M>, 'review'>>
  clipboard?(): Promise<GameClipboard<M>>
  music(): Promise<GameMusic<StateOf<M>>>
  panels(): Promise<GamePanels<M>>
  mining(): Promise<MiningWorker<M>>
  learning?(this: void): Promise<GameLearning<M>>
}

export type GameViews = { readonly [M in ModeId]: GameView<M> }
