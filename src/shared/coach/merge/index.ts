// The coach of the sliding game: a hint for any board, and a verdict on any move.

export { adviseSlide, type MergeAdvice, type RankedSlide } from './advise'
export type { MergeView } from './grid'
export { judgeSlide } from './judge'
export { hasChance } from './learned'
export { type Network, networkFor, readNetwork } from './network'
