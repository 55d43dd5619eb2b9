// The page's side of 1024's puzzles and pars.

import type { SlideReason } from '../../../../shared/ai/merge'
import { say } from '../../../../shared/i18n/say'
import { posedFrom } from '../../../../shared/learn/merge/replies'
import type { GamePuzzles, NamedPar, Theme } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { createWorkerClient } from '../../../platform/worker'
import { sayFault } from '../coach/hint'
import type { MergePuzzleApi } from './puzzle-worker'

const ask = createWorkerClient<MergePuzzleApi>(
  () => new Worker(new URL('./puzzle-worker.ts', import.meta.url), { type: 'module' }),
)

const THEMES: Partial<Record<string, Theme>> = {
  'leaves-corner': 'corner',
  'leaves-home-row': 'three-ways',
  'risks-forced-move': 'three-ways',
  'opens-home-row': 'home-row',
  'leaves-home-row-open': 'home-row',
  'traps-tile': 'order',
  'breaks-order': 'order',
  'misses-chain': 'chains',
  'misses-target': 'chains',
  'misses-merge': 'chains',
  'parts-pair': 'chains',
  'misses-pair': 'chains',
  'misses-way': 'chains',
  'leaves-trapped': 'recovery',
  'misses-corner': 'recovery',
  'ends-game': 'crowded',
  'dead-end': 'crowded',
  'crowds-board': 'crowded',
  'leaves-no-pair': 'crowded',
  'lowers-chance': 'other',
} satisfies Record<SlideReason['kind'], Theme>

export const MERGE_PUZZLES: GamePuzzles<'1024'> = {
  mine: {
    begin: (game) => ask((api) => api.begin(game)),
    advance: () => ask((api) => api.advance()),
    hold: ask.hold,
  },
  simulate: (seed) => ask((api) => api.simulate(seed)),
  async prepare(puzzle, way) {
    const replies = await ask((api) => api.replies(puzzle, way))
    return replies && toPlayablePuzzle(posedFrom(replies), sayFault, (merit) => say(`merge.merit.${merit.kind}`, merit))
  },
  getTheme: (kind) => THEMES[kind] ?? 'other',
}

export async function parsOn(seed: number): Promise<NamedPar[]> {
  const pars = await ask((api) => api.pars(seed))
  return pars.map(({ level, score }) => ({ name: say(`level.${level}`), score }))
}
