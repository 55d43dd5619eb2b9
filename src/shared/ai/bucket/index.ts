// The bucket coach's public door. Import './view' or './turns' alone to describe a game without loading the search.

export { advisePlacement, type BucketAdvice } from './advise'
export type { Stroke } from './fingers'
export { type BucketHint, hintFor } from './hint'
export { type JudgedTurn, judgePlacement, judgeTurns } from './judge'
export type { Placement } from './placement'
export type { BucketFault, BucketMerit } from './reasons'
export type { Habit, HabitKind } from './report/habit'
export { type BucketReport, reportOn } from './report/report'
export { type BucketTurn, bucketTurnsOf, viewNow } from './turns'
export { type BucketView, viewOf } from './view'
