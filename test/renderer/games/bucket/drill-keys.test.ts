import { expect, it } from 'vitest'
import { Attempt } from '../../../../src/renderer/features/learn/attempt'
import { toShownKeys } from '../../../../src/renderer/games/bucket/learn/shown-keys'
import { BUCKET_CONTROLS } from '../../../../src/renderer/games/bucket/play/handling'
import { OPENER_IDS } from '../../../../src/shared/games/bucket/openers'
import { dealOpener } from '../../../../src/shared/learn/drills/deal'
import type { Drill } from '../../../../src/shared/learn/drills/drill'
import { createExercise } from '../../../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../../../src/shared/learn/drills/load'
import { dealPerfectClear } from '../../../../src/shared/learn/drills/perfect-clears'
import { DEFAULT_SETTINGS } from '../../../../src/shared/settings/settings'
import { fumenWith } from '../../../shared/learn/drills/support'
import { FakeClock } from '../../../support/fake-clock'

const HELD = { holdLeft: 'left', holdRight: 'right', softDrop: 'down' } as const
const HANDLINGS = [{}, { repeatDelayMs: 80, repeatEveryMs: 0, softDropFactor: 0 }]

/** Presses the keys that are shown, as a person would: a held key stays down well after the piece has stopped. */
function expectKeysToWork(drill: Drill) {
  for (const handling of HANDLINGS) {
    const exercise = createExercise(drill)
    const clock = new FakeClock()
    const settings = () => ({ ...DEFAULT_SETTINGS, ...handling })
    const attempt = new Attempt(exercise, {
      controls: BUCKET_CONTROLS,
      clock,
      settings,
      view: { show() {}, changed() {} },
    })
    while (attempt.status === 'find') {
      const { turnStart } = attempt
      for (const key of toShownKeys(exercise.solve(turnStart)!.actions)) {
        if (key === 'down') throw new Error('A stop in mid-air was shown')
        const isHeld = key === 'holdLeft' || key === 'holdRight' || key === 'softDrop'
        const control = isHeld ? HELD[key] : key
        attempt.loop.press(control, clock.now())
        clock.pass(isHeld ? 1200 : 30)
        attempt.loop.release(control, clock.now())
      }
      if (attempt.turnStart === turnStart) break
    }
    expect(attempt).toMatchObject({ status: 'met', slips: 0 })
  }
}

it.each(OPENER_IDS)('the keys shown for %s work when they are pressed, on either side', (id) => {
  for (const isMirrored of [false, true]) expectKeysToWork(dealOpener(loadOpener({ id, isMirrored }), 1))
})

it.each([
  ['a half turn', '.J..###### #J######## JJ..######'],
  ['a tuck', '##........ IIII......'],
])('the keys shown for a fumen with %s work', (_, page) => {
  expectKeysToWork(dealOpener(loadOpener({ fumen: fumenWith(page) }), 1))
})

it('the keys shown for a perfect clear work', () => {
  for (const seed of [1, 2, 3]) expectKeysToWork(dealPerfectClear(4, seed))
})
