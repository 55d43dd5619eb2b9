// The keys that the generator of placements presses, and its options.

import type { Press } from '../bucket/finesse'
import { INPUT } from '../bucket/state'

/** `softDrop` is Down held until the piece rests. `down` is one tap of it, which moves the piece one row. */
export type Key = Press | 'half' | 'softDrop' | 'down' | 'hold' | 'drop'

/** The keys that are held until the piece can go no further. */
export const HELD_KEYS = {
  holdLeft: { tap: INPUT.left, repeat: INPUT.leftRepeat, dx: -1, dy: 0 },
  holdRight: { tap: INPUT.right, repeat: INPUT.rightRepeat, dx: 1, dy: 0 },
  softDrop: { tap: INPUT.down, repeat: INPUT.downRepeat, dx: 0, dy: -1 },
} as const

export const isHeldKey = (key: Key): key is keyof typeof HELD_KEYS => key in HELD_KEYS

/** How fast keys follow one another, in ticks. */
export interface Pace {
  /** From one press to the next. */
  readonly press: number
  /** From a press to its first repeat. */
  readonly delay: number
  readonly repeat: number
}

export interface MoveOptions {
  readonly kicks: boolean
  /** Whether T-spins count. If they do, the same cells with and without a spin are two placements. */
  readonly spins: boolean
  /** They are used only for a placement that quarter turns cannot reach. */
  readonly halfTurns: boolean
  /** Whether a key may be held to the wall. It shortens the keys, so a look-ahead does without. */
  readonly holdsKeys: boolean
  /**
   * - `never`: hard drops only.
   * - `once`: one soft drop, and only where an overhang is open to one side. It finds the usual tucks and spins fast.
   * - `toFloor`: any number of soft drops, each all the way down. This is what a person can do.
   * - `anyRow`: also stops in mid-air, for a placement that has no other way.
   */
  readonly softDrop: 'never' | 'once' | 'toFloor' | 'anyRow'
  /** The piece falls between keys. With null, it stays where it is. */
  readonly gravity: { readonly timePerRow: number; readonly pace: Pace } | null
}

export const DEFAULT_MOVE_OPTIONS: MoveOptions = {
  kicks: true,
  spins: true,
  halfTurns: false,
  holdsKeys: true,
  softDrop: 'toFloor',
  gravity: null,
}
