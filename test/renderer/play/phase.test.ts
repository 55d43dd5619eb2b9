import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bucketMode, History, mergeMode, MODES, deepEqual } from '../../../src/shared/engine'
import { listControls } from '../../../src/shared/games/games'
import { anyBucketRules, anyMergeRules, anySeed, seeded } from '../../support/play'
import { seated } from '../../support/seats'

const COMMANDS = ['away', 'pause', 'resume', 'standBy', 'autoplay', 'exit'] as const

function anyDoings(mode: '1024' | 'bucket') {
  const control = fc.constantFrom(...listControls(mode).map(([name]) => name))
  return fc.array(
    fc.oneof(
      { weight: 5, arbitrary: fc.record({ press: control }) },
      { weight: 2, arbitrary: fc.record({ release: control }) },
      { weight: 3, arbitrary: fc.record({ tell: fc.constantFrom(...COMMANDS, 'resume') }) },
      { weight: 1, arbitrary: fc.record({ travel: fc.constantFrom(-1, 1) }) },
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
    const { seat, clock, view, press, release, log } = seated(mode, start)
    seat.tell(isNew ? 'begun' : 'reopened')
    for (const doing of doings) {
      const { phase, state, situation } = seat
      if ('press' in doing) press(doing.press)
      if ('release' in doing) release(doing.release)
      if ('tell' in doing) seat.tell(doing.tell)
      if ('travel' in doing) seat.travel(doing.travel)
      if ('pass' in doing) clock.pass(doing.pass)
      seen.add(seat.phase)

      expect([view.phase, view.state === seat.state], 'the view follows').toEqual([seat.phase, true])
      const hasTimer = seat.phase === 'counting' || (seat.phase === 'playing' && situation.hasClock)
      expect(clock.pending, 'one timer, and only while the clock runs or counts').toBe(Number(hasTimer))
      if (MODES[mode].standing(seat.state).over) expect(['ended', 'askingToExit']).toContain(seat.phase)
      if (['paused', 'ended', 'askingToExit'].includes(phase) && !('travel' in doing) && !('tell' in doing))
        expect([seat.phase, seat.state === state], 'under a card nothing moves').toEqual([phase, true])
      if (situation.canRedo && !('press' in doing) && !('travel' in doing) && phase !== 'playing')
        expect(seat.situation.canRedo, 'only a move ends what can be redone').toBe(true)
      if ('tell' in doing && doing.tell === 'away')
        expect([clock.pending, seat.isAnyMoveHeld], 'nothing runs for a player who is away').toEqual([0, false])
      if ('tell' in doing && doing.tell === 'away' && phase === 'autoplay') expect(seat.phase).toBe('autoplay')
    }
    const { cursor } = seat.game.history
    const replayed = new History(mode, start, { start, cursor, log: log() })
    replayed.seek(cursor)
    expect(deepEqual(replayed.state, seat.state), 'the log leads to the position').toBe(true)

    const last = seat.state
    seat.tell('close')
    for (const happening of COMMANDS) seat.tell(happening)
    press('left')
    seat.travel(-1)
    expect([seat.phase, clock.pending, seat.state === last]).toEqual(['closed', 0, true])
  })
  fc.assert(property, seeded(60))
  expect(seen).toEqual(new Set(phases))
})
