// The computer's look-ahead: the coach's beam search, paid in rows sent instead of points, and with an eye on the rows
// that are about to rise. Its budget is a number of futures, so one view and one seed always get one answer.

import {
  scoreClear,
  createRng,
  GARBAGE_CAP,
  attackForClear,
  seedRandom,
  type PieceType,
  type Spin,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../engine'
import { Beam, type Future } from '../bucket/search/beam'
import { forEachDrop } from '../bucket/drops'
import {
  emptyBitboard,
  countBits,
  type PieceMask,
  pieceMask,
  GARBAGE_ROWS,
  columnHeight,
  lockInto,
  type Bitboard,
  toBitboard,
} from '../../engine/placements/bitboard'
import { evaluateBoard } from '../bucket/search/evaluate'
import type { Skill } from './levels'
import { type Plan, plansFor } from './plans'
import { type Taste, tasteOf } from './tastes'
import type { VersusView } from './view'

interface Fight extends Future {
  /** The rows still on the meter, and those that have risen. Their holes are unknown, so they count only as height. */
  readonly waiting: number
  readonly risen: number
}

type Hand = Pick<Future, 'first' | 'held' | 'taken'>

/** The height from which a style charges for danger. */
const SAFE_HEIGHT = VISIBLE_HEIGHT / 2
/** Each row by which the rival stands higher than this adds a share to the price of what gets through to them. */
const SHAKY_HEIGHT = 8
const URGENCY_A_ROW = 0.06
/** What is left of that after each shape's delay. */
const URGENCY_KEPT = 0.85

const scratch = emptyBitboard()

function topOf(stack: Bitboard): number {
  let rows = 0
  for (let x = 0; x < WIDTH; x++) rows |= stack[x]!
  return columnHeight(rows)
}

function dangerAt(height: number): number {
  const excess = Math.max(0, height - SAFE_HEIGHT)
  return excess * excess
}

class Search {
  readonly #view: VersusView
  readonly #skill: Skill
  readonly #taste: Taste
  /** What a row that gets through is worth beyond its price. A high rival makes it more, and each shape's delay less. */
  #urgency: number
  beam: Beam

  constructor(view: VersusView, skill: Skill) {
    this.#view = view
    this.#skill = skill
    this.#taste = tasteOf(skill)
    this.#urgency = skill.watches
      ? this.#taste.attack * URGENCY_A_ROW * Math.max(0, view.rivalHeight - SHAKY_HEIGHT)
      : 0
    this.beam = new Beam(skill.futures)
  }

  /** Offers the beam the future in which `form` locks at x and y, unless that loses the round. */
  lock(from: Fight, hand: Hand, form: PieceMask, x: number, y: number, spin: Spin, bias = 0): void {
    const taste = this.#taste
    const cleared = lockInto(scratch, from.stack, form, x, y)
    let { earned, difficult, waiting, risen } = from
    let combo = 0
    earned += bias + taste.landing * (y + (form.low + form.high) / 2)
    if (form.shape === 'T' && (spin === 'none' || cleared === 0)) earned += taste.spentT
    if (cleared === 0) {
      const rows = Math.min(waiting, GARBAGE_CAP)
      risen += rows
      waiting -= rows
    } else {
      const lines = countBits(cleared)
      const award = scoreClear({ lines, spin, emptied: risen === 0 && topOf(scratch) === 0 }, from, 1)
      const rows = attackForClear(award)
      const garbage = countBits(cleared & from.stack[GARBAGE_ROWS]!)
      earned += taste.attack * rows + this.#urgency * Math.max(0, rows - waiting)
      earned += taste.line * lines + taste.garbageLine * garbage
      waiting = Math.max(0, waiting - rows)
      combo = award.combo
      difficult = award.difficult
    }
    const top = topOf(scratch)
    if (top + risen > VISIBLE_HEIGHT) {
      const entry = columnHeight(scratch[3]! | scratch[4]! | scratch[5]! | scratch[6]!)
      if (entry + risen > VISIBLE_HEIGHT || y + form.low + from.risen >= VISIBLE_HEIGHT) return
    }
    // The style has charged for the height as it stands. This adds what the rows to come will make of it.
    const threat = dangerAt(top + risen + waiting) - dangerAt(top)
    const value = earned + evaluateBoard(scratch, taste, 0) + taste.danger * threat + (difficult ? taste.backToBack : 0)
    if (!this.beam.admits(value)) return
    const { first, held, taken } = hand
    const stack = scratch.slice()
    const fight: Fight = {
      first,
      held,
      taken,
      stack,
      lines: 0,
      toDo: Infinity,
      combo,
      difficult,
      earned,
      value,
      waiting,
      risen,
    }
    this.beam.add(fight)
  }

  #play(from: Fight, shape: PieceType | undefined, held: PieceType | null, taken: number): void {
    if (!shape) return
    const hand = { first: from.first, held, taken: from.taken + taken }
    forEachDrop(from.stack, shape, 0, (form, x, y, spin) => {
      if (this.#skill.spins || spin === 'none') this.lock(from, hand, form, x, y, spin)
    })
  }

  /** Plays one shape further in every future: the next, or the one that hold would bring. */
  deepen(): void {
    const { queue } = this.#view.bucket
    const { holds, futures } = this.#skill
    const fights = this.beam.futures as Fight[]
    this.beam = new Beam(futures)
    this.#urgency *= URGENCY_KEPT
    for (const from of fights) {
      const next = queue[from.taken]
      this.#play(from, next, from.held, 1)
      if (holds && from.held !== next)
        this.#play(from, from.held ?? queue[from.taken + 1], next ?? null, from.held ? 1 : 2)
    }
  }
}

/** Null once the bucket has topped out. `seed` decides how the places are misjudged. */
export function choosePlan(view: VersusView, skill: Skill, seed: number): Plan | null {
  const { field, piece, held, combo, difficult } = view.bucket
  const plans = plansFor(view.bucket, skill)
  const search = new Search(view, skill)
  const waiting = skill.watches ? view.waiting : 0
  const present: Fight = {
    first: null,
    held,
    taken: 0,
    stack: toBitboard(field),
    lines: 0,
    toDo: Infinity,
    combo,
    difficult,
    earned: 0,
    value: 0,
    waiting,
    risen: 0,
  }
  const rng = createRng(seedRandom(seed))
  for (const { placement } of plans) {
    const { hold, piece: end, spin } = placement
    const hand = { first: placement, held: hold ? piece!.shape : held, taken: hold && !held ? 1 : 0 }
    search.lock(present, hand, pieceMask(end), end.x, end.y, spin, (skill.blur * rng.below(100)) / 100)
  }
  let best = search.beam.futures[0]
  for (let depth = 0; depth < skill.previews; depth++) {
    search.deepen()
    best = search.beam.futures[0] ?? best
  }
  return plans.find(({ placement }) => placement === best?.first) ?? plans[0] ?? null
}
