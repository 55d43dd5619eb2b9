import { expect, test } from 'vitest'
import type { ActionOf, ModeId } from '../../../src/shared/engine'
import { findSolution, playTurn } from '../../../src/shared/learn/exercise'
import type { Lesson, Task } from '../../../src/shared/learn/lesson'
import { say } from '../../../src/shared/i18n/say'

/** Plays turns on the engine, each a string of inputs, until one is ruled on. */
export function ruleOn<M extends ModeId>(task: Task<M>, turns: readonly string[]) {
  let state = task.start
  for (const inputs of turns) {
    const turn = playTurn(task, state, inputs.split('') as ActionOf<M>[])
    if (turn.events.length === 0) continue
    const ruling = task.rule(turn)
    if (ruling.kind !== 'on') return { ...ruling, after: turn.after }
    state = turn.after
  }
  return { kind: 'on' as const, after: state }
}

export function testLessons<M extends ModeId>(lessons: readonly Lesson<M>[], careless: readonly string[][]) {
  test.each(lessons)('$id: every step can be solved, and a careless line fails it', ({ steps }) => {
    for (const [seed, step] of steps.entries()) {
      const task = step.taskFor(seed)
      const solution = findSolution(task)?.map(({ actions }) =>
        actions.filter((one) => typeof one === 'string').join(''),
      )
      expect(ruleOn(task, solution ?? []).kind, step.id).toBe('met')
      expect(say(`aim.${task.aim.kind}.label`, task.aim)).not.toMatch(/[{}]/)
      // Free play has no limit, and so no wrong move short of losing.
      if (task.turns === undefined) continue
      const failure = careless.map((line) => ruleOn(task, line)).find((ruling) => ruling.kind === 'wrong')
      expect(failure && say(`slip.${failure.why.kind}`, failure.why), step.id).toMatch(/\.$/)
    }
  })

  test.each(lessons)(
    '$id ends with a position that another seed changes, and the same seed does not',
    ({ id, steps }) => {
      const last = steps.at(-1)!
      const starts = [1, 1, 2, 3].map((seed) => JSON.stringify({ ...last.taskFor(seed).start, random: null }))
      expect(last.isDealt, id).toBe(true)
      expect(starts[1], id).toBe(starts[0])
      expect(new Set(starts).size, id).toBeGreaterThan(1)
    },
  )

  test('no step says more than two sentences at a time', () => {
    for (const { id } of lessons.flatMap(({ steps }) => steps))
      for (const text of [say(`lesson.${id}.ask`), say(`lesson.${id}.met`)])
        expect(text.match(/[.?!]( |$)/g)!.length, text).toBeLessThanOrEqual(2)
  })
}
