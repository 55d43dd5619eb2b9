import { expect, it } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import { averageOfLast } from '../../../src/shared/records/averages'
import { summarize } from '../../../src/shared/records/summary'
import { bucketGame } from '../../support/games'

const sprint = summarize(bucketGame(3, {}, BUCKET_VARIANTS.sprint))

/** Times in seconds, oldest first. They are listed newest first, as the library lists them. */
function runs(...results: (number | 'lost' | 'restarted')[]) {
  return results
    .map((run, at) => ({
      ...sprint,
      startedAt: new Date(at * 1e6).toISOString(),
      result: {
        ...sprint.result,
        winMs: typeof run === 'number' ? run * 1000 : null,
        ending: run === 'restarted' ? null : run === 'lost' ? 'lost' : 'won',
      },
    }))
    .reverse()
}

it.each([
  ['leaves out the best and the worst', runs(50, 60, 40, 53, 90), 54_333],
  ['takes only the last runs', runs(10, 11, 50, 60, 40, 55, 90), 55_000],
  ['needs enough runs', runs(50, 60, 40, 53), null],
  ['passes over restarts', runs(50, 'restarted', 60, 40, 'restarted', 55, 90), 55_000],
  ['counts a top-out as the worst run', runs(50, 60, 40, 'lost', 70), 60_000],
  ['is void with two top-outs', runs(50, 'lost', 40, 'lost', 70), null],
  [
    'passes over unranked runs',
    runs(50, 60, 40, 55, 90, 1).map((run, at) => ({ ...run, firstAttempt: at > 0 })),
    55_000,
  ],
])('the average of 5 %s', (_, games, average) => {
  expect(averageOfLast(5, games, 'sprint')).toBe(average)
  expect(averageOfLast(5, games, 'dig')).toBeNull()
})

it('the average of 12 also leaves out one run at each end', () => {
  expect(averageOfLast(12, runs(1, 2, 50, 50, 50, 50, 50, 50, 50, 50, 98, 99), 'sprint')).toBe(50_000)
})
