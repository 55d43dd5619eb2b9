// The bucket coach's public door. Import './view' alone to describe a game without loading the search.

export { advisePlacement, type BucketAdvice } from './advise'
export { judgePlacement } from './judge'
export type { Placement } from './placement'
export { type BucketView, viewOf } from './view'
