import { expect, test } from 'vitest'
import { DrawTimer } from '../../../../../src/renderer/games/versus/play/draw-timer'
import { FakeClock } from '../../../../support/fake-clock'

/** The moments at which the computer is drawn, when it moves and the player presses keys at the given ones. */
function drawings(moves: number[], keys: number[]) {
  const clock = new FakeClock()
  const drawn: number[] = []
  const timer = new DrawTimer(clock, () => drawn.push(clock.now()))
  for (const at of moves) clock.after(at, () => timer.request())
  for (const at of keys) clock.after(at, () => timer.noteKey())
  clock.pass(5000)
  return drawn
}

test('a computer that moves often is drawn every 130 ms, and its last move is not left out', () => {
  expect(drawings([0, 50, 100, 150], [])).toEqual([0, 130, 260])
})

test('while keys are coming, the computer is drawn just after the next one', () => {
  expect(drawings([100, 300], [0, 200, 400, 600])).toEqual([210, 410])
})

test('a player who stops pressing keys is waited for only briefly', () => {
  expect(drawings([100, 700], [0])).toEqual([400, 700])
})

test('a held key neither hides the computer nor draws it more often', () => {
  const everyFewMs = Array.from({ length: 60 }, (_, index) => index * 5)
  expect(drawings([1, 20, 200], everyFewMs)).toEqual([15, 145, 275])
})
