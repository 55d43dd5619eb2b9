// Who, other than the stage, wants the gamepads: a board in a panel while it has the focus, or a page that is asking
// for a button.

import type { ModeId } from '../../../shared/engine'
import type { Control } from '../../../shared/games/games'
import type { InputTarget } from '../held-inputs'

export interface PadTarget extends InputTarget {
  readonly mode: ModeId
  /** Moves that cannot be taken back. */
  readonly finalMoves?: readonly Control[]
  /** False leaves the button to the panel. */
  takes(control: Control): boolean
  /** What a control means from one of the pads, where two players share them out. */
  ownControl(control: Control, pad: number): Control | undefined
  lostPad(): void
}

type Captor = (input: string, pad: number) => void

const players = new WeakMap<Element, PadTarget>()
let captor: Captor | undefined

export function setPadTarget(board: Element, player: PadTarget): void {
  players.set(board, player)
}

export function focusedPadTarget(): PadTarget | undefined {
  return (document.activeElement && players.get(document.activeElement)) ?? undefined
}

/** Every press goes to `take` and nowhere else, until the function that this gives is called. */
export function capturePads(take: Captor): () => void {
  captor = take
  return () => {
    if (captor === take) captor = undefined
  }
}

export function padCaptor(): Captor | undefined {
  return captor
}
