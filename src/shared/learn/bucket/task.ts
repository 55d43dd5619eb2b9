// A lesson's goal, as an exercise. Nothing falls by itself and every coming piece is visible, so a placement is
// wrong exactly when no way to the goal is left after it.

import { findHoles } from '../../ai/bucket/health'
import { routeActions, findRoutes } from '../../ai/bucket/routes'
import { bucketView } from '../../ai/bucket/view'
import { sum } from '../../base/sums'
import {
  BUCKET_VARIANTS,
  type BucketAction,
  type BucketSetUp,
  type BucketState,
  columnHeights,
  INPUT,
  seedRandom,
  startBucketAt,
} from '../../engine'
import { type Answer, type Ruling, type Turn, playTurn } from '../exercise'
import type { Fault, Task } from '../lesson'
import { type BucketGoal, findFinesseFault, findBrokenRule, isReached, isWithinReach, explainMiss } from './goal'

/** The rules that a lesson has introduced so far. */
export interface AllowedRules {
  readonly hold?: boolean
  readonly bonuses?: boolean
}

/** After a piece covers a hole, this many more are played to show the trouble. */
const SEQUEL_TURNS = 2
/** In rows of one column. */
const HOLE_COST = 12
/** A plain drop comes first, since most lessons come before tucks and spins. */
const TUCK_COST = 1000

interface CandidateMove extends Answer<'bucket'> {
  readonly turn: Turn<'bucket'>
}

function stackCost({ field }: BucketState): number {
  const heights = columnHeights(field)
  const steps = sum(heights.map((height, x) => Math.abs(height - (heights[x + 1] ?? height))))
  return sum(heights) + steps + HOLE_COST * findHoles(field).length
}

/** Every placement, the tidiest first. */
export function listOptions(state: BucketState): CandidateMove[] {
  const view = bucketView(state)
  return findRoutes(view)
    .map((route) => {
      const actions = routeActions(view, route)
      const turn = playTurn<'bucket'>({ mode: 'bucket' }, state, actions)
      return {
        move: route.placement,
        actions,
        turn,
        cost: stackCost(turn.after) + (actions.includes(INPUT.down) ? TUCK_COST : 0),
      }
    })
    .sort((a, b) => a.cost - b.cost)
}

function playOn(state: BucketState, turns: number): BucketAction[] {
  const [best] = turns > 0 ? listOptions(state) : []
  return best ? [...best.actions, ...playOn(best.turn.after, turns - 1)] : []
}

export class BucketTask implements Task<'bucket'> {
  readonly mode = 'bucket'
  readonly start: BucketState
  readonly aim: BucketGoal['aim']
  readonly turns: number
  readonly #goal: BucketGoal
  readonly #known = new Map<string, Answer<'bucket'> | undefined>()

  constructor(setUp: BucketSetUp, goal: BucketGoal, { hold = false, bonuses = false }: AllowedRules) {
    const previews = Math.min(Math.max(setUp.queue.length - 1, 0), BUCKET_VARIANTS.practice.previews)
    this.start = startBucketAt({ ...BUCKET_VARIANTS.practice, hold, bonuses, previews }, setUp, seedRandom(1))
    this.aim = goal.aim
    this.turns = goal.turns
    this.#goal = goal
  }

  solve(state: BucketState): Answer<'bucket'> | undefined {
    const { field, piece, held, pieces, lines, combo, difficult } = state
    if (!piece || pieces >= this.turns || !isWithinReach(this.#goal, state)) return undefined
    const key = [field.join().replace(/\w/g, '#'), piece.shape, held, pieces, lines, combo, difficult].join()
    if (!this.#known.has(key))
      this.#known.set(
        key,
        listOptions(state).find(
          ({ turn }) => !findFinesseFault(this.#goal, turn) && this.#judgePlacement(turn) !== 'wrong',
        ),
      )
    return this.#known.get(key)
  }

  rule(turn: Turn<'bucket'>): Ruling<'bucket', Fault> {
    const kind = this.#judgePlacement(turn)
    if (kind !== 'wrong') {
      const why = findFinesseFault(this.#goal, turn)
      return why ? { kind: 'wrong', why } : { kind }
    }
    const why = findBrokenRule(this.#goal, turn) ?? explainMiss(this.#goal, turn)
    const left = this.turns - turn.after.pieces
    const shown = why.kind === 'covers-holes' ? Math.max(left, SEQUEL_TURNS) : left
    return { kind, why, sequel: playOn(turn.after, shown) }
  }

  #judgePlacement(turn: Turn<'bucket'>): 'on' | 'met' | 'wrong' {
    if (findBrokenRule(this.#goal, turn)) return 'wrong'
    if (isReached(this.#goal, turn)) return 'met'
    return this.solve(turn.after) ? 'on' : 'wrong'
  }
}
