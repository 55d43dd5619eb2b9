import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { autoplay } from '../../../src/renderer/play/autoplay'
import { createLoop } from '../../support/loops'
import { bucketWith } from '../../support/play'

function autoplaying(inputMs: number, plan = async () => ['l', 2, 'x'] as const) {
  const table = createLoop('bucket', bucketWith({}))
  table.loop.dispatch('autoplay')
  return { ...table, done: autoplay(table.loop, { plan, inputMs: () => inputMs }) }
}

test('shows each input for its time, and stops in mid-turn for a player who takes over', async () => {
  const { clock, log, tap, done, loop } = autoplaying(70)
  await setImmediate()
  expect(log()).toBe('l')
  tap('right')
  loop.dispatch('pause')
  clock.pass(70)
  await done
  expect(log()).toBe('lr')
})

test('at full speed it draws no step, and the ending is drawn', async () => {
  const { loop, view, done } = autoplaying(0)
  await done
  expect([loop.phase, view.state === loop.state, view.redraws]).toEqual(['ended', true, 1])
})

test('with nothing to play, it leaves the clock waiting', async () => {
  const { loop, done } = autoplaying(70, async () => [])
  await done
  expect(loop.phase).toBe('waiting')
})
