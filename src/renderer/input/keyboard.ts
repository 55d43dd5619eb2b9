// Turns key events into presses and releases of controls. Shortcuts are left to the menu, and typing to text fields.

import { type Bindings, controlForPress, isChord } from '../../shared/games/bindings'
import type { Control } from '../../shared/games/games'
import { IS_MAC, TEXT_FIELD } from '../platform/dom'
import { HeldInputs, type InputTarget } from './held-inputs'

export interface KeyTarget extends InputTarget {
  /** Undefined while keys are not for the game. */
  keys(event: KeyboardEvent): { bindings: Bindings<Control>; repeatsArrows: boolean } | undefined
  /** Called for every key and repeat. Return true to keep the key from pressing the focused button. */
  ignores?(event: KeyboardEvent, control: Control | undefined): boolean
  /** Called for a key that is not bound to a control. */
  other?(event: KeyboardEvent): void
  /** Called when the keyboard focus leaves. */
  lostKeys?(): void
}

// Keys are tracked by position, because Shift or a change of layout can alter a key's letter while it is down.
const held = new HeldInputs()

/** Call this when the page will miss the key-up events, for example while a menu is open. */
export function releaseKeys(time: number): void {
  held.releaseAll(time)
}

/** Returns the function that stops the listening. */
export function listenToKeys(target: Pick<HTMLElement, 'addEventListener'>, receiver: KeyTarget): () => void {
  const stop = new AbortController()
  const releaseAndNotify = ({ timeStamp }: Event): void => {
    releaseKeys(timeStamp)
    receiver.lostKeys?.()
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    const keys = receiver.keys(event)
    const focused = event.target as Element
    if (!keys || event.defaultPrevented || focused.matches(TEXT_FIELD)) return
    const control = controlForPress(keys.bindings, event)
    // Alt hands the keyboard to the menu bar, and the page gets no event for that.
    if (!control && event.key === 'Alt' && !IS_MAC) return releaseAndNotify(event)
    if (!control && isChord(event)) return
    const isIgnored = receiver.ignores?.(event, control)
    const pressesButton = (event.code === 'Space' || event.key === 'Enter') && focused.matches('button')
    if (pressesButton && !event.repeat && !isIgnored) return
    if (control || pressesButton) event.preventDefault()
    if (!control) receiver.other?.(event)
    else if (!event.repeat || (keys.repeatsArrows && event.key.startsWith('Arrow')))
      held.press(event.code, receiver, control, event.timeStamp)
  }
  // macOS reports no key as released while Cmd is down.
  const onKeyUp = ({ key, code, timeStamp }: KeyboardEvent): void =>
    key === 'Meta' ? releaseKeys(timeStamp) : held.release(code, timeStamp)

  target.addEventListener('keydown', onKeyDown, stop)
  target.addEventListener('keyup', onKeyUp, stop)
  target.addEventListener('blur', releaseAndNotify, stop)
  return () => stop.abort()
}
