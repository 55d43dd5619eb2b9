import { expect, test } from 'vitest'
import { bucketMode, deepEqual, History, mergeMode, MODES } from '../../../src/shared/engine'
import { listControls } from '../../../src/shared/games/games'
import { createLoop } from '../../support/loops'
import { anyBucketRules, anyMergeRules, anySeed, seeded } from '../../support/play'
import fc from 'fast-check'

const COMMANDS = ['away', 'pause', 'resume', 'standBy', 'autoplay', 'exit'] as const

function anyDoings(mode: '1024' | 'bucket') {
  const control = fc.constantFrom(...listControls(mode).map(([name]) => name))
  return fc.array(
    fc.oneof(
      { weight: 5, arbitrary: fc.record({ press: control }) },
      { weight: 2, arbitrary: fc.record({ release: control }) },
      { weight: 3, arbitrary: fc.record({ event: fc.constantFrom(...COMMANDS, 'resume') }) },
      { weight: 1, arbitrary: fc.record({ undoOrRedo: fc.constantFrom(-1, 1) }) },
      { weight: 3, arbitrary: fc.record({ pass: fc.integer({ min: 1, max: 1500 }) }) },
    ),
    { maxLength: 120, size: 'max' },
  )
}

// A tall stack, so that many of these games end.
const STACK = Array.from({ length: 14 }, () => '#########.')
const STARTS = {
  '1024': fc.tuple(anyMergeRules, anySeed).map(([rules, seed]) => mergeMode.start({ ...rules, goal: 8 }, seed)),
  bucket: fc
    .tuple(anyBucketRules, anySeed)
    .map(([rules, seed]) => ({ ...bucketMode.start(rules, seed), field: STACK })),
}

test.each([
  ['1024', ['playing', 'autoplay', 'ended', 'askingToExit']],
  ['bucket', ['waiting', 'counting', 'playing', 'autoplay', 'paused', 'ended', 'askingToExit']],
] as const)('in %s, any order of keys, commands, focus changes and time keeps the phases’ promises', (mode, phases) => {
  const seen = new Set<string>()
  const property = fc.property(STARTS[mode], fc.boolean(), anyDoings(mode), (start, isNew, doings) => {
    const { loop, clock, view, press, release, log } = createLoop(mode, start)
    loop.dispatch(isNew ? 'begun' : 'reopened')
    for (const doing of doings) {
      const { phase, state, situation } = loop
      if ('press' in doing) press(doing.press)
      if ('release' in doing) release(doing.release)
      if ('event' in doing) loop.dispatch(doing.event)
      if ('undoOrRedo' in doing) loop.undoOrRedo(doing.undoOrRedo)
      if ('pass' in doing) clock.pass(doing.pass)
      seen.add(loop.phase)

      expect([view.phase, view.state === loop.state], 'the view follows').toEqual([loop.phase, true])
      const hasTimer = loop.phase === 'counting' || (loop.phase === 'playing' && situation.hasClock)
      expect(clock.pending, 'one timer, and only while the clock runs or counts').toBe(Number(hasTimer))
      if (MODES[mode].standing(loop.state).over) expect(['ended', 'askingToExit']).toContain(loop.phase)
      if (['paused', 'ended', 'askingToExit'].includes(phase) && !('undoOrRedo' in doing) && !('event' in doing))
        expect([loop.phase, loop.state === state], 'under a card nothing moves').toEqual([phase, true])
      if (situation.canRedo && !('press' in doing) && !('undoOrRedo' in doing) && phase !== 'playing')
        expect(loop.situation.canRedo, 'only a move ends what can be redone').toBe(true)
      if ('event' in doing && doing.event === 'away')
        expect([clock.pending, loop.isAnyMoveHeld], 'nothing runs for a player who is away').toEqual([0, false])
      if ('event' in doing && doing.event === 'away' && phase === 'autoplay') expect(loop.phase).toBe('autoplay')
    }
    const { cursor } = loop.game.history
    const replayed = new History(mode, start, { start, cursor, log: log() })
    replayed.seek(cursor)
    expect(deepEqual(replayed.state, loop.state), 'the log leads to the position').toBe(true)

    const last = loop.state
    loop.dispatch('close')
    for (const event of COMMANDS) loop.dispatch(event)
    press('left')
    loop.undoOrRedo(-1)
    expect([loop.phase, clock.pending, loop.state === last]).toEqual(['closed', 0, true])
  })
  fc.assert(property, seeded(60))
  expect(seen).toEqual(new Set(phases))
})
