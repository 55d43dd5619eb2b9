// A drill is one deal, with every turn that can come up in it worked out beforehand. It is plain data: a worker makes
// it, and the page only looks things up.

import { type BucketState, type Field, type Piece, pieceCells, type PieceType } from '../../engine'
import type { Route } from '../../engine/placements'
import { toSilhouette } from './drawing'

export type Slip = 'off-plan' | 'spun-early' | 'not-spun' | 'too-high' | 'dead-end'

/** What holds for a piece in one place. From the least to the most welcome, as a place may be on several branches. */
const PLACE_RULINGS = ['dead-end', 'spun-early', 'right-if-spun', 'right'] as const
export type PlaceRuling = (typeof PLACE_RULINGS)[number]

/** The way to go on from a turn. */
export interface Plan {
  /** Null at the end. `next` is the key of the turn that follows. */
  readonly move: { readonly route: Route; readonly next: string } | null
  /** How many more pieces the page that is being built takes. 0 in a perfect clear that no page draws. */
  readonly outlined: number
  /** The rows that such a perfect clear has to fill, or 0. */
  readonly rowsToFill: number
  readonly comment: string
  /** The lowest rank is followed, and among equals the lowest cost. */
  readonly rank: number
  readonly cost: number
}

export interface DrillTurn {
  /** By `placeKey`. */
  readonly places: Map<string, PlaceRuling>
  plan?: Plan
}

export interface Drill {
  readonly start: BucketState
  /** By `turnKey`. */
  readonly turns: ReadonlyMap<string, DrillTurn>
}

/** The deal is fixed, so a field, the pieces placed and the spare piece tell all. */
export function turnKey(field: Field, placed: number, spare: PieceType): string {
  return `${placed}${spare}${toSilhouette(field)}`
}

export function placeKey(piece: Piece): string {
  return `${piece.shape}${pieceCells(piece).join()}`
}

/** Gathers the turns of all the branches that one deal allows. */
export class TurnTable {
  readonly turns = new Map<string, DrillTurn>()

  at(key: string): DrillTurn {
    if (!this.turns.has(key)) this.turns.set(key, { places: new Map() })
    return this.turns.get(key)!
  }

  addRuling(key: string, piece: Piece, ruling: PlaceRuling): void {
    const { places } = this.at(key)
    const known = places.get(placeKey(piece))
    if (!known || PLACE_RULINGS.indexOf(ruling) > PLACE_RULINGS.indexOf(known)) places.set(placeKey(piece), ruling)
  }

  addPlan(key: string, plan: Plan): void {
    const turn = this.at(key)
    if (!turn.plan || (plan.rank - turn.plan.rank || plan.cost - turn.plan.cost) < 0) turn.plan = plan
  }
}
