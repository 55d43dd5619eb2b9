import { expect, test } from 'vitest'
import type { ModeId } from '../../../../src/shared/engine'
import type { Control } from '../../../../src/shared/games/games'
import { dealFinesseDrill } from '../../../../src/shared/learn/bucket/finesse-drill'
import { TUCKS } from '../../../../src/shared/learn/bucket/lessons/tucks'
import type { Task } from '../../../../src/shared/learn/lesson'
import { CHAINS } from '../../../../src/shared/learn/merge/lessons/chains'
import { DEFAULT_SETTINGS } from '../../../../src/shared/settings/settings'
import { Attempt } from '../../../../src/renderer/features/learn/attempt'
import { BUCKET_CONTROLS } from '../../../../src/renderer/games/bucket/play/handling'
import { MERGE_CONTROLS } from '../../../../src/renderer/games/merge/play/controls'
import type { GameControls } from '../../../../src/renderer/play/controller'
import { FakeClock } from '../../../support/fake-clock'

function attemptAt<M extends ModeId>(task: Task<M>, controls: GameControls<M>) {
  const clock = new FakeClock()
  const shown = [task.start]
  const view = { show: (state: typeof task.start) => void shown.push(state), changed() {} }
  const attempt = new Attempt(task, { controls, clock, settings: () => DEFAULT_SETTINGS, view })
  const hold = (control: Control, ms: number) => {
    attempt.loop.press(control, clock.now())
    clock.pass(ms)
    attempt.loop.release(control, clock.now())
  }
  return { attempt, clock, shown, task, hold, tap: (...keys: Control[]) => keys.forEach((key) => hold(key, 0)) }
}

const chain = () => attemptAt(CHAINS.steps[0]!.taskFor(1), MERGE_CONTROLS)

test('a wrong move is played out and taken back, and the right ones before it stand', () => {
  const { attempt, clock, shown, tap } = chain()
  tap('left')
  const afterOne = attempt.history.state
  tap('right', 'left')
  expect(attempt).toMatchObject({ status: 'wrong', why: { kind: 'left-corner' }, slips: 1 })
  clock.pass(10_000)
  expect(shown.map(({ moves }) => moves)).toEqual([0, 1, 2, 3, 4, 1])
  expect(attempt.history.state).toBe(afterOne)
  tap('left', 'left')
  expect(attempt).toMatchObject({ status: 'met', why: undefined, slips: 1, wasHelped: false })
})

test('a key cuts the line short without playing, and a second slip brings the hint', () => {
  const { attempt, clock, task, tap } = chain()
  for (const hinted of [undefined, { move: 'left', actions: ['L'] }]) {
    tap('right')
    clock.pass(700)
    tap('left')
    expect(attempt.history.state).toBe(task.start)
    expect(attempt.hinted).toEqual(hinted)
    expect(clock.pending).toBe(0)
  }
})

test('being shown the answer does not meet the goal, and closing stops the showing', () => {
  const { attempt, clock, shown, task } = chain()
  attempt.show()
  clock.pass(10_000)
  expect(shown.at(-2)!.board[3]![0]).toBe(64)
  expect(attempt).toMatchObject({ status: 'find', wasHelped: true, turnStart: task.start })
  attempt.show()
  attempt.loop.dispatch('close')
  expect(clock.pending).toBe(0)
})

test('in the bucket, held keys work and a shape waits for as long as the player likes', () => {
  const { attempt, clock, hold, tap } = attemptAt(TUCKS.steps[0]!.taskFor(1), BUCKET_CONTROLS)
  hold('down', 3000)
  clock.pass(60_000)
  hold('left', 500)
  expect(attempt.history.state.pieces).toBe(0)
  tap('drop')
  clock.pass(500)
  tap('drop')
  expect(attempt.status).toBe('met')
})

test('where each turn has its own position, Show me plays one turn, and a right move leads to the next position', () => {
  const whereItEnters = { shape: 'O', facing: 0, x: 4, y: 0 } as const
  const { attempt, clock, shown, tap } = attemptAt(dealFinesseDrill([whereItEnters], 1), BUCKET_CONTROLS)
  attempt.show()
  clock.pass(30_000)
  expect(Math.max(...shown.map(({ pieces }) => pieces))).toBe(1)
  tap('drop')
  expect([attempt.status, attempt.history.state.pieces, shown.at(-1)!.field]).toEqual(['find', 1, []])
})
