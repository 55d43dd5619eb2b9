// Four blocks that move as one: the falling piece, its ghost, a hint's outline or a preview.

import { type Facing, type Piece, pieceOffsets, type PieceType } from '../../../../shared/engine'
import { el, times } from '../../../platform/dom'

const cells = (x: number, y: number): string => `translate(${x * 100}%, ${-y * 100}%)`

export class PieceView {
  readonly element: HTMLElement
  readonly #blocks = times(4, () => el('i', { class: 'block' }))
  #form = ''
  #place = ''

  constructor(kind: string) {
    this.element = el('div', { class: `piece ${kind}`, hidden: '' }, ...this.#blocks)
  }

  show(piece: Piece | null): void {
    if (this.element.hidden !== !piece) this.element.hidden = !piece
    if (!piece) return
    this.#arrangeBlocks(piece.shape, piece.facing)
    const place = cells(piece.x, piece.y)
    if (place !== this.#place) this.element.style.transform = this.#place = place
  }

  /** Centres a piece on the element's own cell, as in a preview. */
  showCentred(shape: PieceType | null | undefined): void {
    if (!shape) return this.show(null)
    const middle = (axis: 0 | 1): number => {
      const along = pieceOffsets(shape, 0).map((offset) => offset[axis])
      return (Math.min(...along) + Math.max(...along)) / 2
    }
    this.show({ shape, facing: 0, x: -middle(0), y: -middle(1) })
  }

  #arrangeBlocks(shape: PieceType, facing: Facing): void {
    if (this.#form === shape + facing) return
    this.#form = shape + facing
    pieceOffsets(shape, facing).forEach(([x, y], index) => {
      const block = this.#blocks[index]!
      block.dataset['shape'] = shape
      block.style.transform = cells(x, y)
    })
  }
}
