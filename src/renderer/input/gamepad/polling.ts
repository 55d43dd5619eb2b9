// Gamepads have to be polled, so that is done only while one is connected and the window has the focus.

import { type PadListener, PadWatcher } from './watcher'

/**
 * Gives a switch for the listening. Merely listening makes Chromium poll for pads hundreds of times a second, so that
 * too is done only with the focus, and while main says that a pad may be there.
 */
export function createPadPoller(listener: PadListener): (isWanted: boolean) => void {
  const watcher = new PadWatcher(listener)
  let frame = 0
  let isWanted = false

  const poll = (): void => {
    cancelAnimationFrame(frame)
    const isListening = isWanted && document.hasFocus()
    window[isListening ? 'addEventListener' : 'removeEventListener']('gamepadconnected', poll)
    const pads = isListening ? navigator.getGamepads().filter((pad) => pad !== null) : []
    watcher.look(pads, performance.now())
    if (pads.length > 0) frame = requestAnimationFrame(poll)
  }
  for (const event of ['focus', 'blur']) window.addEventListener(event, poll)
  return (wanted) => {
    isWanted = wanted
    poll()
  }
}
