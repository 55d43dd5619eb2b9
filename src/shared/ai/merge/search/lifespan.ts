// The network for 4×4. It estimates a board's lifespan: how long very good play lasts from it, from 0 (lost) to 1 (for
// ever). Five tuples of five cells, each in the board's eight symmetries, look up weights that add up to its log-odds.

import type { Grid } from '../board/grid'
import { lowerTransposed, mirrored, upperTransposed } from '../board/packed'
import { fromLogOdds } from './weights'

/** The largest tile that the network knows: 8192 in a game of 2048. */
export const TOP_KNOWN_RANK = 13
export const TUPLES = 5
export const LOOKUPS = 8 * TUPLES
/** A tuple's five cells take four bits each. */
export const TABLE = 1 << 20

/** Ways to show a board to the network. Each gives, for every rank, the rank that is shown in its place. */
export type Scales = readonly Uint8Array[]

const RANKS = 64
const UNSCALED: Scales = [Uint8Array.from({ length: RANKS }, (_, rank) => Math.min(rank, TOP_KNOWN_RANK))]
/** Smaller tiles come and go too quickly for a missing one to mean anything. */
const LEAST_GAP_RANK = 5

/**
 * Brings the largest tile down to a rank, and keeps the board's shape: the tiles above the largest size that is missing
 * are halved, as often as needed. So 16384, 8192, 1024 may be seen as 4096, 2048, 1024.
 */
function scaleDown(grid: Grid, top: number, to: number): Uint8Array {
  const scale = new Uint8Array(RANKS)
  let halvings = top - to
  for (let rank = Math.min(RANKS - 1, top + 4); rank > 0; rank--) {
    if (halvings > 0 && rank < top && !grid.includes(rank)) halvings--
    scale[rank] = Math.min(TOP_KNOWN_RANK, rank < LEAST_GAP_RANK ? rank : Math.max(LEAST_GAP_RANK, rank - halvings))
  }
  return scale
}

/**
 * A large board is seen twice. With 8192 on top it is closest to the truth, and with 4096 the network has had far more
 * practice. The mean of the two plays much better than either.
 */
export function findScales(grid: Grid, top: number): Scales {
  if (top < TOP_KNOWN_RANK) return UNSCALED
  return [scaleDown(grid, top, TOP_KNOWN_RANK), scaleDown(grid, top, TOP_KNOWN_RANK - 1)]
}

/** Halves a tile just above the known ones, which only two of the largest known can make. */
export function capWord(word: number): number {
  return (word - ((word >>> 1) & (word >>> 2) & (word >>> 3) & 0x11111111)) | 0
}

/**
 * Seen from a corner, the cells are named
 *
 *     a b c d
 *     e f g h
 *     i j k
 *
 * and the tuples are abcde, efghi, abcef, efgij and bfgjk.
 */
export class LifespanNetwork {
  readonly weights: Float32Array
  /** Where the weights of the last board are, for training. */
  readonly places = new Int32Array(LOOKUPS)

  constructor(weights: Float32Array = new Float32Array(TUPLES * TABLE)) {
    this.weights = weights
  }

  /** The lifespan of a board that has slid and awaits its new tile. */
  evaluate(grid: Grid, scales: Scales): number {
    let sum = 0
    for (const scale of scales) {
      let upper = 0
      let lower = 0
      for (let cell = 0; cell < 8; cell++) {
        upper |= scale[grid[cell]!]! << (4 * cell)
        lower |= scale[grid[cell + 8]!]! << (4 * cell)
      }
      sum += fromLogOdds(this.logOdds(upper, lower))
    }
    return sum / scales.length
  }

  /** The log-odds for a packed board that has slid and awaits its new tile. */
  logOdds(upper: number, lower: number): number {
    const { places, weights } = this
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    for (let at = 0; at < LOOKUPS; at += 2 * TUPLES) {
      let near = at < 20 ? upper : left
      let far = at < 20 ? lower : right
      if (at === 10 || at === 30) {
        near = mirrored(near)
        far = mirrored(far)
      }
      this.locate(at, near, far)
      this.locate(at + TUPLES, (far >>> 16) | (far << 16), near >>> 16)
    }
    let sum = 0
    for (let i = 0; i < LOOKUPS; i += 4) {
      sum += weights[places[i]!]! + weights[places[i + 1]!]! + (weights[places[i + 2]!]! + weights[places[i + 3]!]!)
    }
    return sum
  }

  /** `near` holds the two rows at the corner, and `third` the next in its low bits. */
  private locate(at: number, near: number, third: number): void {
    const { places } = this
    places[at] = near & 0xfffff
    places[at + 1] = TABLE | (near >>> 16) | ((third & 15) << 16)
    places[at + 2] = (2 * TABLE) | (near & 0xfff) | ((near >>> 4) & 0xff000)
    places[at + 3] = (3 * TABLE) | ((near >>> 16) & 0xfff) | ((third & 0xff) << 12)
    places[at + 4] = (4 * TABLE) | ((near >>> 4) & 15) | ((near >>> 16) & 0xff0) | ((third & 0xff0) << 8)
  }
}
