import { describe, expect, test } from 'vitest'
import { type BucketVariant, MERGE_VARIANTS, mergeMode, seedRandom, startMergeAt } from '../../../src/shared/engine'
import { FakeClock } from '../../support/fake-clock'
import { createLoop } from '../../support/loops'
import { bucketWith, variantRules } from '../../support/play'

const COUNT_MS = 1200
const bucket = (variant: BucketVariant, options = {}) =>
  createLoop('bucket', bucketWith({ rules: variantRules(variant), queue: 'TOIJ' }), options)

test('two loops play side by side on one clock, each with its own keys, settings and phase', () => {
  const clock = new FakeClock()
  const [one, other] = [bucket('marathon', { clock, settings: { repeatEveryMs: 0 } }), bucket('marathon', { clock })]
  for (const { loop } of [one, other]) loop.dispatch('begun')
  clock.pass(COUNT_MS)
  one.press('left')
  other.press('right')
  clock.pass(170)
  expect([one.log(), other.log()]).toEqual(['l10LL', 'r10R'])
  other.loop.dispatch('pause')
  clock.pass(1000)
  expect([one.loop.state.ticks, other.loop.state.ticks]).toEqual([70, 10])
  expect([one.view.phase, other.view.phase]).toEqual(['playing', 'paused'])
})

describe('the count', () => {
  test('goes from three, and then the clock runs', () => {
    const { loop, clock, view } = bucket('marathon')
    loop.dispatch('begun')
    clock.pass(COUNT_MS - 1)
    expect([view.counts, loop.phase, loop.state.ticks]).toEqual([[3, 2, 1], 'counting', 0])
    clock.pass(52)
    expect([loop.phase, loop.state.ticks]).toEqual(['playing', 3])
  })

  test.each([
    ['marathon', 'playing', 'x '],
    ['sprint', 'counting', ''],
  ] as const)('in %s, a move leaves it %s', (variant, phase, played) => {
    const { loop, tap, log } = bucket(variant)
    loop.dispatch('begun')
    tap('drop')
    expect([loop.phase, log()]).toEqual([phase, played])
  })

  test('is left out where nothing falls', () => {
    const { loop, clock } = bucket('practice')
    loop.dispatch('begun')
    expect([loop.phase, clock.pending]).toEqual(['waiting', 0])
  })
})

describe('keys that are held as play begins', () => {
  const inputsOf = (log: string) => log.replace(/\d/g, '')

  test('a side key and soft drop take effect after a pause, and a hard drop never does', () => {
    const { loop, clock, press, log } = bucket('sprint', { settings: { repeatEveryMs: 0 } })
    loop.dispatch('reopened')
    for (const control of ['left', 'down', 'drop'] as const) press(control)
    loop.dispatch('resume')
    clock.pass(COUNT_MS + 20)
    expect(inputsOf(log())).toBe('LLLD')
  })

  test.each(['sprint', 'practice'] as const)('a side key is still held after a restart of %s', (variant) => {
    const shared = { clock: new FakeClock(), held: new Map(), settings: { repeatEveryMs: 0 } }
    const first = bucket(variant, shared)
    first.loop.dispatch('begun')
    first.press('right')
    shared.clock.pass(COUNT_MS + 500)
    first.loop.dispatch('close')
    const second = bucket(variant, shared)
    second.loop.dispatch('begun')
    shared.clock.pass(COUNT_MS)
    expect(inputsOf(second.log())).toBe('RRRR')
  })

  test.each(['released', 'away'])('a key is not held once it is %s', (how) => {
    const { loop, clock, press, release, log } = bucket('sprint')
    loop.dispatch('begun')
    press('left')
    loop.dispatch(how === 'away' ? 'away' : 'pause')
    if (how === 'released') release('left')
    loop.dispatch('resume')
    clock.pass(COUNT_MS + 400)
    expect(log()).toMatch(/^\d+$/)
  })
})

test('after an undo the clock waits, so that a pause and a resume leave the redo', () => {
  const { loop, clock, tap, view } = bucket('marathon')
  tap('drop')
  const placed = loop.state
  loop.undoOrRedo(-1)
  loop.dispatch('pause')
  loop.dispatch('resume')
  clock.pass(5000)
  expect([loop.phase, view.state.pieces, loop.undoOrRedo(1), view.state]).toEqual(['waiting', 0, true, placed])
})

test('a lost game takes no move, no resume and no autoplay, until it is undone', () => {
  const { loop, clock, tap } = bucket('marathon')
  while (loop.state.piece) tap('drop')
  for (const event of ['move', 'resume', 'autoplay', 'standBy', 'pause'] as const) loop.dispatch(event)
  expect([loop.phase, clock.pending]).toEqual(['ended', 0])
  loop.undoOrRedo(-1)
  expect(loop.phase).toBe('waiting')
})

describe('1024', () => {
  const rules = MERGE_VARIANTS['1024']

  test('has no clock to pause', () => {
    const { loop, clock, tap } = createLoop('1024', mergeMode.start(rules, 2026))
    for (const event of ['reopened', 'away', 'pause'] as const) loop.dispatch(event)
    tap('right', 'hint')
    expect([loop.phase, loop.state.moves, clock.pending]).toEqual(['playing', 1, 0])
  })

  test('stops at the win, and goes on when asked to', () => {
    const board = [[512, 512, 0, 0], ...Array.from({ length: 3 }, () => [0, 0, 0, 0])]
    const { loop, tap } = createLoop('1024', startMergeAt(rules, board, seedRandom(1)))
    tap('left', 'right')
    expect([loop.phase, loop.state.moves]).toEqual(['ended', 1])
    loop.dispatch('resume')
    tap('right')
    expect([loop.phase, loop.state.moves]).toEqual(['playing', 2])
  })
})
