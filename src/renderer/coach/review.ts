// A review as the replay panel shows it. Each game's coach judges in its own way and brings its own words.

import type { ComponentChildren } from 'preact'
import type { ActionOf, History, ModeId, StateOf } from '../../shared/engine'
import type { Game } from '../../shared/save/game'
import type { MoveOf } from '../../shared/games/games'
import type { MessageId } from '../../shared/i18n/say'
import type { Mark } from '../games/board'

export interface ReviewRequest<M extends ModeId> {
  readonly game: Game<M>
  /** As much of the game's history as replays. */
  readonly history: History<M>
  /** Whose play to review, of the game's `viewpointsOf`. */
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
  /** The turns from which the outlook is about something else. */
  readonly steps?: readonly { readonly turn: number; readonly label: string }[]
  /** For a game with sides. Otherwise the game's own ending says it. */
  readonly isLost?: boolean
  sayOutlook(outlook: number, turn: number): string
}

/** What the coach would have played, from one turn on. */
export interface BetterLine<M extends ModeId> {
  readonly start: StateOf<M>
  readonly steps: readonly { readonly move: MoveOf<M>; readonly action: ActionOf<M>; readonly label: string }[]
  readonly text: string
}

/** What the coach has to say of one turn. */
export interface Comment<M extends ModeId> {
  readonly marks: readonly Mark<M>[]
  readonly remark: ComponentChildren
  /** How another move compares with the one played. */
  retry(this: void, move: MoveOf<M>): Promise<string>
  /** For a move that is tried again elsewhere than on the game's own board. */
  tryAgain?(onDone: () => void): ComponentChildren
  line?(this: void): Promise<BetterLine<M>>
}

export interface Review<M extends ModeId> extends Graph {
  /** The game in one sentence. */
  readonly story?: string
  /** Stand above and below the worst moves. */
  readonly head: ComponentChildren
  readonly foot?: ComponentChildren
  readonly turningPoint?: { readonly turn: number; readonly text: string }
  readonly worst: readonly { readonly turn: number; readonly text: string }[]
  /** Takes a `number`, and marks with `word` what a narrow window leaves out. */
  readonly turnName: MessageId
  /** Whether a setting that it was made by has changed since. */
  isOutdated?(): boolean
  commentOn(turn: number): Comment<M> | undefined
}

/** Few enough that cancelling is felt at once, and that a hint never waits long behind them. */
const TURNS_A_QUESTION = 8

/** Has every turn judged, a few at a time. Rejects once the request is aborted. */
export async function judgeInBatches<M extends ModeId, Turn, Judged>(
  { history, signal, onProgress }: ReviewRequest<M>,
  turns: Iterable<Turn>,
  judge: (turns: Turn[]) => Promise<Judged[]>,
  size = TURNS_A_QUESTION,
): Promise<Judged[]> {
  const judged: Judged[] = []
  const batch: Turn[] = []
  for (const turn of turns) {
    if (batch.push(turn) < size) continue
    judged.push(...(await judge(batch.splice(0))))
    signal.throwIfAborted()
    onProgress(judged.length / history.cursor)
  }
  return [...judged, ...(await judge(batch))]
}
