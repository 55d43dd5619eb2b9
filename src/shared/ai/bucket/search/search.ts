// The look-ahead: a beam search through the previewed shapes and hold. Its budget is the beam's width, not time,
// so the same view always gets the same answer.

import {
  levelAt,
  type PieceType,
  type Placement,
  scoreClear,
  scorePlainClear,
  type Spin,
  TICK,
  timePerRow,
  VISIBLE_HEIGHT,
} from '../../../engine'
import {
  countBits,
  emptyBitboard,
  GARBAGE_ROWS,
  lockInto,
  type PieceMask,
  pieceMask,
  toBitboard,
} from '../../../engine/placements/bitboard'
import { blocksEntry, forEachDrop } from '../drops'
import { paceOf } from '../rehearsal'
import type { BucketView } from '../view'
import { Beam, type Future } from './beam'
import { evaluateBoard } from './evaluate'
import type { Weights } from './weights'

export const BEAM_WIDTH = 12
const MOST_PREVIEWS = 6
/** The fall, in rows an input, from which a shape is on the stack before it can get to a wall. */
const SLIDING_FALL = 4
/** Ending the game outweighs any stack: once for each shape by which a win is sooner, or a loss. */
const ENDING = 10_000

export interface Choice {
  readonly placement: Placement
  readonly value: number
}

/** What a future has in hand once it has chosen which shape to play. */
type Hand = Pick<Future, 'first' | 'held' | 'taken'>

const scratch = emptyBitboard()

class Search {
  readonly #view: BucketView
  readonly #style: Weights
  readonly #haste: number
  beam: Beam

  constructor(view: BucketView, style: Weights, width: number) {
    this.beam = new Beam(width)
    this.#view = view
    this.#style = style
    // A stack outlives the level it was built at, so it is shaped for the next one.
    const fall = this.#fallAt(view.lines + 10)
    this.#haste = fall < 1 ? 0 : Math.min(1, fall / SLIDING_FALL)
  }

  #fallAt(lines: number): number {
    const { rules } = this.#view
    return (paceOf(this.#view).press * TICK) / timePerRow(rules.gravity, levelAt(rules, lines))
  }

  /** Offers the beam the future in which `form` locks at x and y, unless that loses the game. */
  lock(from: Future, hand: Hand, form: PieceMask, x: number, y: number, spin: Spin): void {
    const style = this.#style
    const { rules, queue } = this.#view
    const cleared = lockInto(scratch, from.stack, form, x, y)
    let { earned, toDo, difficult, lines } = from
    let combo = 0
    earned += style.landing * (y + (form.low + form.high) / 2)
    if (form.shape === 'T' && (spin === 'none' || cleared === 0)) earned += style.spentT
    if (cleared !== 0) {
      const count = countBits(cleared)
      const garbage = countBits(cleared & from.stack[GARBAGE_ROWS]!)
      const emptied = scratch.every((column) => column === 0)
      // Rows that were typed in full can make more lines than the score tables know.
      const paid = Math.min(count, spin === 'none' ? 4 : spin === 'full' ? 3 : 2)
      const award = rules.bonuses ? scoreClear({ lines: paid, spin, emptied }, from, 1) : scorePlainClear(paid, 1)
      earned += style.point * award.points + style.line * count + style.garbageLine * garbage
      toDo -= rules.goal?.of === 'garbage' ? garbage : count
      lines += count
      combo = award.combo
      difficult = award.difficult
    }
    if (toDo > 0 && (y + form.low >= VISIBLE_HEIGHT || blocksEntry(scratch, queue[hand.taken]))) return
    const value =
      earned + (toDo > 0 ? evaluateBoard(scratch, style, this.#haste) + (difficult ? style.backToBack : 0) : ENDING)
    if (!this.beam.admits(value)) return
    const { first, held, taken } = hand
    this.beam.add({ first, held, taken, stack: scratch.slice(), lines, toDo, combo, difficult, earned, value })
  }

  /** Plays the next shape, and the one that hold would bring, in every way. */
  expand(from: Future): void {
    const { queue, rules } = this.#view
    const fall = this.#fallAt(from.lines)
    const play = (shape: PieceType | undefined, held: PieceType | null, taken: number): void => {
      const hand = { first: from.first, held, taken: from.taken + taken }
      if (shape) forEachDrop(from.stack, shape, fall, (form, x, y, spin) => this.lock(from, hand, form, x, y, spin))
    }
    const next = queue[from.taken]
    play(next, from.held, 1)
    if (!rules.hold || from.held === next) return
    if (from.held) play(from.held, next ?? null, 1)
    else play(queue[from.taken + 1], next ?? null, 2)
  }
}

function presentOf({ rules, field, held, lines, combo, difficult, toDo }: BucketView): Future {
  const left = toDo !== null && toDo > 0 && !rules.playsOn && rules.goal?.of !== 'ticks' ? toDo : Infinity
  return {
    first: null,
    held,
    taken: 0,
    stack: toBitboard(field),
    lines,
    toDo: left,
    combo,
    difficult,
    earned: 0,
    value: 0,
  }
}

/** The best of some placements of the shape in play. There must be at least one. */
export function choose(view: BucketView, placements: readonly Placement[], style: Weights, width = BEAM_WIDTH): Choice {
  const search = new Search(view, style, width)
  const present = presentOf(view)
  for (const first of placements) {
    const { hold, piece, spin } = first
    const hand = { first, held: hold ? view.piece!.shape : view.held, taken: hold && !view.held ? 1 : 0 }
    search.lock(present, hand, pieceMask(piece), piece.x, piece.y, spin)
  }
  let placement = placements[0]!
  for (let toCome = Math.min(view.queue.length, MOST_PREVIEWS); ; toCome--) {
    const { futures } = search.beam
    const best = futures[0]
    if (!best) return { placement, value: -ENDING * (toCome + 1) }
    placement = best.first!
    if (toCome === 0 || best.toDo <= 0) return { placement, value: best.value + ENDING * toCome }
    search.beam = new Beam(width)
    for (const future of futures) search.expand(future)
  }
}
