import type { ModeId } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import { isMessageId, say } from '../../shared/i18n/say'
import { IS_MAC } from '../dom'
import { bindings } from '../preferences'

declare global {
  interface Navigator {
    readonly keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}

const MAC_NAMES: Record<string, string> = { Alt: 'Option', Meta: 'Cmd' }

let layout: ReadonlyMap<string, string> = new Map()

/** Learns what is printed on the keys, so that the place of W is called Z on a French keyboard. */
export async function learnLayout(): Promise<void> {
  layout = await navigator.keyboard.getLayoutMap().catch(() => layout)
}

/** Letters, digits and function keys are called the same everywhere, and have no message. */
function nameOf(key: string): string {
  const id = `key.${(IS_MAC && MAC_NAMES[key]) || key}`
  return isMessageId(id) ? say(id) : key
}

export function keyLabel(name: string): string {
  const printed = name.length === 1 ? name : layout.get(name)
  if (printed) return printed.toUpperCase()
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(name) ?? []
  if (modifier) return say(side === 'Left' ? 'key.left' : 'key.right', { name: nameOf(modifier) })
  if (name.startsWith('Numpad')) return say('key.keypad', { name: nameOf(name.slice('Numpad'.length)) })
  return nameOf(name.replace(/^(Key|Digit)/, ''))
}

export function shortcutLabel(shortcut: string): string {
  return shortcut
    .replace('CmdOrCtrl', IS_MAC ? 'Cmd' : 'Ctrl')
    .replace('Ctrl', 'Control')
    .split('+')
    .map(nameOf)
    .join('+')
}

/** The first key of a control, for use in a sentence. */
export function keyFor(mode: ModeId, control: Control): string | undefined {
  const key = bindings(mode)[control]?.[0]
  return key && keyLabel(key)
}
