// The names of keys and gamepad buttons, as players see them.

import type { ModeId } from '../../shared/engine'
import { type Control, listControls, parentMode } from '../../shared/games/games'
import { isMessageId, say } from '../../shared/i18n/say'
import { commandLabel } from '../../shared/ipc/commands'
import { getPadBindings, MENU_CONTROLS, PAD_COMMANDS, type PadSet } from '../../shared/settings/pads'
import { IS_MAC } from '../platform/dom'
import { bindings, settings } from '../platform/settings'

declare global {
  interface Navigator {
    readonly keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}

const MAC_NAMES: Record<string, string> = { Alt: 'Option', Meta: 'Cmd' }

let layout: ReadonlyMap<string, string> = new Map()

/** Loads what is printed on the keys. For example, the key in W's position is called Z on a French keyboard. */
export async function loadKeyboardLayout(): Promise<void> {
  layout = await navigator.keyboard.getLayoutMap().catch(() => layout)
}

/** Letters, digits and function keys are called the same everywhere, and have no message. */
function translateKey(key: string): string {
  const id = `key.${(IS_MAC && MAC_NAMES[key]) || key}`
  return isMessageId(id) ? say(id) : key
}

export function keyLabel(name: string): string {
  const printed = name.length === 1 ? name : layout.get(name)
  if (printed) return printed.toUpperCase()
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(name) ?? []
  if (modifier) return say(side === 'Left' ? 'key.left' : 'key.right', { name: translateKey(modifier) })
  if (name.startsWith('Numpad')) return say('key.keypad', { name: translateKey(name.slice('Numpad'.length)) })
  return translateKey(name.replace(/^(Key|Digit)/, ''))
}

export function shortcutLabel(shortcut: string): string {
  return shortcut
    .replace('CmdOrCtrl', IS_MAC ? 'Cmd' : 'Ctrl')
    .replace('Ctrl', 'Control')
    .split('+')
    .map(translateKey)
    .join('+')
}

export function padLabel(input: string): string {
  const id = `pad.${input}`
  if (isMessageId(id)) return say(id)
  const [, kind, index, end = ''] = /^(button|axis)(\d+)(\w+)?$/.exec(input) ?? []
  if (kind === undefined) return input
  return say(kind === 'axis' ? 'pad.numberedAxis' : 'pad.numberedButton', { number: Number(index) + 1, end })
}

let isPadActive = false

export function setActiveDevice(device: 'keyboard' | 'pad'): void {
  isPadActive = device === 'pad'
}

/** A control's first key or, for someone who last used a gamepad, its first button. For use in a sentence. */
export function controlName(mode: ModeId, control: Control, keys = bindings(mode)): string | undefined {
  const button = isPadActive ? getPadBindings(settings(), mode)[control]?.[0] : undefined
  const key = keys[control]?.[0]
  return button ? padLabel(button) : key && keyLabel(key)
}

export function listPadControls(set: PadSet): (readonly [control: string, label: string])[] {
  if (set === 'menus') return MENU_CONTROLS.map((control) => [control, say(`pad.menus.${control}`)])
  return [
    ...listControls(parentMode(set)),
    ...PAD_COMMANDS.map((command) => [command, commandLabel(command).replace('…', '')] as const),
  ]
}
