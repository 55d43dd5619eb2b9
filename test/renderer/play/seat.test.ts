import { describe, expect, test } from 'vitest'
import { type BucketVariant, MERGE_VARIANTS, mergeMode, seedRandom, startMergeAt } from '../../../src/shared/engine'
import { FakeClock } from '../../support/fake-clock'
import { bucketWith, variantRules } from '../../support/play'
import { seated } from '../../support/seats'

const COUNT_MS = 1200
const bucket = (variant: BucketVariant, options = {}) =>
  seated('bucket', bucketWith({ rules: variantRules(variant), queue: 'TOIJ' }), options)

test('two seats play side by side on one clock, each with its own keys, settings and phase', () => {
  const clock = new FakeClock()
  const [one, other] = [bucket('marathon', { clock, settings: { repeatEveryMs: 0 } }), bucket('marathon', { clock })]
  for (const { seat } of [one, other]) seat.tell('begun')
  clock.pass(COUNT_MS)
  one.press('left')
  other.press('right')
  clock.pass(170)
  expect([one.log(), other.log()]).toEqual(['l10LL', 'r10R'])
  other.seat.tell('pause')
  clock.pass(1000)
  expect([one.seat.state.ticks, other.seat.state.ticks]).toEqual([70, 10])
  expect([one.view.phase, other.view.phase]).toEqual(['playing', 'paused'])
})

describe('the count', () => {
  test('goes from three, and then the clock runs', () => {
    const { seat, clock, view } = bucket('marathon')
    seat.tell('begun')
    clock.pass(COUNT_MS - 1)
    expect([view.counts, seat.phase, seat.state.ticks]).toEqual([[3, 2, 1], 'counting', 0])
    clock.pass(52)
    expect([seat.phase, seat.state.ticks]).toEqual(['playing', 3])
  })

  test.each([
    ['marathon', 'playing', 'x '],
    ['sprint', 'counting', ''],
  ] as const)('in %s, a move leaves it %s', (variant, phase, played) => {
    const { seat, tap, log } = bucket(variant)
    seat.tell('begun')
    tap('drop')
    expect([seat.phase, log()]).toEqual([phase, played])
  })

  test('is left out where nothing falls', () => {
    const { seat, clock } = bucket('practice')
    seat.tell('begun')
    expect([seat.phase, clock.pending]).toEqual(['waiting', 0])
  })
})

describe('keys that are held as play begins', () => {
  const inputsOf = (log: string) => log.replace(/\d/g, '')

  test('a side key and soft drop take effect after a pause, and a hard drop never does', () => {
    const { seat, clock, press, log } = bucket('sprint', { settings: { repeatEveryMs: 0 } })
    seat.tell('reopened')
    for (const control of ['left', 'down', 'drop'] as const) press(control)
    seat.tell('resume')
    clock.pass(COUNT_MS + 20)
    expect(inputsOf(log())).toBe('LLLD')
  })

  test.each(['sprint', 'practice'] as const)('a side key is still held after a restart of %s', (variant) => {
    const shared = { clock: new FakeClock(), held: new Map(), settings: { repeatEveryMs: 0 } }
    const first = bucket(variant, shared)
    first.seat.tell('begun')
    first.press('right')
    shared.clock.pass(COUNT_MS + 500)
    first.seat.tell('close')
    const second = bucket(variant, shared)
    second.seat.tell('begun')
    shared.clock.pass(COUNT_MS)
    expect(inputsOf(second.log())).toBe('RRRR')
  })

  test.each(['released', 'away'])('a key is not held once it is %s', (how) => {
    const { seat, clock, press, release, log } = bucket('sprint')
    seat.tell('begun')
    press('left')
    seat.tell(how === 'away' ? 'away' : 'pause')
    if (how === 'released') release('left')
    seat.tell('resume')
    clock.pass(COUNT_MS + 400)
    expect(log()).toMatch(/^\d+$/)
  })
})

test('after an undo the clock waits, so that a pause and a resume leave the redo', () => {
  const { seat, clock, tap, view } = bucket('marathon')
  tap('drop')
  const placed = seat.state
  seat.travel(-1)
  seat.tell('pause')
  seat.tell('resume')
  clock.pass(5000)
  expect([seat.phase, view.state.pieces, seat.travel(1), view.state]).toEqual(['waiting', 0, true, placed])
})

test('a lost game takes no move, no resume and no autoplay, until it is undone', () => {
  const { seat, clock, tap } = bucket('marathon')
  while (seat.state.piece) tap('drop')
  for (const happening of ['move', 'resume', 'autoplay', 'standBy', 'pause'] as const) seat.tell(happening)
  expect([seat.phase, clock.pending]).toEqual(['ended', 0])
  seat.travel(-1)
  expect(seat.phase).toBe('waiting')
})

describe('1024', () => {
  const rules = MERGE_VARIANTS['1024']

  test('has no clock to pause', () => {
    const { seat, clock, tap } = seated('1024', mergeMode.start(rules, 2026))
    for (const happening of ['reopened', 'away', 'pause'] as const) seat.tell(happening)
    tap('right', 'hint')
    expect([seat.phase, seat.state.moves, clock.pending]).toEqual(['playing', 1, 0])
  })

  test('stops at the win, and goes on when asked to', () => {
    const board = [[512, 512, 0, 0], ...Array.from({ length: 3 }, () => [0, 0, 0, 0])]
    const { seat, tap } = seated('1024', startMergeAt(rules, board, seedRandom(1)))
    tap('left', 'right')
    expect([seat.phase, seat.state.moves]).toEqual(['ended', 1])
    seat.tell('resume')
    tap('right')
    expect([seat.phase, seat.state.moves]).toEqual(['playing', 2])
  })
})
