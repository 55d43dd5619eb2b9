// A standard gamepad. It has to be polled, so that is done only while one is connected and the window has the focus.

const PAD_BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'lb',
  'rb',
  'lt',
  'rt',
  'back',
  'start',
  'ls',
  'rs',
  'up',
  'down',
  'left',
  'right',
] as const
export type PadButton = (typeof PAD_BUTTONS)[number] | 'stickUp'

const TILT = 0.6

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Pick<Gamepad, 'buttons' | 'axes'>): PadButton[] {
  const down: PadButton[] = PAD_BUTTONS.filter((_, index) => buttons[index]?.pressed)
  // The stick's up is kept apart, as it is too easily brushed to be trusted with a hard drop.
  if (Math.hypot(x, y) > TILT)
    down.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'stickUp' : 'down')
  return down
}

/**
 * Gives a switch for the listening. Merely listening makes Chromium poll for pads hundreds of times a second, so that
 * too is done only with the focus, and while main says that a pad may be there.
 */
export function gamepadListener(
  onChange: (button: PadButton, isDown: boolean, time: number) => void,
): (isWanted: boolean) => void {
  let held = new Set<PadButton>()
  let frame = 0
  let isWanted = false

  const poll = (): void => {
    cancelAnimationFrame(frame)
    const isListening = isWanted && document.hasFocus()
    window[isListening ? 'addEventListener' : 'removeEventListener']('gamepadconnected', poll)
    const pads = isListening ? navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard') : []
    const before = held
    held = new Set(pads.flatMap(buttonsDown))
    const now = performance.now()
    for (const button of before) if (!held.has(button)) onChange(button, false, now)
    for (const button of held) if (!before.has(button)) onChange(button, true, now)
    if (pads.length > 0) frame = requestAnimationFrame(poll)
  }
  for (const event of ['focus', 'blur']) window.addEventListener(event, poll)
  return (wanted) => {
    isWanted = wanted
    poll()
  }
}
