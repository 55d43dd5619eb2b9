// The bucket's coach. To describe a game without loading the search, import './view' or './review/turns' alone.

export { planAutoplay, type AutoplayPlan } from './autoplay'
export type { Key } from '../../engine/placements'
export { type BucketHint, findHint } from './hint'
export { type JudgedTurn, judgePlacement, judgeTurns } from './review/judge'
export type { Placement } from '../../engine'
export type { BucketFault, BucketMerit } from './reasons'
export type { Habit, HabitKind } from './report/habit'
export { type BucketReport, buildReport } from './report/report'
export { type BucketTurn, listBucketTurns, currentView } from './review/turns'
export { findHighlights, type Highlight } from './review/highlights'
export { addHindsight, type PlayedPiece } from './review/hindsight'
export { type BucketView, bucketView } from './view'
