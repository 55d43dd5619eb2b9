// The lessons of 1024, in the order to take them.

import type { Lesson } from '../../lesson'
import { CHAINS } from './chains'
import { CORNER } from './corner'
import { CROWDED } from './crowded'
import { DISPLACED } from './displaced'
import { HOME_ROW } from './home-row'
import { LAST_MERGES } from './last-merges'
import { ORDER } from './order'
import { RECOVERY } from './recovery'
import { SLIDING } from './sliding'
import { SNAKE } from './snake'
import { THREE_WAYS } from './three-ways'

export const MERGE_LESSONS: readonly Lesson<'1024'>[] = [
  SLIDING,
  CORNER,
  THREE_WAYS,
  HOME_ROW,
  ORDER,
  CHAINS,
  RECOVERY,
  CROWDED,
  SNAKE,
  DISPLACED,
  LAST_MERGES,
]
