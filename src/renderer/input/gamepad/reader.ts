// Reads which inputs are pressed on one gamepad. A pad with the standard mapping has named buttons and two sticks. Any other has
// only numbers, which mean nothing until the player binds them.

import { PAD_BUTTONS } from '../../../shared/settings/pads'

export type PadState = Pick<Gamepad, 'index' | 'mapping' | 'axes'> & {
  readonly buttons: readonly { readonly pressed: boolean }[]
}

/** A direction is `straight`, or one half of a `diagonal`. */
export type PadInputs = Map<string, 'button' | 'straight' | 'diagonal'>

const TILT = 0.6
/** How far a stick may lean aside and still point straight. */
const LEAN = 0.35
const CENTRE = 0.05
/** Some systems give a direction pad as one axis: eight steps clockwise from −1, and beyond 1 at rest. */
const HAT_AT_REST = 1.1
const HAT_DIRECTIONS = ['Up', 'Right', 'Down', 'Left']
const DIRECTIONS = ['up', 'down', 'left', 'right']

function readStandard({ buttons, axes }: PadState, inputs: PadInputs): void {
  const down = buttons.flatMap(({ pressed }, index) => (pressed ? (PAD_BUTTONS[index] ?? `button${index}`) : []))
  const directions = down.filter((name) => DIRECTIONS.includes(name))
  for (const name of down)
    inputs.set(name, !directions.includes(name) ? 'button' : directions.length > 1 ? 'diagonal' : 'straight')
  for (const [index, stick] of ['stick', 'secondStick'].entries()) {
    const [x = 0, y = 0] = axes.slice(2 * index)
    if (Math.hypot(x, y) <= TILT) continue
    const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down'
    inputs.set(stick + direction, Math.min(Math.abs(x), Math.abs(y)) > LEAN ? 'diagonal' : 'straight')
  }
}

function readHat(value: number, inputs: PadInputs): void {
  if (value > HAT_AT_REST) return
  const eighth = Math.round((value + 1) * 3.5)
  for (const direction of [Math.floor(eighth / 2), Math.ceil(eighth / 2) % 4])
    inputs.set(`hat${HAT_DIRECTIONS[direction]}`, eighth % 2 === 0 ? 'straight' : 'diagonal')
}

export class PadReader {
  readonly #hats = new Set<number>()
  /** A trigger rests at one end, so an axis counts as a stick's only once it has been seen in the middle. */
  readonly #stickAxes = new Set<number>()

  read(pad: PadState): PadInputs {
    const inputs: PadInputs = new Map()
    if (pad.mapping === 'standard') readStandard(pad, inputs)
    else this.#readByNumber(pad, inputs)
    return inputs
  }

  #readByNumber({ buttons, axes }: PadState, inputs: PadInputs): void {
    buttons.forEach(({ pressed }, index) => pressed && inputs.set(`button${index}`, 'button'))
    axes.forEach((value, index) => {
      if (value > HAT_AT_REST) this.#hats.add(index)
      if (Math.abs(value) < CENTRE) this.#stickAxes.add(index)
      if (this.#hats.has(index)) return readHat(value, inputs)
      if (Math.abs(value) <= TILT) return
      // A stick's vertical axis comes right after its horizontal one.
      const leans = this.#stickAxes.has(index - 1) && Math.abs(axes[index - 1]!) > LEAN
      inputs.set(`axis${index}${value < 0 ? 'minus' : 'plus'}`, leans ? 'diagonal' : 'straight')
    })
  }
}
