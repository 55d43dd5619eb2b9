// The bucket coach's thread.

import { expose } from 'comlink'
import { findHint, judgeTurns, planAutoplay } from '../../../../shared/ai/bucket'

const api = { advisePlacement: planAutoplay, hintFor: findHint, judgeTurns }

export type BucketCoachApi = typeof api
expose(api)
