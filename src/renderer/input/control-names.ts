import type { ModeId } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import { getPadBindings } from '../../shared/settings/pads'
import { settings } from '../preferences'
import { keyFor } from './key-names'
import { padLabel } from './pad-names'

let isPadInHand = false

export function noteDevice(device: 'keyboard' | 'pad'): void {
  isPadInHand = device === 'pad'
}

/** A control's first key or, for someone who last used a gamepad, its first button. For use in a sentence. */
export function controlName(mode: ModeId, control: Control): string | undefined {
  const button = isPadInHand ? getPadBindings(settings(), mode)[control]?.[0] : undefined
  return button ? padLabel(button) : keyFor(mode, control)
}
