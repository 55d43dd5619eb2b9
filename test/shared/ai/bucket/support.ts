// Positions and players that the bucket coach's tests share.

import { type BucketPlayer, playBucket } from '../../../../bench/coach/bucket'
import type { Placement } from '../../../../src/shared/ai/bucket'
import { routeActions, findRoutes } from '../../../../src/shared/ai/bucket/routes'
import {
  type BucketAction,
  bucketMode,
  type BucketRules,
  type BucketState,
  createRng,
  dropPosition,
  type Facing,
  fieldFromRows,
  History,
  INPUT,
  seedRandom,
  shifted,
  parseTokens,
  type PieceType,
} from '../../../../src/shared/engine'
import { bucketWith } from '../../../support/play'

/** `pieces` is the one in play and then the queue. */
export function position(rules: BucketRules, rows: string[], pieces: string): BucketState {
  return bucketWith({ rules, rows, queue: pieces })
}

/** `x` is the left of the piece's box. */
export function dropped(rows: string[], shape: PieceType, facing: Facing, x: number): Placement {
  return { hold: false, spin: 'none', piece: dropPosition(fieldFromRows(rows), { shape, facing, x, y: 25 }) }
}

/** What the last of the actions locks. Null if it locks nothing, or if an earlier one does. */
export function lockedBy(start: BucketState, actions: readonly BucketAction[]): Placement | null {
  let state = start
  for (const [index, action] of actions.entries()) {
    const step = bucketMode.step(state, action)
    const lock = step.events.find((event) => event.type === 'locked')
    if (lock && index < actions.length - 1) return null
    if (lock) return { hold: actions.includes(INPUT.hold), piece: shifted(lock.piece, 0, 0), spin: lock.award.spin }
    state = step.state
  }
  return null
}

export function randomPlayer(seed: number): BucketPlayer {
  const rng = createRng(seedRandom(seed))
  return (view) => {
    const routes = findRoutes(view, { hold: false })
    const route = routes[rng.below(routes.length)]!
    return { placement: route.placement, actions: routeActions(view, route) }
  }
}

/** A stack full of overhangs. */
export function messyGame(rules: BucketRules, seed: number): BucketState {
  return playBucket(bucketMode.start(rules, seed), randomPlayer(seed), 7)
}

/** A game played as a log says, such as "30llcx hx". */
export function historyOf(start: BucketState, log: string): History<'bucket'> {
  const history = new History('bucket', start)
  for (const token of log.split(' ').flatMap(parseTokens)) history.play(token as BucketAction)
  return history
}
