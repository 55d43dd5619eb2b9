// Which of a gamepad's buttons and directions do what: one set for each game, and one for cards and panels.

import type { ModeId } from '../engine'
import { type Control, GAMES, parentMode } from '../games/games'
import { type Bindings, findControlByName } from '../games/bindings'
import type { Settings } from './settings'

/** In the order of the standard mapping. */
// prettier-ignore
export const PAD_BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'back', 'start', 'ls', 'rs', 'up', 'down', 'left', 'right']

/** Commands that a pad, which has no chords, gives with a button. */
const COMMAND_BUTTONS = { undo: ['lt'], redo: ['rt'], chooseGame: ['back'] }
export type PadCommand = keyof typeof COMMAND_BUTTONS
export const PAD_COMMANDS = Object.keys(COMMAND_BUTTONS) as PadCommand[]

const MENU_BUTTONS = {
  left: ['left', 'stickLeft'],
  right: ['right', 'stickRight'],
  up: ['up', 'stickUp'],
  down: ['down', 'stickDown'],
  press: ['a'],
  close: ['b'],
}
export type MenuControl = keyof typeof MENU_BUTTONS
export const MENU_CONTROLS = Object.keys(MENU_BUTTONS) as MenuControl[]

export type PadSet = ModeId | 'menus'
type PadSettings = Pick<Settings, 'padButtons'>

export function getPadBindings({ padButtons }: PadSettings, set: PadSet): Bindings {
  if (set === 'menus') return padButtons.menus ?? MENU_BUTTONS
  return padButtons[parentMode(set)] ?? { ...GAMES[parentMode(set)].padButtons, ...COMMAND_BUTTONS }
}

export function findPadControl(chosen: PadSettings, mode: ModeId, input: string): Control | PadCommand | undefined {
  return findControlByName<Control | PadCommand>(getPadBindings(chosen, mode), input)
}

export function findMenuControl(chosen: PadSettings, input: string): MenuControl | undefined {
  return findControlByName<MenuControl>(getPadBindings(chosen, 'menus'), input)
}

export function isPadCommand(control: string): control is PadCommand {
  return Object.hasOwn(COMMAND_BUTTONS, control)
}
