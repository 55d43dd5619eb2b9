// Which keys do what. A key is named by the letter it types ("l") or by its place on the keyboard ("KeyW",
// "ArrowLeft"). No key set mixes the two ways of naming letters, so no layout can bind one key twice.

export const KEY_SET_IDS = ['default', 'wasd', 'vim'] as const
export type KeySetId = (typeof KEY_SET_IDS)[number]

/** The keys of each control. */
export type Bindings<Control extends string = string> = Readonly<Partial<Record<Control, readonly string[]>>>
export type KeySets = Readonly<{ default: Bindings } & Partial<Record<KeySetId, Bindings>>>

export interface KeyPress {
  readonly key: string
  readonly code: string
  readonly ctrlKey?: boolean
  readonly altKey?: boolean
  readonly metaKey?: boolean
}

/** The names of the key itself. On a layout without Latin letters, a letter goes by its place. */
export function ownKeyNames({ key, code }: KeyPress): [place: string, ...letter: string[]] {
  const typesOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) || key === 'Process'
  const letter = /^[a-z]$/i.test(key) ? key : typesOtherScript ? /^Key(.)$/.exec(code)?.[1] : undefined
  return letter ? [code, letter.toLowerCase()] : [code]
}

/** Every name that a press matches, best first. With Num Lock off, an unbound keypad key acts as an arrow. */
export function allKeyNames(press: KeyPress): string[] {
  const { key, code } = press
  return [...ownKeyNames(press), ...(key.startsWith('Arrow') && key !== code ? [key] : [])]
}

export function findControlByName<Control extends string>(
  bindings: Bindings<Control>,
  name: string,
): Control | undefined {
  return (Object.keys(bindings) as Control[]).find((control) => bindings[control]?.includes(name))
}

export function findBoundControl<Control extends string>(
  bindings: Bindings<Control>,
  press: KeyPress,
): Control | undefined {
  return allKeyNames(press)
    .map((name) => findControlByName(bindings, name))
    .find(Boolean)
}

function heldModifiers({ ctrlKey, altKey, metaKey }: KeyPress): string[] {
  return [ctrlKey && 'Control', altKey && 'Alt', metaKey && 'Meta'].filter((name) => typeof name === 'string')
}

export function isChord(press: KeyPress): boolean {
  return heldModifiers(press).length > 0
}

/** The control that a press gives in play. With Ctrl, Alt or Meta it is a menu shortcut, unless that is a play key. */
export function controlForPress<Control extends string>(
  bindings: Bindings<Control>,
  press: KeyPress,
): Control | undefined {
  const isPlayKey = (modifier: string): boolean =>
    ['Left', 'Right'].some((side) => findControlByName(bindings, modifier + side))
  return heldModifiers(press).every(isPlayKey) ? findBoundControl(bindings, press) : undefined
}

/** Binds a key to a control by its first name, and unbinds all of its names from the other controls. */
export function bindKey(bindings: Bindings, control: string, names: readonly [string, ...string[]]): Bindings {
  const freed = unbindKeys(bindings, names)
  return { ...freed, [control]: [...(freed[control] ?? []), names[0]] }
}

export function unbindKeys(bindings: Bindings, names: readonly string[]): Bindings {
  return Object.fromEntries(
    Object.entries(bindings).map(([control, keys]) => [control, keys?.filter((key) => !names.includes(key))]),
  )
}

/** On a Mac's keyboard F4 is a media key, so Backspace is added before it. */
export function keysForPlatform(isMac: boolean, keySet: Bindings): Bindings {
  if (!isMac) return keySet
  const onMac = (key: string): string[] => (key === 'F4' ? ['Backspace', key] : [key])
  return Object.fromEntries(Object.entries(keySet).map(([control, keys]) => [control, keys?.flatMap(onMac)]))
}
