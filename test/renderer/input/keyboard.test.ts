import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { GAMES } from '../../../src/shared/games/games'

vi.stubGlobal('navigator', { userAgent: 'Linux' })
afterAll(() => void vi.unstubAllGlobals())
const { listenToKeys, releaseKeys } = await import('../../../src/renderer/input/keyboard')

function keyboard({ bindings = {}, repeatsArrows = false, focused = 'div', isIgnored = false } = {}) {
  const heard: string[] = []
  const target = Object.assign(new EventTarget(), { matches: (selector: string) => selector.startsWith(focused) })
  listenToKeys(target, {
    keys: () => ({ bindings: { ...GAMES.bucket.keySets.default, ...bindings }, repeatsArrows }),
    press: (control) => heard.push(`+${control}`),
    release: (control) => heard.push(`-${control}`),
    ignores: () => isIgnored,
    lostKeys: () => heard.push('lost'),
  })
  onTestFinished(() => releaseKeys(0))
  /** Gives whether the key was kept from the browser and the menu. */
  const send = (type: string, code = '', more = {}) =>
    !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, key: code, ...more }))
  return { heard, send }
}

test('a control is released with the last of its keys, whatever Shift has made of its letter', () => {
  const { heard, send } = keyboard()
  send('keydown', 'ArrowUp')
  send('keydown', 'KeyX', { key: 'x' })
  send('keyup', 'ArrowUp')
  expect(heard).toEqual(['+cw', '+cw'])
  send('keyup', 'KeyX', { key: 'X' })
  expect(heard.at(-1)).toBe('-cw')
})

test.each([
  [true, 'ArrowLeft', ['+left']],
  [true, 'Space', []],
  [false, 'ArrowLeft', []],
])('where arrows repeat is %s, a repeat of %s gives %j', (repeatsArrows, code, expected) => {
  const { heard, send } = keyboard({ repeatsArrows })
  expect([send('keydown', code, { repeat: true }), heard]).toEqual([true, expected])
})

test.each([
  ['a loss of focus', 'blur', {}],
  ['Alt', 'keydown', { key: 'Alt', altKey: true }],
])('%s lets go of every key, and says so', (_, type, more) => {
  const { heard, send } = keyboard()
  send('keydown', 'ArrowLeft')
  expect([send(type, 'AltLeft', more), heard]).toEqual([false, ['+left', '-left', 'lost']])
})

test('an Alt that is bound plays, is kept from the menu bar, and makes no chords of the other keys', () => {
  const { heard, send } = keyboard({ bindings: { hold: ['AltLeft'] } })
  expect(send('keydown', 'AltLeft', { key: 'Alt', altKey: true })).toBe(true)
  send('keydown', 'ArrowLeft', { altKey: true })
  expect(heard).toEqual(['+hold', '+left'])
})

test('chords are left to the menu, and typing to the field', () => {
  const [board, field] = [keyboard(), keyboard({ focused: 'textarea' })]
  expect([board.send('keydown', 'KeyZ', { key: 'z', ctrlKey: true }), field.send('keydown', 'Space')]).toEqual([
    false,
    false,
  ])
  expect([...board.heard, ...field.heard]).toEqual([])
})

test('Space presses the button that has the focus, unless it repeats or is guarded', () => {
  const [open, guarded] = [false, true].map((isIgnored) => keyboard({ focused: 'button', isIgnored }))
  const kept = [
    open.send('keydown', 'Space'),
    open.send('keydown', 'Space', { repeat: true }),
    guarded.send('keydown', 'Space'),
  ]
  expect([kept, open.heard]).toEqual([[false, true, true], []])
})
