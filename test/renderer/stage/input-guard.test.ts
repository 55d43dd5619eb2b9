import { expect, test } from 'vitest'
import { InputGuard } from '../../../src/renderer/stage/input-guard'
import { FakeClock } from '../../support/fake-clock'

test('is not reached while keys go on or one is down, and once reached it stays', () => {
  const clock = new FakeClock()
  let isKeyDown = false
  const stillness = new InputGuard(
    clock,
    () => isKeyDown,
    () => {},
  )
  stillness.start()
  const mashed = Array.from({ length: 20 }, () => (clock.pass(600), stillness.extend()))
  expect(mashed).not.toContain(false)
  isKeyDown = true
  clock.pass(5000)
  isKeyDown = false
  expect(stillness.extend()).toBe(true)
  clock.pass(700)
  expect([stillness.extend(), stillness.extend()]).toEqual([false, false])
})
