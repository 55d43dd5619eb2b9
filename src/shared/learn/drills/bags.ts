// Pieces come in bags of seven, and hold lets a player keep one back. So at every turn there is a choice of two: the
// next piece, and the spare one. The spare piece is the held one or, while hold is empty, the one in play.

import { PIECE_TYPES, type PieceType, type Rng, shuffled } from '../../engine'
import type { Budget } from './budget'
import type { Move, Position } from './positions'
import { countSoftDrops, routeCost } from './routes'

/** The pieces left in the bag as a drill starts. Null for a game whose pieces did not come in bags. */
export type FirstBag = readonly PieceType[] | null

export const FULL_BAG: FirstBag = PIECE_TYPES

/** What may be left of a bag that a position is in the middle of: a whole one first, then the fewest pieces. */
export const PARTLY_USED_BAGS: readonly FirstBag[] = [
  FULL_BAG,
  ...Array.from({ length: 2 ** PIECE_TYPES.length - 2 }, (_, bits) =>
    PIECE_TYPES.filter((_type, at) => ((bits + 1) >> at) & 1),
  ).toSorted((a, b) => a.length - b.length),
]

/** Each piece that can be played at a turn, with the one that is then spare. */
export function listChoices(spare: PieceType, next: PieceType): [played: PieceType, kept: PieceType][] {
  return spare === next
    ? [[next, spare]]
    : [
        [spare, next],
        [next, spare],
      ]
}

/** `count` pieces or more, in whole bags. */
export function shuffleBags(count: number, rng: Rng): PieceType[] {
  return Array.from({ length: Math.ceil(count / PIECE_TYPES.length) }, () => shuffled(PIECE_TYPES, rng)).flat()
}

/** A piece can come once the earlier bags are used up, apart from one piece that waits in hold. */
function canBeDealt(counts: readonly number[], at: number): boolean {
  return counts.reduce((missing, count) => missing + Math.max(0, counts[at]! - count), 0) <= 1
}

interface Order {
  readonly moves: readonly Move[]
  readonly cost: number
}

/** Of the orders that some deal allows after the pieces `played`, the one with the fewest soft drops. */
export function findOrder(
  start: Position,
  firstBag: FirstBag,
  played: readonly PieceType[],
  budget: Budget,
): readonly Move[] | undefined {
  const best = new Map<Position, Order | undefined>()
  const search = (position: Position, counts: readonly number[]): Order | undefined => {
    if (position.targets.size === 0) return { moves: [], cost: 0 }
    if (best.has(position) || !budget.spend(0.2)) return best.get(position)
    let found: Order | undefined
    for (const shape of new Set(Array.from(position.targets.values(), (target) => target.shape))) {
      const at = PIECE_TYPES.indexOf(shape)
      for (const move of !firstBag || canBeDealt(counts, at) ? position.moves(shape) : []) {
        const own = countSoftDrops(routeCost(move.route))
        const rest = own < (found?.cost ?? Infinity) && search(move.next, counts.with(at, counts[at]! + 1))
        if (rest && own + rest.cost < (found?.cost ?? Infinity))
          found = { moves: [move, ...rest.moves], cost: own + rest.cost }
      }
      if (found?.cost === 0) break
    }
    best.set(position, found)
    return found
  }
  const countUsed = (shape: PieceType): number =>
    played.filter((other) => other === shape).length + Number(!firstBag?.includes(shape))
  return search(start, PIECE_TYPES.map(countUsed))?.moves
}

/** Undefined where there is none. */
type Deal = PieceType[] | undefined

/** A deal in whole bags. Each piece is drawn at random from those in its bag with which the targets can still be filled. */
export function drawBags(start: Position, firstBag: readonly PieceType[], rng: Rng): Deal {
  const deadEnds = new Map<Position, PieceType[]>()
  const draw = (bag: readonly PieceType[], goOn: (next: PieceType, left: PieceType[]) => Deal): Deal => {
    const pieces = shuffled(bag.length > 0 ? bag : PIECE_TYPES, rng)
    for (const [at, next] of pieces.entries()) {
      const rest = goOn(next, pieces.toSpliced(at, 1))
      if (rest) return [next, ...rest]
    }
    return undefined
  }
  const search = (position: Position, spare: PieceType, bag: readonly PieceType[]): Deal => {
    if (position.targets.size === 0) return shuffled(bag, rng)
    if (deadEnds.get(position)?.includes(spare)) return undefined
    const deal = draw(bag, (next, left) => {
      for (const [played, kept] of listChoices(spare, next)) {
        for (const move of position.moves(played)) {
          const rest = search(move.next, kept, left)
          if (rest) return rest
        }
      }
      return undefined
    })
    if (!deal) deadEnds.set(position, [...(deadEnds.get(position) ?? []), spare])
    return deal
  }
  return draw(firstBag, (spare, left) => search(start, spare, left))
}
