// The whole contract between the two processes. Nothing in it carries a path: the page knows games by their ids.

import type { ModeId } from '../engine'
import type { Translation } from '../i18n/translation'
import type { LearnChange, Learned } from '../learn/learned'
import type { FinishedGame } from '../learn/progress'
import type { StoredPuzzles } from '../learn/study'
import type { Plan } from '../learn/today/plan'
import type { Bests } from '../records/bests'
import type { ListedGame } from '../records/summary'
import type { Game } from '../save/game'
import type { Settings } from '../settings/settings'
import type { PageCommand, Status } from './commands'

export interface Boot {
  readonly settings: Settings
  readonly translation: Translation
  /** The games in play are left out, or each would have its own score as the record to beat. */
  readonly bests: Bests
  readonly mode: ModeId
  readonly game: Game | null
  /** The player opened this game, so it is shown even if it ended long ago. */
  readonly isRequested: boolean
  readonly version: string
}

/** A game's file content. Its log has only what follows the first `keptTurns` turns, which main already has. */
export interface GameUpdate {
  readonly content: object
  readonly keptTurns: number
  /** The log that main has does not lead to the position, and is given up. */
  readonly dropsHistory?: true
}

/** The only commands in main that the page may run. */
export const OFFERS = ['saveAs', 'quit', 'fullScreen'] as const
type Offer = (typeof OFFERS)[number]

/** Work in Edit Position that has not been played. Only the game's editor knows the form of its two positions. */
export interface UnplayedEdit<T = unknown> {
  /** The game's position when the work began. */
  readonly basis: T
  readonly value: T
}

/** What the page may ask of main. */
export interface Requests {
  boot(): Boot
  /** Also makes the game the current one of its mode. */
  storeGame(update: GameUpdate): void
  /** Answers `flush`: main now has everything. */
  flushed(): void
  showStatus(status: Status): void
  storeSettings(settings: Settings): void
  /** Keeps the screen awake for a while. */
  padUsed(): void
  run(command: Offer): void
  copyText(text: string): void
  currentGame(mode: ModeId): Game | null
  deletedSeeds(): readonly number[]
  listGames(): ListedGame[]
  loadGame(id: string): Game | null
  saveCopy(id: string): void
  /** For an imported game that the page has not loaded. */
  markOwn(id: string): void
  deleteGame(id: string): void
  restoreGame(id: string): void
  loadEdit(mode: ModeId): UnplayedEdit | null
  storeEdit(change: { readonly mode: ModeId; readonly edit: UnplayedEdit | null }): void
  learned(): Learned
  puzzles(): StoredPuzzles
  changeLearn(change: LearnChange): void
  /** `mode` is the one on the stage. */
  plan(asked: { readonly day: string; readonly mode: ModeId }): Plan
  /** Newest first. */
  finishedGames(): FinishedGame[]
}

export interface Notice {
  readonly text: string
  /** A problem stays on screen until it is dismissed. */
  readonly problem?: boolean
  /** A way out to offer. */
  readonly offer?: Offer
  /** It tells how far some work has got, so it is replaced often and not read out. */
  readonly isProgress?: boolean
  /** A later notice on the same topic takes its place. */
  readonly topic?: string
}

/** A game in play was changed on another computer. The page follows, unless its own copy has been played since. */
export interface ChangedElsewhere extends Pick<Game, 'id' | 'mode' | 'playedAt'> {
  readonly type: 'changedElsewhere'
  /** What replaces the version played at `playedAt`. Null if the game was deleted. */
  readonly game: Game | null
}

/** What main may tell the page. */
export type Message =
  | { readonly type: 'command'; readonly command: PageCommand }
  | { readonly type: 'game'; readonly game: Game }
  | ChangedElsewhere
  | { readonly type: 'bests'; readonly bests: Bests }
  | { readonly type: 'language'; readonly translation: Translation }
  /** Text from the clipboard, or from the file of another program. */
  | { readonly type: 'fullScreen'; readonly isOn: boolean }
  | { readonly type: 'pasted'; readonly text: string; readonly fileName?: string }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'gamepads'; readonly mayBeConnected: boolean }
  /** Pause, and send whatever main does not have yet. */
  | { readonly type: 'flush' }

export const CHANNELS = { request: 'request', message: 'message', dropped: 'dropped' } as const

/** What the preload script puts on `window.tilefall`. */
export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    ...payload: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>
  listen(listener: (message: Message) => void): void
}
