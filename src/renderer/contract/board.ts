// A board draws a game from the engine's events. It has no rules of its own.

import type { EventOf, ModeId, StateOf } from '../../shared/engine'
import type { MoveOf } from '../../shared/games/games'
import type { PreviewChange } from '../../shared/save/previews'
/** A move pointed out on the board. */
export interface Mark<M extends ModeId> {
  readonly move: MoveOf<M>
  readonly tone: 'best' | 'other' | 'played'
  readonly label: string
  /** How it compares with the best, from 0 to 1. */
  readonly strength?: number
}

/** What a hint or a trainer points out, until the turn ends. */
export interface Advice<M extends ModeId> {
  readonly marks: readonly Mark<M>[]
  readonly text: string
  /** What to press, in order. */
  readonly keys?: readonly string[]
  /** What the marks show, for those who cannot see them. */
  readonly spoken: string
  /** What is left of it after a step within the turn. Without this, it stays as it is. */
  after?(events: readonly EventOf<M>[]): Advice<M> | undefined
}

export interface Board<M extends ModeId> {
  readonly element: HTMLElement
  /** Give this the focus: a screen reader then leaves the keys to the game. */
  readonly focusable: HTMLElement
  /** Shows a state. With the events that led to it, the change is animated. */
  show(state: StateOf<M>, events?: readonly EventOf<M>[]): void
  mark(marks: readonly Mark<M>[]): void
  /** From the next `show` on, uses the number of previews that a game recorded, not the setting. With none, shows all. */
  fixPreviews?(recorded: readonly PreviewChange[] | undefined): void
}
