// The finesse drill: one piece after another, each to be put on an outline in an empty bucket with the fewest presses.

import { routeActions } from '../../ai/bucket/routes'
import { bucketView } from '../../ai/bucket/view'
import {
  BUCKET_VARIANTS,
  type BucketState,
  createRng,
  deepEqual,
  fewestPresses,
  lockedPlacement,
  type Piece,
  PIECE_TYPES,
  pieceCells,
  type Placement,
  type Press,
  seedRandom,
  shuffled,
  startBucketAt,
} from '../../engine'
import { findPlacements } from '../../engine/placements'
import type { Exercise } from '../exercise'

const PIECES_A_DRILL = 20
const MOST_REPEATS = 5
const RULES = { ...BUCKET_VARIANTS.practice, hold: false, previews: 0, bonuses: false }

export type FinesseSlip =
  | { readonly kind: 'place' }
  | { readonly kind: 'keys'; readonly used: number; readonly fewest: readonly Press[] }

export interface FinesseDrill extends Exercise<'bucket', FinesseSlip> {
  readonly length: number
  /** Undefined once the drill is over. */
  getTarget(state: BucketState): Placement | undefined
}

/** Every place on the floor of an empty bucket. */
export function listFloorPlaces(): Piece[] {
  return PIECE_TYPES.flatMap((type) => findPlacements([], type))
    .filter(({ placement }) => placement.spin === 'none')
    .map(({ placement }) => placement.piece)
}

/** Each of `places` comes once before any comes again. */
export function dealFinesseDrill(places: readonly Piece[], seed: number): FinesseDrill {
  const rng = createRng(seedRandom(seed))
  const targets = Array.from({ length: MOST_REPEATS }, () => shuffled(places, rng))
    .flat()
    .slice(0, PIECES_A_DRILL)
  // The piece is queued twice, so that the same one shows again after a wrong drop.
  const startOfTurn = (pieces: number): BucketState => ({
    ...startBucketAt(RULES, { field: [], queue: Array(2).fill(targets[pieces]!.shape), held: null }, seedRandom(seed)),
    pieces,
  })
  const getTarget = ({ pieces }: BucketState): Placement | undefined =>
    targets[pieces] && { piece: targets[pieces], hold: false, spin: 'none' }
  return {
    mode: 'bucket',
    start: startOfTurn(0),
    length: targets.length,
    getTarget,
    solve(state) {
      const move = getTarget(state)
      const route = move && { placement: move, keys: [...fewestPresses(move.piece), 'drop' as const] }
      return route && { move, actions: routeActions(bucketView(state), route) }
    },
    rule({ before, events, after }) {
      const placed = lockedPlacement(events)
      const isInPlace = placed && deepEqual(pieceCells(placed.piece), pieceCells(targets[before.pieces]!))
      if (!isInPlace) return { kind: 'wrong', why: { kind: 'place' } }
      const fault = events.find((event) => event.type === 'fault')
      if (fault) return { kind: 'wrong', why: { kind: 'keys', used: fault.used, fewest: fault.fewest } }
      return after.pieces === targets.length ? { kind: 'met' } : { kind: 'on', next: startOfTurn(after.pieces) }
    },
  }
}
