// Besides the stage, two things take gamepad input: a board in a panel while it has the focus, and a page that is
// asking for a button press.

import type { ModeId } from '../../../shared/engine'
import type { Control } from '../../../shared/games/games'
import type { InputTarget } from '../held-inputs'

export interface PadTarget extends InputTarget {
  readonly mode: ModeId
  /** Moves that cannot be taken back. */
  readonly finalMoves?: readonly Control[]
  /** Return false to leave the button to the panel. */
  takes(control: Control): boolean
  /** When two players each have a pad: what a control means from this pad. */
  mapControl(control: Control, pad: number): Control | undefined
  onUnplugged(): void
}

/** Returns whether it has used the press. */
type PadCapture = (input: string, pad: number) => boolean

const targets = new WeakMap<Element, PadTarget>()
let capture: PadCapture | undefined

export function setPadTarget(board: Element, target: PadTarget): void {
  targets.set(board, target)
}

export function focusedPadTarget(): PadTarget | undefined {
  return (document.activeElement && targets.get(document.activeElement)) ?? undefined
}

/** Offers every press to `take` first. Returns the function that stops this. */
export function capturePads(take: PadCapture): () => void {
  capture = take
  return () => {
    if (capture === take) capture = undefined
  }
}

export function getPadCapture(): PadCapture | undefined {
  return capture
}
