// What the page gives a feature. A feature knows the app only through this.

import type { History, ModeId, StateOf } from '../../shared/engine'
import type { PageCommand, Status } from '../../shared/ipc/commands'
import type { Bests } from '../../shared/records/bests'
import type { Game } from '../../shared/save/game'
import type { Deal } from '../../shared/share/codes/game-code'
import type { Session } from '../play/session'
import type { GameViews } from './game-view'
import type { GameStage } from './play-view'

/** `staged`: a game has come to the stage. `firstGame`: it is the player's first of its mode. */
export type HostEvent = 'staged' | 'firstGame' | 'gameEnded' | 'dailyOpened' | 'bestsChanged' | 'newDay'

/** A stored game as it is on screen. */
export interface ShownGame<M extends ModeId = ModeId> {
  readonly id: string
  readonly mode: M
  /** The position on view, which in a replay is not the latest. */
  readonly state: StateOf<M>
  readonly history: History<M>
}

/** Each mode's current game. */
export interface Sessions {
  /** A mode's current game, if the page has loaded it. */
  get<M extends ModeId>(mode: M): Session<M> | undefined
  /** Puts a new game on the stage. The one that it replaces stays in the store. */
  begin(game: Game): void
  /** Returns to the game under way if it is of this one's variant, and otherwise begins this one. */
  choose(game: Game): Promise<void>
  /** Puts a game from the store or a file on the stage, where it waits for the player. */
  resume(game: Game): void
  /** Makes a game its mode's current one, and leaves any panel open. */
  makeCurrent(game: Game): void
  /** Call it before deleting a game. If that is a mode's current game, a new one takes its place. */
  replaceIfCurrent(game: Pick<Game, 'id' | 'mode'>): void
  /** Records that the player played this imported game, so that Learn makes puzzles from it. */
  claim(game: Pick<Game, 'id' | 'mode'>): Promise<void>
}

export interface Host {
  readonly games: GameViews
  readonly sessions: Sessions
  readonly stage: GameStage
  readonly status: Status
  /** The best results of the games that are not in play. */
  readonly bests: Bests

  run(command: PageCommand): void
  /** Runs work after the commands that were given before it. */
  enqueue(work: () => unknown): void
  /** Returns the function that stops the listening. */
  on(event: HostEvent, listener: () => void): () => void

  /**
   * Makes Save and Copy act on a game that the open panel shows, until the returned function is called.
   * They are disabled in a panel that does not call this.
   */
  showInPanel(getGame: () => ShownGame): () => void

  /** Starts the game that a game code describes. */
  playSeed(deal: Deal): Promise<void>
  playDaily(mode: ModeId): Promise<void>
  /** Opens Learn at the drill that a pasted text makes. Throws an InputError, with nothing shown, if it makes none. */
  openDrill(text: string): Promise<void>
  /** Asks before a command shows a paused race, since the game then counts as Assisted. */
  askToReveal(id: string, command: PageCommand): void
}
