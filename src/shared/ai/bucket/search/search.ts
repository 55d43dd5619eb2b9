// The beam search through the previews and hold. Hints, autoplay, reviews, puzzles and the Versus computer all use
// it. Its budget is the beam's width and not time, so the same question always gets the same answer.

import { mean } from '../../../base/sums'
import {
  attackForClear,
  GARBAGE_CAP,
  levelAt,
  PIECE_TYPES,
  type PieceType,
  type Placement,
  scoreClear,
  scorePlainClear,
  spawnPosition,
  type Spin,
  TICK,
  timePerRow,
  VISIBLE_HEIGHT,
} from '../../../engine'
import {
  type Bitboard,
  countBits,
  emptyBitboard,
  forEachPlacement,
  GARBAGE_ROWS,
  lockInto,
  type MoveOptions,
  overlaps,
  pieceMask,
  type PieceMask,
  stackHeight,
} from '../../../engine/placements'
import { viewPace } from '../routes'
import type { BucketView } from '../view'
import { Beam, makeRoot, type SearchNode } from './beam'
import { dangerAt, evaluateBoard } from './evaluate'
import type { Weights } from './weights'

export const BEAM_WIDTH = 12
/** A search that begins with only one placement needs a narrower beam. */
const SINGLE_MOVE_WIDTH = 5
const MOST_PREVIEWS = 6
/** The fall, in rows a key, at which a piece is on the stack before it can get to a wall. */
const SLIDING_FALL = 4
/** Below this fall, in rows a key, the look-ahead takes no notice of gravity. */
const SLOW_FALL = 0.1
/** The end of the game outweighs any board. It counts once for each piece by which a win or a loss comes sooner. */
const ENDING = 10_000
/** The share of `urgency` that is left after each piece. */
const URGENCY_KEPT = 0.85

export interface SearchOptions {
  readonly width?: number
  /** How many pieces to play after the first. By default it is every preview. */
  readonly depth?: number
  /** Whether those pieces may be held. By default the rules decide. */
  readonly hold?: boolean
  /** Whether those pieces may be tucked and spun. By default they may if the weights value a T-spin slot. */
  readonly tucks?: boolean
  /** Added to the value of each first placement, for a player who misjudges. */
  readonly noise?: () => number
  /** The extra value of each row of attack that reaches the opponent at once. */
  readonly urgency?: number
  /** Placements to follow the first one. They stay in the search however bad they look half-way. */
  readonly plan?: readonly Placement[]
}

export interface SearchResult {
  readonly placement: Placement
  readonly value: number
  /** The best value after each piece, from the first to the last. */
  readonly values: readonly number[]
  /** The value after each piece of the plan, for as long as it lasts and stays alive. */
  readonly planValues: readonly number[]
  /** The first placements that stayed in the beam longest, the best first. */
  readonly ranking: readonly Placement[]
}

/** What a node has in hand once it has chosen which piece to play. */
type HoldState = Pick<SearchNode, 'first' | 'held' | 'taken'>

const scratch = emptyBitboard()

/** Whether the stack is in the way of the next piece, or of any piece if the next is not known. */
function blocksSpawn(board: Bitboard, risen: number, next: PieceType | undefined): boolean {
  const spawns = (next ? [next] : PIECE_TYPES).map(spawnPosition)
  return spawns.some((piece) => overlaps(board, pieceMask(piece), piece.x, piece.y - risen))
}

class Search {
  readonly #view: BucketView
  readonly #weights: Weights
  readonly #options: SearchOptions
  readonly #slide: number
  #urgency: number
  /** The position that the plan has reached. */
  planned: SearchNode | undefined
  beam: Beam

  constructor(view: BucketView, weights: Weights, options: SearchOptions) {
    this.#view = view
    this.#weights = weights
    this.#options = options
    this.#urgency = options.urgency ?? 0
    this.beam = new Beam(options.width ?? BEAM_WIDTH)
    // A stack outlives the level that it was built at, so it is shaped for the next one.
    const fall = (viewPace(view).press * TICK) / this.#timePerRow(view.lines + 10)
    this.#slide = fall < 1 ? 0 : Math.min(1, fall / SLIDING_FALL)
  }

  #timePerRow(lines: number): number {
    const { rules } = this.#view
    return timePerRow(rules.gravity, levelAt(rules, lines))
  }

  /** Offers the beam the position in which a piece locks at x and y, unless that loses the game. */
  #lock(from: SearchNode, hand: HoldState, mask: PieceMask, x: number, y: number, spin: Spin, isPlanned = false): void {
    const weights = this.#weights
    const { rules, queue } = this.#view
    const cleared = lockInto(scratch, from.board, mask, x, y)
    const height = stackHeight(scratch)
    let { reward, toDo, difficult, lines, waiting, risen } = from
    let combo = 0
    if (from.first === null) reward += this.#options.noise?.() ?? 0
    reward += weights.landing * (y + (mask.low + mask.high) / 2)
    if (mask.shape === 'T' && (spin === 'none' || cleared === 0)) reward += weights.wastedT
    if (cleared === 0) {
      const rising = Math.min(waiting, GARBAGE_CAP)
      risen += rising
      waiting -= rising
    } else {
      const count = countBits(cleared)
      const garbage = countBits(cleared & from.board[GARBAGE_ROWS]!)
      // Rows that were typed in full can make more lines than the score tables know.
      const paid = Math.min(count, spin === 'none' ? 4 : spin === 'full' ? 3 : 2)
      const emptied = height + risen === 0
      const award = rules.bonuses ? scoreClear({ lines: paid, spin, emptied }, from, 1) : scorePlainClear(paid, 1)
      const attack = rules.bonuses ? attackForClear(award) : 0
      reward += weights.point * award.points + weights.line * count + weights.garbageLine * garbage
      reward += weights.attack * attack + this.#urgency * Math.max(0, attack - waiting)
      waiting = Math.max(0, waiting - attack)
      toDo -= rules.goal?.of === 'garbage' ? garbage : count
      lines += count
      combo = award.combo
      difficult = award.difficult
    }
    let value = reward + ENDING
    if (toDo > 0) {
      if (y + mask.low + from.risen >= VISIBLE_HEIGHT) return
      if (height + risen > VISIBLE_HEIGHT && blocksSpawn(scratch, risen, queue[hand.taken])) return
      // The evaluation charges for the height as it is. This adds what the garbage will make of it.
      const threat = dangerAt(height + risen + waiting) - dangerAt(height)
      value = reward + evaluateBoard(scratch, weights, this.#slide) + weights.danger * threat
      if (difficult) value += weights.backToBack
    }
    const isAdmitted = this.beam.admits(value)
    if (!isAdmitted && !isPlanned) return
    const { first, held, taken } = hand
    const board = scratch.slice()
    const node = { first, held, taken, board, lines, toDo, waiting, risen, combo, difficult, reward, value }
    if (isAdmitted) this.beam.add(node)
    if (isPlanned) this.planned = node
  }

  /** Plays a given placement, where `current` is the piece in play. */
  place(from: SearchNode, current: PieceType, placement: Placement, isPlanned: boolean): void {
    const { hold, piece, spin } = placement
    const taken = from.taken + (from.first ? 1 : 0) + (hold && !from.held ? 1 : 0)
    const hand = { first: from.first ?? placement, held: hold ? current : from.held, taken }
    this.#lock(from, hand, pieceMask(piece), piece.x, piece.y, spin, isPlanned)
  }

  #moveOptions({ lines }: SearchNode): MoveOptions {
    const { kicks, bonuses } = this.#view.rules
    const gravity = { timePerRow: this.#timePerRow(lines), pace: viewPace(this.#view) }
    return {
      kicks,
      spins: bonuses,
      halfTurns: false,
      holdsKeys: false,
      softDrop: (this.#options.tucks ?? this.#weights.slotLine > 0) ? 'once' : 'never',
      gravity: (gravity.pace.press * TICK) / gravity.timePerRow < SLOW_FALL ? null : gravity,
    }
  }

  /** Plays one more piece in every node: the next one, and the one that hold would bring. */
  deepen(depth: number): void {
    const { queue, rules } = this.#view
    const { nodes } = this.beam
    this.beam = new Beam(this.#options.width ?? BEAM_WIDTH)
    this.#urgency *= URGENCY_KEPT
    const [planned, step] = [this.planned, this.#options.plan?.[depth]]
    this.planned = undefined
    if (planned && step) this.place(planned, queue[planned.taken]!, step, true)
    for (const from of planned && !nodes.includes(planned) ? [...nodes, planned] : nodes) {
      const options = this.#moveOptions(from)
      const play = (shape: PieceType | undefined, held: PieceType | null, taken: number): void => {
        if (!shape) return
        const hand = { first: from.first, held, taken: from.taken + taken }
        forEachPlacement(from.board, shape, options, (mask, x, y, spin) => this.#lock(from, hand, mask, x, y, spin))
      }
      const next = queue[from.taken]
      play(next, from.held, 1)
      if ((this.#options.hold ?? rules.hold) && from.held !== next)
        play(from.held ?? queue[from.taken + 1], next ?? null, from.held ? 1 : 2)
    }
  }
}

/** The best of some placements of the piece in play. There must be at least one. */
export function searchBest(
  view: BucketView,
  placements: readonly Placement[],
  weights: Weights,
  options: SearchOptions = {},
): SearchResult {
  const search = new Search(view, weights, options)
  const root = makeRoot(view)
  for (const first of placements) search.place(root, view.piece!.shape, first, options.plan !== undefined)
  const depth = options.depth ?? Math.min(view.queue.length, MOST_PREVIEWS)
  const values: number[] = []
  const planValues: number[] = []
  let ranking = placements.slice(0, 1)
  for (let toCome = depth; ; toCome--) {
    const { nodes } = search.beam
    const [best] = nodes
    ranking = [...new Set([...nodes.map(({ first }) => first!), ...(toCome < depth || !best ? ranking : [])])]
    if (best) values.push(best.value)
    if (search.planned) planValues.push(search.planned.value)
    if (!best || toCome === 0 || best.toDo <= 0) {
      const value = best ? best.value + ENDING * toCome : -ENDING * (toCome + 1)
      while (values.length <= depth) values.push(value)
      return { placement: ranking[0]!, value, values, planValues, ranking }
    }
    search.deepen(depth - toCome)
  }
}

/**
 * The value of one placement. A value at one depth swings with whether a clear falls just inside it, so the depths
 * from two previews on are averaged. That mean is blended with the value before any look-ahead, which gets
 * `immediateShare` of the weight.
 */
export function steadyValue(
  view: BucketView,
  placement: Placement,
  weights: Weights,
  { immediateShare, width = SINGLE_MOVE_WIDTH }: { immediateShare: number; width?: number },
): number {
  const { values } = searchBest(view, [placement], weights, { width })
  return immediateShare * values[0]! + (1 - immediateShare) * mean(values.slice(Math.min(2, values.length - 1)))
}
