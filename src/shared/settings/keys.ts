// Which keys do what. A key is named by the letter it types ("l") or by its place on the keyboard ("KeyW",
// "ArrowLeft"). One key set never mixes the two kinds of letter, so no layout can give a key two owners.

import type { ModeId } from '../engine'

export const CONTROLS = {
  '1024': {
    left: 'Slide left',
    right: 'Slide right',
    up: 'Slide up',
    down: 'Slide down',
    hint: 'Hint',
    readOut: 'Read out the board',
    exit: 'Exit',
  },
  bucket: {
    left: 'Move left',
    right: 'Move right',
    down: 'Soft drop',
    drop: 'Hard drop',
    cw: 'Turn clockwise',
    ccw: 'Turn anticlockwise',
    half: 'Half turn',
    hold: 'Hold',
    pause: 'Pause',
    restart: 'Restart',
    hint: 'Hint',
    readOut: 'Read out the column heights',
    readShape: 'Read out the shapes',
  },
} as const

export type Control<M extends ModeId = ModeId> = M extends ModeId ? keyof (typeof CONTROLS)[M] : never
export type Bindings = Readonly<Partial<Record<Control, readonly string[]>>>

export function controlsOf(mode: ModeId): [control: Control, label: string][] {
  return Object.entries(CONTROLS[mode]) as [Control, string][]
}

type KeySet = { readonly name: string } & { readonly [M in ModeId]: Record<Control<M>, readonly string[]> }

export const KEY_SETS = {
  default: {
    name: 'Default',
    '1024': {
      left: ['ArrowLeft', 'l'],
      right: ['ArrowRight', 'r'],
      up: ['ArrowUp', 'u'],
      down: ['ArrowDown', 'd'],
      hint: ['h'],
      readOut: ['b'],
      exit: ['e'],
    },
    bucket: {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      down: ['ArrowDown'],
      drop: ['Space'],
      cw: ['ArrowUp', 'x'],
      ccw: ['z'],
      half: ['a'],
      hold: ['c'],
      pause: ['p', 'Escape'],
      restart: ['F4'],
      hint: ['h'],
      readOut: ['b'],
      readShape: ['n'],
    },
  },
  wasd: {
    name: 'WASD',
    '1024': {
      left: ['KeyA', 'ArrowLeft'],
      right: ['KeyD', 'ArrowRight'],
      up: ['KeyW', 'ArrowUp'],
      down: ['KeyS', 'ArrowDown'],
      hint: ['KeyH'],
      readOut: ['KeyB'],
      exit: ['KeyE'],
    },
    bucket: {
      left: ['KeyA'],
      right: ['KeyD'],
      down: ['KeyS'],
      drop: ['Space'],
      cw: ['KeyW', 'KeyL'],
      ccw: ['KeyJ'],
      half: ['KeyK'],
      hold: ['KeyI', 'ShiftLeft'],
      pause: ['KeyP', 'Escape'],
      restart: ['F4'],
      hint: ['KeyH'],
      readOut: ['KeyB'],
      readShape: ['KeyN'],
    },
  },
  vim: {
    name: 'Vim',
    '1024': {
      left: ['h', 'ArrowLeft'],
      right: ['l', 'ArrowRight'],
      up: ['k', 'ArrowUp'],
      down: ['j', 'ArrowDown'],
      hint: ['i'],
      readOut: ['b'],
      exit: ['e'],
    },
    bucket: {
      left: ['h'],
      right: ['l'],
      down: ['j'],
      drop: ['Space'],
      cw: ['k', 'f'],
      ccw: ['d'],
      half: ['s'],
      hold: ['a'],
      pause: ['p', 'Escape'],
      restart: ['F4'],
      hint: ['i'],
      readOut: ['b'],
      readShape: ['n'],
    },
  },
} as const satisfies Record<string, KeySet>

/** What a keyboard event tells of a key. */
export interface KeyPress {
  readonly key: string
  readonly code: string
}

/** The names that a press answers to. On a layout without Latin letters, a letter goes by its place. */
export function namesOf({ key, code }: KeyPress): string[] {
  const typesOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) || key === 'Process'
  const letter = /^[a-z]$/i.test(key) ? key : typesOtherScript ? /^Key(.)$/.exec(code)?.[1] : undefined
  // With Num Lock off, the keypad's arrows are arrows too.
  return [code, ...(letter ? [letter.toLowerCase()] : []), ...(key.startsWith('Arrow') && key !== code ? [key] : [])]
}

export function ownerOf(bindings: Bindings, press: KeyPress): Control | undefined {
  const owners = Object.entries(bindings) as [Control, readonly string[]][]
  return namesOf(press).flatMap((name) => owners.filter(([, keys]) => keys.includes(name)))[0]?.[0]
}

/** Gives the pressed key to a control, taking it from any other. */
export function withKey(bindings: Bindings, control: Control, press: KeyPress): Bindings {
  const freed = withoutKeys(bindings, namesOf(press))
  return { ...freed, [control]: [...(freed[control] ?? []), press.code] }
}

export function withoutKeys(bindings: Bindings, names: readonly string[]): Bindings {
  return Object.fromEntries(
    Object.entries(bindings).map(([control, keys]) => [control, keys.filter((key) => !names.includes(key))]),
  )
}
