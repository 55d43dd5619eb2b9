import { describe, expect, test } from 'vitest'
import { type BucketState, dropPosition, History, isResting, pieceCells } from '../../../../../src/shared/engine'
import { DEFAULT_SETTINGS, type Handling } from '../../../../../src/shared/settings/settings'
import { BucketHandling, type MoveKey, MOVES } from '../../../../../src/renderer/games/bucket/play/handling'
import { bucketWith, seeded, variantRules } from '../../../../support/play'
import fc from 'fast-check'

function rig(handling: Partial<Handling> = {}, state: BucketState = bucketWith({ queue: 'TOIJ' })) {
  const game = new History('bucket', state)
  const input = new BucketHandling(game, () => ({ ...DEFAULT_SETTINGS, ...handling }))
  input.start(0)
  let now = 0
  /** Lets time run as a screen would, a frame at a time. */
  const until = (time: number, hertz = 60) => {
    for (let frame = Math.floor((now * hertz) / 1000) + 1; (frame * 1000) / hertz < time; frame++)
      input.advanceTo((frame * 1000) / hertz)
    input.advanceTo((now = time))
  }
  const columns = () => pieceCells(game.state.piece!).map(([x]) => x)
  return {
    game,
    input,
    until,
    press: (key: MoveKey) => input.press(key, now),
    release: (key: MoveKey) => input.release(key, now),
    left: () => Math.min(...columns()),
    right: () => Math.max(...columns()),
  }
}

describe('auto-repeat', () => {
  test('moves at once, again after the delay, and then at the rate', () => {
    const { press, until, left } = rig()
    press('left')
    const seen = [0, 166, 167, 199, 200].map((time) => (until(time), left()))
    expect(seen).toEqual([2, 2, 1, 1, 0])
  })

  test('a rate of 0 goes straight to the wall, also with the next shape', () => {
    const { press, until, right, game } = rig({ repeatEveryMs: 0 })
    press('right')
    until(166)
    expect(right()).toBe(6)
    until(167)
    expect(right()).toBe(9)
    press('drop')
    expect([game.state.piece!.shape, right()]).toEqual(['O', 9])
  })

  test.each([true, false])(
    'hold Right to the wall and tap Left: the shape returns (delay restarts: %s)',
    (delayRestartsOnTurnabout) => {
      const { press, release, until, right } = rig({ delayRestartsOnTurnabout })
      press('right')
      until(400)
      press('left')
      until(420)
      expect(right()).toBe(8)
      release('left')
      until(500)
      expect(right()).toBe(delayRestartsOnTurnabout ? 8 : 9)
      until(600)
      expect(right()).toBe(9)
    },
  )

  test('holding a key to the wall and dropping is no fault, and leaning on the wall fills no log', () => {
    const { press, until, game } = rig()
    press('left')
    until(900)
    press('drop')
    expect(game.state.faults).toBe(0)
    expect(game.logFrom(0).replace(/\d/g, '')).toMatch(/^lLLx/)
  })

  test('a key pressed during a countdown is charged when play starts', () => {
    const { input, left } = rig({ repeatEveryMs: 0 })
    input.stop()
    expect(left()).toBe(3)
    input.start(1000, new Map([['left', 100]]))
    expect(left()).toBe(0)
  })

  test('a key pressed just before play starts moves once, and repeats when its delay is up', () => {
    const { input, left } = rig({ repeatEveryMs: 0 })
    input.stop()
    input.start(1000, new Map([['left', 950]]))
    expect([1116, 1117].map((time) => (input.advanceTo(time), left()))).toEqual([2, 0])
  })

  test.each([
    ['cw', 0, 0],
    ['cw', 100, 3],
    ['drop', 100, 4],
  ] as const)(
    'after %s with a delay cut of %i ms, a held Left has the shape at column %i',
    (key, delayCutMs, column) => {
      const { press, until, left, game, input } = rig({ delayCutMs, repeatEveryMs: 0, repeatDelayMs: 100 })
      press('left')
      until(99)
      press(key)
      until(198)
      expect(left()).toBe(column)
      input.advanceTo(199)
      expect([left(), game.state.pieces]).toEqual([0, Number(key === 'drop')])
    },
  )

  test('no key stays held after a stop', () => {
    const { input, press, left, game } = rig()
    press('left')
    press('down')
    const { y } = game.state.piece!
    input.stop()
    input.start(5000)
    input.advanceTo(5240)
    expect([left(), game.state.piece!.y]).toEqual([2, y])
  })
})

describe('dropping', () => {
  test('drop, then Left within the same frame: the shape lands on its ghost', () => {
    const { input, game } = rig()
    const ghost = pieceCells(dropPosition([], game.state.piece!))
    input.press('drop', 3)
    input.press('left', 4)
    expect(ghost.map(([x, y]) => game.state.field[y]![x])).toEqual(['T', 'T', 'T', 'T'])
  })

  test('soft drop is twenty times gravity', () => {
    const { press, until, game } = rig()
    const { y } = game.state.piece!
    press('down')
    until(510)
    expect([y - game.state.piece!.y, game.state.score]).toEqual([11, 11])
  })

  test.each(['marathon', 'classic'] as const)(
    'an instant soft drop lands the shape in %s without locking it',
    (variant) => {
      const { press, until, game } = rig({ softDropFactor: 0 }, bucketWith({ rules: variantRules(variant) }))
      press('down')
      until(200)
      expect([isResting([], game.state.piece!), game.state.pieces]).toEqual([true, 0])
    },
  )

  test('in Classic a tap of Down is one cell, and a held Down lets go of the next shape', () => {
    const { press, until, game } = rig({}, bucketWith({ rules: variantRules('classic') }))
    press('down')
    until(120)
    expect(game.state.score).toBe(1)
    until(3000)
    expect([game.state.pieces, game.state.score]).toEqual([1, 19])
  })

  test.each([
    [100, 1],
    [0, 2],
  ])('with a guard of %i ms, a drop just after a lock leaves %i placed', (dropGuardMs, placed) => {
    const { press, release, until, game } = rig({ dropGuardMs, softDropFactor: 0 })
    press('down')
    release('down')
    until(550)
    press('drop')
    expect(game.state.pieces).toBe(placed)
    until(700)
    press('drop')
    expect(game.state.pieces).toBe(placed + 1)
  })
})

test('the second soft drop moves one row, however long it is held and however fast the first', () => {
  const { press, until, game } = rig({ softDropFactor: 0 })
  const { y } = game.state.piece!
  press('step')
  until(900)
  expect(y - game.state.piece!.y).toBe(1)
})

describe('keys still held as a shape enters', () => {
  test.each([
    [false, ['cw', 'hold'], 'chx '],
    [true, ['cw'], 'cx c'],
    [true, ['cw', 'ccw'], 'cax a'],
    [true, ['cw', 'hold'], 'chcx hc'],
  ] as const)('with the setting %s, %j give %j', (heldKeysApplyOnEntry, keys, log) => {
    const { press, game } = rig({ heldKeysApplyOnEntry })
    for (const key of [...keys, 'drop'] as const) press(key)
    expect(game.logFrom(0)).toBe(log)
  })

  test('apply to the first shape, and not once they are let go', () => {
    const { input, game } = rig({ heldKeysApplyOnEntry: true })
    input.stop()
    input.start(1000, new Map([['ccw', 0]]))
    input.release('ccw', 1001)
    input.press('drop', 1002)
    expect(game.logFrom(0)).toBe('ax ')
  })
})

describe('the clock', () => {
  test('catches up a quarter of a second at most', () => {
    const { input, game } = rig()
    input.advanceTo(60_005)
    expect(game.state.ticks).toBeGreaterThanOrEqual(14)
    expect(game.state.ticks).toBeLessThanOrEqual(15)
  })

  test('gives the same game at 60, 144 and 240 frames a second', () => {
    const strokes = fc.array(
      fc.record({ key: fc.constantFrom(...MOVES), isDown: fc.boolean(), gap: fc.integer({ min: 0, max: 300 }) }),
      { maxLength: 60, size: 'max' },
    )
    const handlings = fc.record({
      repeatDelayMs: fc.nat(200),
      repeatEveryMs: fc.nat(40),
      softDropFactor: fc.nat(40),
      delayRestartsOnTurnabout: fc.boolean(),
    })
    const property = fc.property(strokes, handlings, fc.constantFrom(1, 9, 20), (keys, handling, startLevel) => {
      const [first, ...others] = [60, 144, 240].map((hertz) => {
        const { until, press, release, game } = rig(
          handling,
          bucketWith({ rules: variantRules('marathon', { startLevel }) }),
        )
        let time = 0
        for (const { key, isDown, gap } of keys) {
          until((time += gap), hertz)
          if (isDown) press(key)
          else release(key)
        }
        return game.logFrom(0)
      })
      expect(others).toEqual([first, first])
    })
    fc.assert(property, seeded(100))
  })
})
