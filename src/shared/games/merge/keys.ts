import type { KeySets } from '../bindings'

export const MERGE_KEY_SETS = {
  default: {
    left: ['ArrowLeft', 'l'],
    right: ['ArrowRight', 'r'],
    up: ['ArrowUp', 'u'],
    down: ['ArrowDown', 'd'],
    hint: ['h'],
    readOut: ['b'],
    exit: ['e'],
  },
  wasd: {
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    up: ['KeyW', 'ArrowUp'],
    down: ['KeyS', 'ArrowDown'],
    hint: ['KeyH'],
    readOut: ['KeyB'],
    exit: ['KeyE'],
  },
  vim: {
    left: ['h', 'ArrowLeft'],
    right: ['l', 'ArrowRight'],
    up: ['k', 'ArrowUp'],
    down: ['j', 'ArrowDown'],
    hint: ['i'],
    readOut: ['b'],
    exit: ['e'],
  },
} as const satisfies KeySets

export const MERGE_PAD_BUTTONS = {
  left: ['left', 'stickLeft'],
  right: ['right', 'stickRight'],
  up: ['up', 'stickUp'],
  down: ['down', 'stickDown'],
  hint: ['y'],
}
