import { describe, expect, test } from 'vitest'
import { MODE_IDS } from '../../../src/shared/engine'
import { type Bindings, controlsOf, KEY_SETS, namesOf, ownerOf, withKey } from '../../../src/shared/settings/keys'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const PLACES = [...LETTERS.map((letter) => `Key${letter.toUpperCase()}`), 'Semicolon', 'Comma']
const NAMED = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Escape', 'F4', 'ShiftLeft']

describe.each(
  Object.values(KEY_SETS).flatMap((set) =>
    MODE_IDS.map((mode) => ({ name: set.name, mode, keys: set[mode] as Bindings })),
  ),
)('$name keys for $mode', ({ mode, keys }) => {
  test('no key has two owners, whatever letter a layout puts on it', () => {
    const presses = [
      ...PLACES.flatMap((code) => [...LETTERS, 'ж', ';'].map((key) => ({ code, key }))),
      ...NAMED.map((code) => ({ code, key: code })),
    ]
    const owners = (names: string[]) =>
      Object.values(keys).filter((bound) => bound.some((name) => names.includes(name)))
    expect(presses.filter((press) => owners(namesOf(press)).length > 1)).toEqual([])
  })

  test('every control has a key', () => {
    expect(controlsOf(mode).filter(([control]) => !keys[control]?.length)).toEqual([])
  })
})

test.each([
  ['a capital', { key: 'L', code: 'KeyL' }, 'left'],
  ['the letter typed, on Dvorak', { key: 'r', code: 'KeyO' }, 'right'],
  ['not its place, on Dvorak', { key: 'p', code: 'KeyR' }, undefined],
  ['not a place that types punctuation', { key: '.', code: 'KeyE' }, undefined],
  ['its place, on a Russian layout', { key: 'в', code: 'KeyD' }, 'down'],
  ['its place, on a Thai layout', { key: 'ี', code: 'KeyU' }, 'up'],
  ['the keypad’s arrow', { key: 'ArrowUp', code: 'Numpad8' }, 'up'],
])('the default letters answer to %s', (_, press, control) => {
  expect(ownerOf(KEY_SETS.default['1024'], press)).toBe(control)
})

test('WASD goes by place, so it is ZQSD on AZERTY', () => {
  expect(ownerOf(KEY_SETS.wasd['1024'], { key: 'z', code: 'KeyW' })).toBe('up')
  expect(ownerOf(KEY_SETS.wasd['1024'], { key: 'w', code: 'KeyZ' })).toBeUndefined()
})

test('a key given to one control is taken from the other', () => {
  const keys = withKey(KEY_SETS.default.bucket, 'hold', { key: 'x', code: 'KeyX' })
  expect([keys.hold, keys.cw]).toEqual([['c', 'KeyX'], ['ArrowUp']])
})
