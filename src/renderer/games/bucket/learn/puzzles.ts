// The page's side of the bucket's puzzles.

import type { BucketFault } from '../../../../shared/ai/bucket'
import { poseBucketPuzzle } from '../../../../shared/learn/bucket/pose'
import type { GamePuzzles, Theme } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { createWorkerClient } from '../../../platform/worker'
import { sayFault, sayMerit } from '../coach/hint'
import type { BucketPuzzleApi } from './puzzle-worker'

const ask = createWorkerClient<BucketPuzzleApi>(
  () => new Worker(new URL('./puzzle-worker.ts', import.meta.url), { type: 'module' }),
)

const THEMES: Partial<Record<string, Theme>> = {
  'tops-out': 'flat',
  'covers-holes': 'flat',
  'leaves-wells': 'flat',
  'raises-stack': 'flat',
  roughens: 'flat',
  'passes-hold': 'hold',
  'passes-lines': 'moving',
  'misses-four': 'well',
  'misses-spin': 't-spins',
  'leaves-holes': 'holes',
  'buries-hole': 'holes',
} satisfies Record<BucketFault['kind'] | 'passes-hold', Theme>

export const BUCKET_PUZZLES: GamePuzzles<'bucket'> = {
  mine: {
    begin: (game) => ask((api) => api.begin(game)),
    advance: () => ask((api) => api.advance()),
    hold: ask.hold,
  },
  simulate: (seed) => ask((api) => api.simulate(seed)),
  async prepare(puzzle, way) {
    const posed = poseBucketPuzzle(puzzle, way)
    return posed && toPlayablePuzzle(posed, sayFault, sayMerit)
  },
  getTheme: (kind) => THEMES[kind] ?? 'other',
}
