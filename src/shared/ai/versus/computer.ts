// The computer at the keys. It looks at each new shape, asks for a plan, and presses the plan's keys one by one at its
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
import type { Gesture } from './plans'
import { type VersusView, versusView } from './view'

/** May answer at once or later. The computer waits, while its shape falls. */
export type Think = (view: VersusView, seed: number, answer: (gestures: readonly Gesture[]) => void) => void

interface HeldKey {
  readonly repeat: BucketInput
  readonly dx: number
  readonly dy: number
  readonly stepsPerTick: number
}

const KEYS: Record<Gesture, { readonly press: BucketInput; readonly held?: HeldKey }> = {
  left: { press: INPUT.left },
  right: { press: INPUT.right },
  cw: { press: INPUT.cw },
  ccw: { press: INPUT.ccw },
  hold: { press: INPUT.hold },
  holdLeft: { press: INPUT.left, held: { repeat: INPUT.leftRepeat, dx: -1, dy: 0, stepsPerTick: 1 } },
  holdRight: { press: INPUT.right, held: { repeat: INPUT.rightRepeat, dx: 1, dy: 0, stepsPerTick: 1 } },
  lower: { press: INPUT.down, held: { repeat: INPUT.downRepeat, dx: 0, dy: -1, stepsPerTick: 4 } },
}

/** The ticks from one press to the next: a fast player's flurry, and a learner's hunt for the key. */
export const QUICKEST_GAP = 3
const SLOWEST_GAP = 20
/** Looking at a new shape takes as long as this many presses. */
const LOOKING = 2
/** How far, in shapes, it will hurry or linger to get back to its pace. */
const MOST_DRIFT = 3

/** The work on one shape. */
interface Job {
  readonly id: string
  readonly seenAt: number
  gestures: Gesture[] | undefined
  gap: number
  nextKeyAt: number
  held: HeldKey | undefined
}

export class Computer {
  readonly #side: Side
  readonly #ticksPerShape: number
  readonly #think: Think
  readonly #rng: Rng
  #job: Job | undefined
  /** The tick on which its pace would have it drop the shape. */
  #dropAt = 0

  constructor(side: Side, piecesPerSecond: number, seed: number, think: Think) {
    this.#side = side
    this.#ticksPerShape = TICKS_PER_SECOND / piecesPerSecond
    this.#think = think
    this.#rng = createRng(seedRandom(seed))
  }

  /** The inputs to make on this tick. Call it once a tick, or at least on `nextInputAt` and when its shape changes. */
  inputsAt(match: VersusState): VersusInput[] {
    const { bucket } = match.sides[this.#side]
    if (match.stage !== 'playing' || !bucket.piece) return []
    const id = `${match.rounds.length} ${bucket.pieces}`
    const job = this.#job?.id === id ? this.#job : this.#takeUp(id, match)
    return this.#work(job, bucket).map((input) => inputFor(this.#side, input))
  }

  /** The first tick of the round on which it may press another key for this shape. */
  get nextInputAt(): number {
    const job = this.#job
    if (!job?.gestures || job.held) return 0
    return job.gestures.length > 0 ? job.nextKeyAt : Math.max(job.nextKeyAt, Math.ceil(this.#dropAt))
  }

  #takeUp(id: string, match: VersusState): Job {
    const { ticks, field, piece, rules } = match.sides[this.#side].bucket
    const drift = this.#dropAt - ticks
    const uneven = 0.7 + this.#rng.below(61) / 100
    const carried = this.#job && Math.abs(drift) <= MOST_DRIFT * this.#ticksPerShape && ticks > 1 ? drift : 0
    this.#dropAt = ticks + carried + this.#ticksPerShape * uneven
    // Like a person, it hurries when the shape is about to reach the stack.
    const room = ((piece!.y - field.length) * timePerRow(rules.gravity, rules.startLevel)) / TICK
    const time = Math.min(this.#dropAt - ticks, room)
    const job: Job = { id, seenAt: ticks, gestures: undefined, gap: 0, nextKeyAt: 0, held: undefined }
    this.#job = job
    this.#think(versusView(match, this.#side), this.#rng.below(2 ** 32), (gestures) => {
      job.gestures = [...gestures]
      job.gap = Math.max(QUICKEST_GAP, Math.min(SLOWEST_GAP, Math.floor(time / (LOOKING + gestures.length + 1))))
      job.nextKeyAt = ticks + LOOKING * job.gap - 1
    })
    return job
  }

  #work(job: Job, { field, piece, ticks }: BucketState): BucketInput[] {
    if (job.held) {
      const { repeat, dx, dy, stepsPerTick } = job.held
      const repeats: BucketInput[] = []
      const isFree = (steps: number): boolean => fits(field, shifted(piece!, dx * steps, dy * steps))
      while (repeats.length < stepsPerTick && isFree(repeats.length + 1)) repeats.push(repeat)
      if (repeats.length > 0) return repeats
      job.held = undefined
    }
    if (!job.gestures || ticks < job.nextKeyAt) return []
    const gesture = job.gestures.shift()
    if (!gesture) return ticks >= this.#dropAt ? [INPUT.drop] : []
    job.held = KEYS[gesture].held
    job.nextKeyAt = ticks + job.gap
    return [KEYS[gesture].press]
  }
}
