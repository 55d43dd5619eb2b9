// The player's settings and their defaults. The list is flat, so that a bad value in the file resets only itself.

import { FIRST_LEVEL, type LowerLevel } from '../ai/merge/people/levels'
import {
  type BucketOptions,
  type ComputerLevel,
  type CustomOpponent,
  DEFAULT_SURVIVAL,
  type Handicap,
  type ModeId,
  type Pair,
  type PieceType,
  type VersusRules,
} from '../engine'
import { type Bindings, keysForPlatform } from '../games/bindings'
import type { CustomBucket } from '../games/bucket/custom'
import { type KeysSetting, mapKeySettings } from '../games/games'
import type { CustomRules } from '../games/merge'
import type { Language } from '../i18n/languages'
import type { Goal } from '../records/goals'
import type { Skin } from './skins'

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const
export const ANIMATIONS = ['slow', 'normal', 'fast', 'none'] as const
export const OPPONENTS = ['computer', 'friend'] as const
export const MAX_PADS = 4

export interface Handling {
  readonly repeatDelayMs: number
  /** 0 goes straight to the wall. */
  readonly repeatEveryMs: number
  /** How many times faster than gravity. 0 is instant. */
  readonly softDropFactor: number
  readonly delayRestartsOnTurnabout: boolean
  /** How long a hard drop is ignored after a piece locked by itself. */
  readonly dropGuardMs: number
  /** How long a held side key waits after a rotation or a hard drop. */
  readonly delayCutMs: number
  /** Hold and rotation keys that are still down act on each piece as it enters. */
  readonly heldKeysApplyOnEntry: boolean
}

export interface MatchSetUp {
  readonly against: (typeof OPPONENTS)[number]
  readonly level: ComputerLevel
  readonly firstTo: VersusRules['firstTo']
}

/** One of two people at one machine. */
export interface Friend {
  readonly name: string
  readonly handicap: Handicap
  /** The pad's index, or null for the keyboard. */
  readonly pad: number | null
  /** Null follows the handling in Preferences. */
  readonly handling: Handling | null
}

export interface Settings extends Handling, BucketOptions, Readonly<Record<KeysSetting, Bindings>> {
  readonly language: Language | 'system'
  readonly theme: (typeof THEMES)[number]
  readonly skin: Skin
  /** The piece colours that the player has set. They replace the skin's. */
  readonly shapeColours: Readonly<Partial<Record<PieceType, string>>>
  readonly animation: (typeof ANIMATIONS)[number]
  readonly patterns: boolean
  readonly volume: number
  /** Silences the music too. */
  readonly muted: boolean
  readonly music: boolean
  readonly musicVolume: number
  readonly ghost: boolean
  readonly previews: number
  readonly finesseTrainer: boolean
  /** Whether the day's plan stands beside the board, and its count on the Learn button. */
  readonly showsToday: boolean
  /** Null leaves it to be guessed from the player's games. */
  readonly goal: Goal | null
  /** The level that the 1024 coach advises for, and the one that it last estimated. */
  readonly coachLevel: LowerLevel | 'estimated'
  readonly estimatedLevel: LowerLevel
  /** Each turns an `expert` above into a master. */
  readonly isMasterChosen: boolean
  readonly isMasterEstimated: boolean
  readonly customRules: CustomRules
  /** The last few that were played, newest first. */
  readonly customBuckets: readonly CustomBucket[]
  /** What the ready screen of Versus remembers. */
  readonly match: MatchSetUp
  /** When it is chosen, it takes the place of `match.level`. */
  readonly customOpponent: CustomOpponent & { readonly isChosen: boolean }
  readonly friends: Pair<Friend>
  /** The unit in which handling is shown. It is always stored in milliseconds. */
  readonly timesIn: 'ms' | 'frames'
  /** Only the sets that the player has changed. */
  readonly padButtons: Readonly<Partial<Record<ModeId | 'menus', Bindings>>>
}

export const CUSTOM_BUCKETS_KEPT = 4

export const RANGES = {
  repeatDelayMs: [0, 400],
  repeatEveryMs: [0, 100],
  softDropFactor: [0, 40],
  dropGuardMs: [0, 300],
  delayCutMs: [0, 200],
  previews: [0, 5],
  volume: [0, 100],
} as const

export const DEFAULT_HANDLING: Handling = {
  repeatDelayMs: 167,
  repeatEveryMs: 33,
  softDropFactor: 20,
  delayRestartsOnTurnabout: true,
  dropGuardMs: 100,
  delayCutMs: 0,
  heldKeysApplyOnEntry: false,
}

const NEW_FRIEND: Friend = { name: '', handicap: 0, pad: null, handling: null }

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  skin: 'leaves',
  shapeColours: {},
  animation: 'normal',
  patterns: false,
  volume: 50,
  muted: false,
  music: false,
  musicVolume: 50,
  ...DEFAULT_HANDLING,
  timesIn: 'ms',
  padButtons: {},
  ghost: true,
  previews: 5,
  finesseTrainer: false,
  showsToday: true,
  goal: null,
  coachLevel: 'estimated',
  estimatedLevel: FIRST_LEVEL,
  isMasterChosen: false,
  isMasterEstimated: false,
  startLevel: 1,
  practiceGravity: false,
  survival: DEFAULT_SURVIVAL,
  customRules: { size: 5, smallest: 1, goal: 1024, largerPercent: 10 },
  customBuckets: [],
  match: { against: 'computer', level: 2, firstTo: 2 },
  customOpponent: { isChosen: false, skill: 5, piecesPerMinute: 105 },
  friends: [NEW_FRIEND, NEW_FRIEND],
  ...mapKeySettings((keySets) => keySets.default),
}

export function platformDefaults(isMac: boolean): Settings {
  return { ...DEFAULT_SETTINGS, ...mapKeySettings((keySets) => keysForPlatform(isMac, keySets.default)) }
}
