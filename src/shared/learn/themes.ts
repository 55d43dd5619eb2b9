// Groups the coaches' many kinds of mistake into the few habits that a player would name.

import type { BucketFault } from '../ai/bucket'
import type { SlideReason } from '../ai/merge'
import type { ModeId } from '../engine'
import type { MessageId } from '../i18n/say'

/** Each but `other` has the id of the lesson that deals with it. */
export type Theme = MessageId extends infer Id ? (Id extends `theme.${infer Name}` ? Name : never) : never

const THEMES: Partial<Record<ModeId, Partial<Record<string, Theme>>>> = {
  '1024': {
    'leaves-corner': 'corner',
    'leaves-home-row': 'three-ways',
    'risks-forced-move': 'three-ways',
    'opens-home-row': 'home-row',
    'leaves-home-row-open': 'home-row',
    'traps-tile': 'order',
    'breaks-order': 'order',
    'breaks-snake': 'snake',
    'traps-in-chain': 'snake',
    'unlocks-row': 'snake',
    'misses-lock': 'snake',
    'misses-run': 'last-merges',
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
  } satisfies Record<SlideReason['kind'], Theme>,
  bucket: {
    'tops-out': 'flat',
    'covers-holes': 'flat',
    'leaves-wells': 'flat',
    'raises-stack': 'flat',
    'builds-tower': 'flat',
    roughens: 'flat',
    'passes-hold': 'hold',
    'passes-lines': 'moving',
    'misses-four': 'well',
    'misses-spin': 't-spins',
    'blocks-slot': 't-spins',
    'breaks-back-to-back': 'well',
    'misses-cancel': 'moving',
    'leaves-holes': 'holes',
    'buries-hole': 'holes',
  } satisfies Record<BucketFault['kind'] | 'passes-hold', Theme>,
}

export function findTheme(mode: ModeId, kind: string): Theme {
  return THEMES[mode]?.[kind] ?? 'other'
}
