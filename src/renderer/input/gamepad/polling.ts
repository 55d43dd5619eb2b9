// Gamepads have to be polled, so that is done only while one is connected and the window has the focus.

import { padOwners } from './owners'
import { type PadListener, PadWatcher } from './watcher'

/**
 * Returns the function to call when main reports that devices have changed. Merely listening for pads makes Chromium
 * poll hundreds of times a second, so that too is done only with the focus, and while a pad may be connected.
 */
export function createPadPoller(listener: PadListener): (mayBeConnected: boolean) => void {
  const watcher = new PadWatcher(listener)
  let frame = 0
  let mayBeConnected = false

  const poll = (): void => {
    cancelAnimationFrame(frame)
    const hasFocus = document.hasFocus()
    const isListening = mayBeConnected && hasFocus
    window[isListening ? 'addEventListener' : 'removeEventListener']('gamepadconnected', poll)
    const pads = isListening ? navigator.getGamepads().filter((pad) => pad !== null) : []
    // Players keep their pads while another window has the focus.
    if (hasFocus) padOwners.setConnected(pads)
    watcher.update(pads, performance.now())
    if (pads.length > 0) frame = requestAnimationFrame(poll)
  }
  for (const event of ['focus', 'blur']) window.addEventListener(event, poll)
  return (mayBe) => {
    mayBeConnected = mayBe
    // We did not see which device came or went, so the pads may have changed places.
    if (!document.hasFocus()) padOwners.setConnected([])
    poll()
  }
}
