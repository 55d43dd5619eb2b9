// The bucket coach's public door. Import './view' or './turns' alone to describe a game without loading the search.

export { planAutoplay, type AutoplayPlan } from './autoplay'
export type { Key } from '../../engine/placements'
export { type BucketHint, findHint } from './hint'
export { type JudgedTurn, judgePlacement, judgeTurns } from './review/judge'
export type { Placement } from '../../engine'
export type { BucketFault, BucketMerit } from './reasons'
export type { Habit, HabitKind } from './report/habit'
export { type BucketReport, buildReport } from './report/report'
export { type BucketTurn, listBucketTurns, currentView } from './review/turns'
export { type BucketView, bucketView } from './view'
