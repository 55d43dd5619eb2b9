import { describe, expect, test } from 'vitest'
import { PAD_BUTTONS } from '../../../../src/shared/settings/pads'
import { PadWatcher } from '../../../../src/renderer/input/gamepad/watcher'

const standard = (down: string[], axes = [0, 0, 0, 0]) => ({
  index: 0,
  mapping: 'standard',
  axes,
  buttons: PAD_BUTTONS.map((name) => ({ pressed: down.includes(name) })),
})
const odd = (axes: number[], button = -1) => ({
  index: 1,
  mapping: '',
  axes,
  buttons: [0, 1, 2].map((index) => ({ pressed: index === button })),
})

/** One poll a frame. An undefined pad is unplugged. */
function watch(...frames: unknown[]) {
  const heard: string[] = []
  const watcher = new PadWatcher({
    isFinal: (input) => ['up', 'stickUp', 'hatUp', 'axis1minus', 'a'].includes(input),
    press: (input) => heard.push(`+${input}`),
    release: (input) => heard.push(`-${input}`),
    unplugged: (pad) => heard.push(`unplugged ${pad}`),
  })
  frames.forEach((pad, frame) => watcher.update(pad ? [pad] : [], frame * 16))
  return heard
}
const pressesOf = (heard: string[]) => heard.filter((event) => event.startsWith('+'))
const thrice = (pad: unknown) => [pad, pad, pad]

describe('a hard drop on a direction', () => {
  test('comes from a straight press or the shortest tap, and on a button at once', () => {
    expect(watch(...thrice(standard(['up'])))).toEqual(['+up'])
    expect(watch(standard(['up']), standard([]))).toEqual(['+up', '-up'])
    expect(watch(standard(['a', 'left']))).toEqual(['+a', '+left'])
  })

  test.each([
    ['both halves at once', thrice(standard(['up', 'left'])), ['+left']],
    ['up a frame early', [standard(['up']), ...thrice(standard(['up', 'left']))], ['+left']],
    ['a roll from left to up', [standard(['left']), standard(['up', 'left']), ...thrice(standard(['up']))], ['+left']],
    ['a roll from up to left', [standard(['up']), ...thrice(standard(['left']))], ['+left']],
    ['a leaning stick', thrice(standard([], [0.55, -0.8])), []],
    ['a hat', [odd([1.29]), ...thrice(odd([-0.71]))], ['+hatRight']],
    ['two plain axes', [odd([0, 0]), ...thrice(odd([-1, -1]))], ['+axis0minus']],
  ])('never comes from %s', (_, frames, expected) => {
    expect(pressesOf(watch(...frames))).toEqual(expected)
  })
})

test('both sticks of a standard pad are read', () => {
  expect(watch(standard([], [-1, 0, 0, 1]))).toEqual(['+stickLeft', '+secondStickDown'])
})

test('any other pad gives numbered buttons and axes, and a trigger at rest is no press', () => {
  expect(pressesOf(watch(odd([0, 0, -1]), odd([0, 0, 1], 2), ...thrice(odd([0, -1, 1]))))).toEqual([
    '+button2',
    '+axis2plus',
    '+axis1minus',
  ])
})

test('a hat gives all four ways', () => {
  const ways = [-1, -0.43, 0.14, 0.71].flatMap((value) => [odd([1.29]), ...thrice(odd([value]))])
  expect(pressesOf(watch(...ways))).toEqual(['+hatUp', '+hatRight', '+hatDown', '+hatLeft'])
})

test('unplugging lets go of what was held, and is told once', () => {
  expect(watch(standard(['left']), undefined, undefined)).toEqual(['+left', '-left', 'unplugged 0'])
})
