// What the page asks of a game's coach.

import type { ComponentChildren, ComponentType } from 'preact'
import type { ActionOf, History, ModeId, StateOf } from '../../shared/engine'
import type { MoveOf } from '../../shared/games/games'
import type { MessageId } from '../../shared/i18n/say'
import type { Game } from '../../shared/save/game'
import type { Session } from '../play/session'
import type { Advice, Mark } from './board'
import type { OpenScreen } from './learning'

export interface Coach<M extends ModeId> {
  hint(session: Session<M>): Promise<Advice<M> | undefined>
  /** The actions of autoplay's next turn. */
  plan(state: StateOf<M>): Promise<readonly ActionOf<M>[]>
  /** How long autoplay shows each input at its steady speed. */
  readonly inputMs: number
  review(request: ReviewRequest<M>): Promise<Review<M>>
}

// A review as the replay panel shows it. Each game's coach judges in its own way and brings its own words.

export interface ReviewRequest<M extends ModeId> {
  readonly game: Game<M>
  /** As much of the game's history as replays. */
  readonly history: History<M>
  /** Whose play to review, of the game's `getPlayerNames`. */
  readonly viewpoint: number
  readonly signal: AbortSignal
  readonly onProgress: (share: number) => void
  /** For a coach that knows the graph before it has judged the moves. */
  readonly onGraph?: (graph: Graph) => void
}

export interface Graph {
  /** The turn of the first outlook, where only the end of a game is reviewed. */
  readonly from?: number
  /** Before each turn, from 0 to 1. */
  readonly outlooks: readonly number[]
  /** A second line to compare with, on the same scale and at the same turns. */
  readonly baseline?: readonly number[] | undefined
  /** The turns from which the outlook is about something else. */
  readonly steps?: readonly { readonly turn: number; readonly label: string }[]
  /** For a game with sides, or one that was lost after its win. Otherwise the game's own ending says it. */
  readonly isLost?: boolean
  sayOutlook(outlook: number, turn: number): string
  /** Drawn in place of the outlooks, for a game that is better told by something else. */
  readonly chart?: {
    readonly label: string
    /** From 0 to 1, before each turn and after the last. */
    readonly values: readonly number[]
    readonly overlay: ComponentChildren
    caption(turn: number): ComponentChildren
  }
}

/** A turn that the review points to. */
export interface Moment<M extends ModeId> {
  readonly turn: number
  readonly text: string
  /** In place of the move's number. */
  readonly name?: { readonly id: MessageId; readonly number: number }
  readonly marks?: readonly Mark<M>[]
}

/** What the coach would have played, from one turn on. */
export interface BetterLine<M extends ModeId> {
  readonly start: StateOf<M>
  readonly steps: readonly { readonly move: MoveOf<M>; readonly action: ActionOf<M>; readonly label: string }[]
  readonly text: string
}

/** What the coach has to say of one turn. */
export interface MoveComment<M extends ModeId> {
  readonly marks: readonly Mark<M>[]
  readonly remark: ComponentChildren
  /** How another move compares with the one played. */
  retry(this: void, move: MoveOf<M>): Promise<string>
  /** For a move that is tried again elsewhere than on the game's own board. */
  tryAgain?(onDone: () => void): ComponentChildren
  line?(this: void): Promise<BetterLine<M>>
}

/** A comment that may have no move to try again. */
export type MoveNote<M extends ModeId> = Pick<MoveComment<M>, 'marks' | 'remark'> & Partial<MoveComment<M>>

export interface ReviewDetailsProps {
  readonly turn: number
  readonly onSeek: (turn: number) => void
  readonly open: OpenScreen
}

export interface Review<M extends ModeId> extends Graph {
  /** The game in one sentence. */
  readonly summary?: string
  /** Stand above and below the worst moves. */
  readonly header?: ComponentChildren
  readonly footer?: ComponentChildren
  /** Shown under the worst moves, for a part that leads to turns or to a screen of its own. */
  readonly Details?: ComponentType<ReviewDetailsProps>
  readonly turningPoint?: { readonly turn: number; readonly text: string }
  readonly worst: readonly Moment<M>[]
  /** More moments, listed under the worst moves. */
  readonly lists?: readonly {
    readonly title: string
    readonly tone: 'good' | 'bad'
    readonly moments: readonly Moment<M>[]
  }[]
  /** How many moves the reviewed player had made before a turn, where the turns are not all theirs. */
  countMoves?(this: void, turn: number): number
  /** Takes a `number`, and marks with `word` what a narrow window leaves out. */
  readonly turnName: MessageId
  /** Whether a setting that it was made by has changed since. */
  isOutdated?(): boolean
  commentOn(turn: number): MoveNote<M> | undefined
}
