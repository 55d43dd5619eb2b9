// While a pattern network learns, every two neighbouring cells have a weight too. These few are met all the time, so a
// row that is rare is still valued by its parts. Afterwards they are added into the rows and columns that hold them.

import { lowerTransposed, ROWS, upperTransposed } from '../../src/shared/ai/merge/board/packed'
import type { ChanceNetwork } from '../../src/shared/ai/merge/people/chance-network'

const LINES = 8
const PAIRS = 3 * LINES

export class Pairs {
  private readonly weights = new Float32Array(PAIRS * 256)

  evaluate(upper: number, lower: number): number {
    return this.visit(upper, lower, 0)
  }

  nudge(upper: number, lower: number, change: number): void {
    this.visit(upper, lower, change / PAIRS)
  }

  /** The network's first tuples are its rows and then its columns. */
  addInto({ weights }: ChanceNetwork): void {
    for (let line = 0; line < LINES; line++) {
      for (let row = 0; row < ROWS; row++) weights[line * ROWS + row]! += this.visitLine(line, row, 0)
    }
  }

  private visit(upper: number, lower: number, step: number): number {
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    let sum = this.visitLine(0, upper, step) + this.visitLine(1, upper >> 16, step)
    sum += this.visitLine(2, lower, step) + this.visitLine(3, lower >> 16, step)
    sum += this.visitLine(4, left, step) + this.visitLine(5, left >> 16, step)
    return sum + this.visitLine(6, right, step) + this.visitLine(7, right >> 16, step)
  }

  private visitLine(line: number, row: number, step: number): number {
    const { weights } = this
    const first = 768 * line + (row & 255)
    const second = 768 * line + 256 + ((row >> 4) & 255)
    const third = 768 * line + 512 + ((row >> 8) & 255)
    if (step !== 0) {
      weights[first]! += step
      weights[second]! += step
      weights[third]! += step
    }
    return weights[first]! + weights[second]! + weights[third]!
  }
}
