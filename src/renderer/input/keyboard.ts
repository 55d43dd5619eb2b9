// Turns key events into presses and releases of controls. Chords are left to the menu, and typing to the field.

import { type Bindings, controlForPress, isChord } from '../../shared/games/bindings'
import type { Control } from '../../shared/games/games'
import { IS_MAC, TEXT_FIELD } from '../platform/dom'
import { HeldInputs, type InputTarget } from './held-inputs'

export interface KeyTarget extends InputTarget {
  /** Undefined while keys are not for the game. */
  keys(event: KeyboardEvent): { bindings: Bindings<Control>; repeatsArrows: boolean } | undefined
  /** Is asked of every key, repeats too. True keeps it from pressing the button that has the focus. */
  ignores?(event: KeyboardEvent, control: Control | undefined): boolean
  /** A key that no control owns. */
  other?(event: KeyboardEvent): void
  /** The keyboard has gone elsewhere. */
  lostKeys?(): void
}

// By place, since Shift or a change of layout can alter a key's letter while it is down.
const held = new HeldInputs()

/** For when releases will not be heard, as under a menu. */
export function releaseKeys(time: number): void {
  held.releaseAll(time)
}

/** Gives the function that stops the listening. */
export function listenToKeys(target: Pick<HTMLElement, 'addEventListener'>, player: KeyTarget): () => void {
  const stop = new AbortController()
  const loseKeys = ({ timeStamp }: Event): void => {
    releaseKeys(timeStamp)
    player.lostKeys?.()
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    const keys = player.keys(event)
    const focused = event.target as Element
    if (!keys || event.defaultPrevented || focused.matches(TEXT_FIELD)) return
    const control = controlForPress(keys.bindings, event)
    // Alt hands the keyboard to the menu bar, and the page gets no word of that.
    if (!control && event.key === 'Alt' && !IS_MAC) return loseKeys(event)
    if (!control && isChord(event)) return
    const isIgnored = player.ignores?.(event, control)
    const worksButton = (event.code === 'Space' || event.key === 'Enter') && focused.matches('button')
    if (worksButton && !event.repeat && !isIgnored) return
    if (control || worksButton) event.preventDefault()
    if (!control) player.other?.(event)
    else if (!event.repeat || (keys.repeatsArrows && event.key.startsWith('Arrow')))
      held.press(event.code, player, control, event.timeStamp)
  }
  // macOS reports no key as released while Cmd is down.
  const onKeyUp = ({ key, code, timeStamp }: KeyboardEvent): void =>
    key === 'Meta' ? releaseKeys(timeStamp) : held.release(code, timeStamp)

  target.addEventListener('keydown', onKeyDown, stop)
  target.addEventListener('keyup', onKeyUp, stop)
  target.addEventListener('blur', loseKeys, stop)
  return () => stop.abort()
}
