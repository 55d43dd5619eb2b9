import { describe, expect, test } from 'vitest'
import { MODE_IDS } from '../../../src/shared/engine'
import {
  allKeyNames,
  bindKey,
  controlForPress,
  findBoundControl,
  KEY_SET_IDS,
  ownKeyNames,
} from '../../../src/shared/games/bindings'
import { GAMES, listControls } from '../../../src/shared/games/games'
import { findShadowed } from '../../../src/shared/ipc/shadowed'
import { SETTING_SCHEMAS } from '../../../src/shared/settings/schema'
import * as v from 'valibot'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const PLACES = [...LETTERS.map((letter) => `Key${letter.toUpperCase()}`), 'Semicolon', 'Comma']
const NAMED = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Escape', 'F4', 'ShiftLeft']

describe.each(
  MODE_IDS.flatMap((mode) => Object.entries(GAMES[mode].keySets).map(([name, keys]) => ({ name, mode, keys }))),
)('$name keys for $mode', ({ mode, keys }) => {
  test('no key has two owners, whatever letter a layout puts on it', () => {
    const presses = [
      ...PLACES.flatMap((code) => [...LETTERS, 'ж', ';'].map((key) => ({ code, key }))),
      ...NAMED.map((code) => ({ code, key: code })),
    ]
    const owners = (names: string[]) =>
      Object.values(keys).filter((bound) => bound?.some((name) => names.includes(name)))
    expect(presses.filter((press) => owners(allKeyNames(press)).length > 1)).toEqual([])
  })

  test('every control has a key', () => {
    expect(listControls(mode).filter(([control]) => !keys[control]?.length)).toEqual([])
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
  expect(findBoundControl(GAMES['1024'].keySets.default, press)).toBe(control)
})

test('WASD goes by place, so it is ZQSD on AZERTY', () => {
  expect(findBoundControl(GAMES['1024'].keySets.wasd, { key: 'z', code: 'KeyW' })).toBe('up')
  expect(findBoundControl(GAMES['1024'].keySets.wasd, { key: 'w', code: 'KeyZ' })).toBeUndefined()
})

test('a key given to one control is taken from the other', () => {
  const keys = bindKey(GAMES.bucket.keySets.default, 'hold', ownKeyNames({ key: 'x', code: 'KeyX' }))
  expect([keys.hold, keys.cw]).toEqual([['c', 'KeyX'], ['ArrowUp']])
})

const DEFAULTS = GAMES.bucket.keySets.default
const bound = (control: string, key: string, code: string) => bindKey(DEFAULTS, control, ownKeyNames({ key, code }))

test('a keypad key is an arrow until it is bound, and binding it leaves the arrow alone', () => {
  const keys = bound('hold', 'ArrowLeft', 'Numpad4')
  expect(findBoundControl(DEFAULTS, { key: 'ArrowLeft', code: 'Numpad4' })).toBe('left')
  expect(['Numpad4', 'ArrowLeft'].map((code) => findBoundControl(keys, { key: 'ArrowLeft', code }))).toEqual([
    'hold',
    'left',
  ])
  expect(findBoundControl(keys, { key: '4', code: 'Numpad4' })).toBe('hold')
})

test('a chord is the menu’s, unless its modifier is a play key', () => {
  const ctrlZ = { key: 'z', code: 'KeyZ', ctrlKey: true }
  const keys = bound('hold', 'Control', 'ControlLeft')
  expect([controlForPress(DEFAULTS, ctrlZ), controlForPress(keys, ctrlZ)]).toEqual([undefined, 'ccw'])
  expect(controlForPress(keys, { ...ctrlZ, altKey: true })).toBeUndefined()
  expect(controlForPress(keys, { key: 'Control', code: 'ControlLeft', ctrlKey: true })).toBe('hold')
})

test('what a binding shadows is named, and the key sets shadow nothing', () => {
  for (const { keySets } of Object.values(GAMES))
    for (const keys of Object.values(keySets)) expect(findShadowed(keys, false)).toEqual({ shortcuts: [], keys: [] })
  const withCtrl = bound('hold', 'Control', 'ControlLeft')
  expect(findShadowed(withCtrl, false).shortcuts).toEqual(expect.arrayContaining(['undo', 'copy', 'paste', 'pause']))
  expect(findShadowed(withCtrl, false).shortcuts).not.toContain('save')
  expect(findShadowed(withCtrl, true).shortcuts).toEqual([])
  expect(findShadowed(bound('restart', 'F1', 'F1'), false).shortcuts).toEqual(['help'])
  expect(findShadowed(bound('restart', 'Tab', 'Tab'), false).keys).toEqual(['Tab'])
})

test.each(KEY_SET_IDS)('the %s keys, stored before a control existed, gain that set’s key for it', (set) => {
  const { step: _, ...stored } = GAMES.bucket.keySets[set]
  expect(v.parse(SETTING_SCHEMAS.bucketKeys, stored)).toEqual(GAMES.bucket.keySets[set])
})

test.each(['v', 'KeyV'])('a new control does not get its usual key if the player has bound that as %s', (key) => {
  const { step: _, ...stored } = { ...GAMES.bucket.keySets.default, hold: [key] }
  expect(v.parse(SETTING_SCHEMAS.bucketKeys, stored)).toEqual({ ...stored, step: [] })
})
