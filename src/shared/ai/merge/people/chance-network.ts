// A level's chance network, for a packed board that faces home. Every row, column and square of four cells looks up one
// weight, and one more tells how far the game has come. It has no symmetries, because a person's play has none.

import type { Grid } from '../board/grid'
import { lowerTransposed, measureBoard, ROWS, upperTransposed, packWord } from '../board/packed'
import { decodeWeights, encodeWeights, listPlaces } from '../search/weights'

/** The largest tile that the networks know: 1024 in a game of 1024. */
const TOP_RANK = 11
export const PATTERN_TUPLES = 17
/** Progress is the largest rank, and the sum of the tiles in sixteenths of that tile, up to four times it. */
const PROGRESS_WEIGHTS = 16 * 64

function storedPlaces(): Int32Array {
  const tuples = listPlaces(PATTERN_TUPLES, 4, TOP_RANK + 1)
  const places = new Int32Array(tuples.length + PROGRESS_WEIGHTS)
  places.set(tuples)
  for (let i = 0; i < PROGRESS_WEIGHTS; i++) places[tuples.length + i] = PATTERN_TUPLES * ROWS + i
  return places
}

export class ChanceNetwork {
  readonly weights = new Float32Array(PATTERN_TUPLES * ROWS + PROGRESS_WEIGHTS)

  static read(bytes: ArrayBuffer): ChanceNetwork {
    const network = new ChanceNetwork()
    decodeWeights(bytes, network.weights, storedPlaces())
    return network
  }

  write(): ArrayBuffer {
    return encodeWeights(this.weights, storedPlaces())
  }

  evaluateGrid(grid: Grid): number {
    return this.evaluate(packWord(grid, 0), packWord(grid, 8))
  }

  evaluate(upper: number, lower: number): number {
    const { weights } = this
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    const middle = (upper >>> 16) | (lower << 16)
    return (
      weights[upper & 0xffff]! +
      weights[ROWS + (upper >>> 16)]! +
      weights[2 * ROWS + (lower & 0xffff)]! +
      weights[3 * ROWS + (lower >>> 16)]! +
      weights[4 * ROWS + (left & 0xffff)]! +
      weights[5 * ROWS + (left >>> 16)]! +
      weights[6 * ROWS + (right & 0xffff)]! +
      weights[7 * ROWS + (right >>> 16)]! +
      weights[8 * ROWS + cornerSquare(upper)]! +
      weights[9 * ROWS + cornerSquare(upper >> 4)]! +
      weights[10 * ROWS + cornerSquare(upper >> 8)]! +
      weights[11 * ROWS + cornerSquare(middle)]! +
      weights[12 * ROWS + cornerSquare(middle >> 4)]! +
      weights[13 * ROWS + cornerSquare(middle >> 8)]! +
      weights[14 * ROWS + cornerSquare(lower)]! +
      weights[15 * ROWS + cornerSquare(lower >> 4)]! +
      weights[16 * ROWS + cornerSquare(lower >> 8)]! +
      weights[17 * ROWS + progressIndex(upper, lower)]!
    )
  }

  /** Changes the board's value by `change`, shared among its weights. */
  nudge(upper: number, lower: number, change: number): void {
    const { weights } = this
    const step = change / (PATTERN_TUPLES + 1)
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    const middle = (upper >>> 16) | (lower << 16)
    for (let second = 0; second < 2; second++) {
      weights[second * ROWS + ((upper >>> (16 * second)) & 0xffff)]! += step
      weights[(2 + second) * ROWS + ((lower >>> (16 * second)) & 0xffff)]! += step
      weights[(4 + second) * ROWS + ((left >>> (16 * second)) & 0xffff)]! += step
      weights[(6 + second) * ROWS + ((right >>> (16 * second)) & 0xffff)]! += step
    }
    for (let column = 0; column < 3; column++) {
      weights[(8 + column) * ROWS + cornerSquare(upper >> (4 * column))]! += step
      weights[(11 + column) * ROWS + cornerSquare(middle >> (4 * column))]! += step
      weights[(14 + column) * ROWS + cornerSquare(lower >> (4 * column))]! += step
    }
    weights[17 * ROWS + progressIndex(upper, lower)]! += step
  }
}

/** The first two cells of both rows of a word. */
function cornerSquare(word: number): number {
  return (word & 0xff) | ((word >> 8) & 0xff00)
}

function progressIndex(upper: number, lower: number): number {
  const measure = measureBoard(upper, lower)
  const top = Math.min(measure & 15, TOP_RANK)
  return 64 * top + Math.min(63, ((measure >> 4) << 5) >> top)
}
