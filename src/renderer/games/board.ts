// What the rest of the page knows of a board. A board draws from the engine's events and keeps no rule of its own.

import type { EventOf, ModeId, StateOf } from '../../shared/engine'
import type { MoveOf } from '../../shared/games/games'
import type { PreviewChange } from '../../shared/save/previews'
import { pace } from '../preferences'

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
  /** The same, with what took longer to work out. */
  readonly fuller?: Promise<Advice<M> | undefined>
  /** What is left of it after a step within the turn. Without this, it stays as it is. */
  after?(events: readonly EventOf<M>[]): Advice<M> | undefined
}

export interface Board<M extends ModeId> {
  readonly element: HTMLElement
  /** With the focus here, a screen reader leaves the keys to the game. */
  readonly focusable: HTMLElement
  /** Shows a state at once, or, given the events that led to it from the last one, shows them happening. */
  show(state: StateOf<M>, events?: readonly EventOf<M>[]): void
  mark(marks: readonly Mark<M>[]): void
  /** From the next `show` on, has the previews that a game recorded, whatever the setting. With none recorded, all. */
  fixPreviews?(recorded: readonly PreviewChange[] | undefined): void
}

interface Timing {
  readonly ms: number
  readonly delay?: number
  readonly easing?: string
  /** Begins this far in, so that the very first frame already shows movement. */
  readonly lead?: number
}

const EASE_OUT = 'cubic-bezier(0.2, 0.6, 0.3, 1)'

/** Does nothing when the player wants no motion. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  { ms, delay = 0, easing = EASE_OUT, lead = 0 }: Timing,
): Animation | undefined {
  const scale = pace()
  if (scale === 0) return undefined
  return element.animate(keyframes, { duration: ms * scale, delay: (delay - lead) * scale, easing, fill: 'backwards' })
}
