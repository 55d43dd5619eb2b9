// A standard gamepad. It has to be polled, so that is done only while one is connected and the window has the focus.

export const PAD_BUTTONS = [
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

export function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Pick<Gamepad, 'buttons' | 'axes'>): PadButton[] {
  const down: PadButton[] = PAD_BUTTONS.filter((_, index) => buttons[index]?.pressed)
  // The stick's up is kept apart, as it is too easily brushed to be trusted with a hard drop.
  if (Math.hypot(x, y) > TILT)
    down.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'stickUp' : 'down')
  return down
}

export function listenToGamepads(onChange: (button: PadButton, isDown: boolean, time: number) => void): void {
  let held = new Set<PadButton>()
  let frame = 0

  const poll = (): void => {
    cancelAnimationFrame(frame)
    const pads = document.hasFocus() ? navigator.getGamepads().filter((pad) => pad !== null) : []
    const before = held
    held = new Set(pads.flatMap(buttonsDown))
    const now = performance.now()
    for (const button of before) if (!held.has(button)) onChange(button, false, now)
    for (const button of held) if (!before.has(button)) onChange(button, true, now)
    if (pads.length > 0) frame = requestAnimationFrame(poll)
  }
  for (const event of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur']) window.addEventListener(event, poll)
}
