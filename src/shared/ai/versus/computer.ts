// The computer at the keys. It looks at each new piece, asks for a plan, and presses the plan's keys one by one at its
// level's pace. The thinking is passed in, so that the page can have it done elsewhere; this file loads no search.

import {
  type BucketInput,
  type BucketState,
  type Rng,
  createRng,
  fits,
  INPUT,
  inputFor,
  seedRandom,
  shifted,
  type Side,
  TICK,
  TICKS_PER_SECOND,
  timePerRow,
  type VersusInput,
  type VersusState,
} from '../../engine'
import { HELD_KEYS, isHeldKey, type Key } from '../../engine/placements/options'
import { type VersusView, versusView } from './view'

/** May answer at once or later. The computer waits, while its piece falls. */
export type Think = (view: VersusView, seed: number, answer: (keys: readonly Key[]) => void) => void

/** The rows that a soft drop falls in a tick. A key held to the side moves the piece one column a tick. */
const SOFT_DROP_ROWS = 4

/** The ticks from one press to the next: a fast player's flurry, and a learner's hunt for the key. */
export const QUICKEST_GAP = 3
const SLOWEST_GAP = 20
/** Looking at a new piece takes as long as this many presses. */
const LOOKING = 2
/** How far, in pieces, it will hurry or linger to get back to its pace. */
const MOST_DRIFT = 3

/** The work on one piece. */
interface Job {
  readonly id: string
  readonly seenAt: number
  keys: Key[] | undefined
  gap: number
  nextKeyAt: number
  held: keyof typeof HELD_KEYS | undefined
}

export class Computer {
  readonly #side: Side
  readonly #ticksPerPiece: number
  readonly #think: Think
  readonly #rng: Rng
  #job: Job | undefined
  /** The tick on which its pace would have it drop the piece. */
  #dropAt = 0

  constructor(side: Side, piecesPerSecond: number, seed: number, think: Think) {
    this.#side = side
    this.#ticksPerPiece = TICKS_PER_SECOND / piecesPerSecond
    this.#think = think
    this.#rng = createRng(seedRandom(seed))
  }

  /** The inputs to make on this tick. Call it once a tick, or at least on `nextInputAt` and when its piece changes. */
  inputsAt(match: VersusState): VersusInput[] {
    const { bucket } = match.sides[this.#side]
    if (match.stage !== 'playing' || !bucket.piece) return []
    const id = `${match.rounds.length} ${bucket.pieces}`
    const job = this.#job?.id === id ? this.#job : this.#startJob(id, match)
    return this.#pressKeys(job, bucket).map((input) => inputFor(this.#side, input))
  }

  /** The first tick of the round on which it may press another key for this piece. */
  get nextInputAt(): number {
    const job = this.#job
    if (!job?.keys || job.held) return 0
    return job.keys.length > 0 ? job.nextKeyAt : Math.max(job.nextKeyAt, Math.ceil(this.#dropAt))
  }

  #startJob(id: string, match: VersusState): Job {
    const { ticks, field, piece, rules } = match.sides[this.#side].bucket
    const drift = this.#dropAt - ticks
    const uneven = 0.7 + this.#rng.below(61) / 100
    const carried = this.#job && Math.abs(drift) <= MOST_DRIFT * this.#ticksPerPiece && ticks > 1 ? drift : 0
    this.#dropAt = ticks + carried + this.#ticksPerPiece * uneven
    // Like a person, it hurries when the piece is about to reach the stack.
    const room = ((piece!.y - field.length) * timePerRow(rules.gravity, rules.startLevel)) / TICK
    const time = Math.min(this.#dropAt - ticks, room)
    const job: Job = { id, seenAt: ticks, keys: undefined, gap: 0, nextKeyAt: 0, held: undefined }
    this.#job = job
    this.#think(versusView(match, this.#side), this.#rng.below(2 ** 32), (keys) => {
      // The hard drop waits for its own moment.
      job.keys = keys.filter((key) => key !== 'drop')
      job.gap = Math.max(QUICKEST_GAP, Math.min(SLOWEST_GAP, Math.floor(time / (LOOKING + job.keys.length + 1))))
      job.nextKeyAt = ticks + LOOKING * job.gap - 1
    })
    return job
  }

  #pressKeys(job: Job, { field, piece, ticks }: BucketState): BucketInput[] {
    if (job.held) {
      const { repeat, dx, dy } = HELD_KEYS[job.held]
      const stepsPerTick = dy === 0 ? 1 : SOFT_DROP_ROWS
      const repeats: BucketInput[] = []
      const isFree = (steps: number): boolean => fits(field, shifted(piece!, dx * steps, dy * steps))
      while (repeats.length < stepsPerTick && isFree(repeats.length + 1)) repeats.push(repeat)
      if (repeats.length > 0) return repeats
      job.held = undefined
    }
    if (!job.keys || ticks < job.nextKeyAt) return []
    const key = job.keys.shift()
    if (!key) return ticks >= this.#dropAt ? [INPUT.drop] : []
    job.held = isHeldKey(key) ? key : undefined
    job.nextKeyAt = ticks + job.gap
    return [isHeldKey(key) ? HELD_KEYS[key].tap : INPUT[key]]
  }
}
