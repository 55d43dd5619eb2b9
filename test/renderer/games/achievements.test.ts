import { describe, expect, it } from 'vitest'
import {
  ACTION_BY_DIRECTION,
  BUCKET_VARIANTS,
  type BucketAction,
  type BucketState,
  MERGE_VARIANTS,
  MODES,
  seedRandom,
  startBucketAt,
  startMergeAt,
} from '../../../src/shared/engine'
import { dangerIn, findAchievement as bucketFeatOf } from '../../../src/renderer/games/bucket/play/feedback'
import { findAchievement as mergeFeatOf } from '../../../src/renderer/games/merge/play/feedback'

const boardWith = (...row: number[]) =>
  startMergeAt(MERGE_VARIANTS['1024'], [row, [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], seedRandom(1))

function slideLeft(row: number[], peak: number) {
  const before = boardWith(...row)
  return mergeFeatOf(MODES['1024'].step(before, ACTION_BY_DIRECTION.left), before, peak)
}

const bucketWith = (shape: 'I' | 'T', field: string[], variant: keyof typeof BUCKET_VARIANTS = 'marathon') =>
  startBucketAt(BUCKET_VARIANTS[variant], { field, queue: [shape], held: null }, seedRandom(1))

/** The achievement of the last of these inputs. */
function featAfter(start: BucketState, inputs: string) {
  let step = { state: start, events: [] } as ReturnType<typeof MODES.bucket.step>
  for (const input of inputs) step = MODES.bucket.step(step.state, input as BucketAction)
  return bucketFeatOf(step)?.kind
}

const WELL = Array<string>(4).fill('#####.####')

describe('feats', () => {
  it('cheers a tile only the first time, and only once it is large', () => {
    expect(slideLeft([128, 128, 0, 0], 128)).toMatchObject({ kind: 'first-tile', text: 'Your first 256!' })
    expect(slideLeft([128, 128, 0, 0], 256)).toBeUndefined()
    expect(slideLeft([128, 128, 256, 0], 128)).toBeUndefined()
    expect(slideLeft([16, 16, 0, 0], 0)).toBeUndefined()
  })

  it('cheers the goal tile every time', () => {
    expect(slideLeft([512, 512, 0, 0], Infinity)?.kind).toBe('goal')
  })

  it('tells a four from a perfect clear, and passes over smaller clears', () => {
    expect(featAfter(bucketWith('I', [...WELL, '#.........']), 'cx')).toBe('four')
    expect(featAfter(bucketWith('I', WELL), 'cx')).toBe('all-clear')
    expect(featAfter(bucketWith('I', WELL.slice(1)), 'cx')).toBeUndefined()
  })

  it('cheers a T-spin that clears', () => {
    const slot = ['####.#####', '###...####', '####......']
    expect(featAfter(bucketWith('T', slot), `c${'d'.repeat(21)}cx`)).toBe('spin')
  })

  it('tells a finished race from a goal that play goes on from', () => {
    expect(featAfter({ ...bucketWith('I', WELL, 'sprint'), lines: 39 }, 'cx')).toBe('race')
    expect(featAfter({ ...bucketWith('I', WELL), lines: 149 }, 'cx')).toBe('goal')
  })
})

it('warns twice as the stack rises', () => {
  const dangers = [11, 12, 15, 16].map((height) => dangerIn(Array<string>(height).fill('#.........')))
  expect(dangers).toEqual(['none', 'near', 'near', 'high'])
})
