// The bucket coach's thread.

import { expose } from 'comlink'
import { advisePlacement, hintFor, judgeTurns } from '../../../shared/ai/bucket'

const api = { advisePlacement, hintFor, judgeTurns }

export type BucketCoachApi = typeof api
expose(api)
