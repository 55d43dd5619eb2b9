import { LOWER_LEVELS } from '../ai/merge/people/levels'
import { count, type FieldSchemas, flag, integer, listOf, objectOf, oneOf, type Schema } from '../base/schema'
import {
  COMPUTER_LEVELS,
  deepEqual,
  HANDICAPS,
  MATCH_LENGTHS,
  MAX_NAME_LENGTH,
  MAX_SIZE,
  MAX_START_LEVEL,
  MIN_SIZE,
  MODE_IDS,
  PIECE_TYPES,
} from '../engine'
import type { Bindings, KeySets } from '../games/bindings'
import { CUSTOM_KINDS, type CustomBucket, isInRange } from '../games/bucket/custom'
import { survivalRulesSchema } from '../games/bucket/position'
import { mapKeySettings } from '../games/games'
import { goalSchema } from '../games/merge/position'
import { CUSTOM_OPPONENT_SCHEMAS } from '../games/versus/position'
import { LANGUAGE_IDS } from '../i18n/languages'
import { GOAL_KINDS } from '../records/goals'
import {
  ANIMATIONS,
  CUSTOM_BUCKETS_KEPT,
  type Friend,
  type Handling,
  MAX_PADS,
  OPPONENTS,
  RANGES,
  type Settings,
  THEMES,
} from './settings'
import { SKIN_IDS } from './skins'
import * as v from 'valibot'

const MAX_KEYS_A_CONTROL = 200

const bindingsSchema = v.record(v.string(), listOf(v.pipe(v.string(), v.regex(/^\w{1,32}$/)), MAX_KEYS_A_CONTROL))

/** "KeyV" and "v" are the same key on most layouts. */
const toLetter = (key: string): string => /^Key(.)$/.exec(key)?.[1]!.toLowerCase() ?? key

/** A control that is newer than the file gets its keys from the key set in use, except those that are already bound. */
function keysSchema(keySets: KeySets): Schema<Bindings> {
  return v.pipe(
    bindingsSchema,
    v.transform((given) => {
      const isInUse = (set: Bindings): boolean =>
        Object.keys(given).every((control) => deepEqual(set[control], given[control]))
      const taken = Object.values(given).flat().map(toLetter)
      return Object.fromEntries(
        Object.entries(Object.values(keySets).find(isInUse) ?? keySets.default).map(([control, usual]) => [
          control,
          given[control] ?? usual?.filter((key) => !taken.includes(toLetter(key))),
        ]),
      )
    }),
  )
}

const customBucketSchema: Schema<CustomBucket> = v.pipe(
  objectOf({
    kind: oneOf(CUSTOM_KINDS),
    length: count,
    startLevel: count,
    previews: count,
    hold: flag,
    deal: oneOf(['bag', 'any']),
    fades: flag,
  }),
  v.check((choices) => isInRange(choices)),
)

const HANDLING_SCHEMAS: FieldSchemas<Handling> = {
  repeatDelayMs: integer(...RANGES.repeatDelayMs),
  repeatEveryMs: integer(...RANGES.repeatEveryMs),
  softDropFactor: integer(...RANGES.softDropFactor),
  delayRestartsOnTurnabout: flag,
  dropGuardMs: integer(...RANGES.dropGuardMs),
  delayCutMs: integer(...RANGES.delayCutMs),
  heldKeysApplyOnEntry: flag,
}

const friendSchema: Schema<Friend> = objectOf({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  handicap: oneOf(HANDICAPS),
  pad: v.nullable(integer(0, MAX_PADS - 1)),
  handling: v.nullable(objectOf(HANDLING_SCHEMAS)),
})

export const SETTING_SCHEMAS: FieldSchemas<Settings> = {
  language: oneOf(['system', ...LANGUAGE_IDS]),
  theme: oneOf(THEMES),
  animation: oneOf(ANIMATIONS),
  patterns: flag,
  volume: integer(...RANGES.volume),
  muted: flag,
  music: flag,
  musicVolume: integer(...RANGES.volume),
  skin: oneOf(SKIN_IDS),
  shapeColours: v.record(v.picklist(PIECE_TYPES), v.pipe(v.string(), v.hexColor())),
  ...HANDLING_SCHEMAS,
  timesIn: oneOf(['ms', 'frames']),
  ghost: flag,
  previews: integer(...RANGES.previews),
  finesseTrainer: flag,
  showsToday: flag,
  goal: v.nullable(objectOf({ kind: oneOf(GOAL_KINDS), target: count })),
  coachLevel: oneOf(['estimated', ...LOWER_LEVELS]),
  estimatedLevel: oneOf(LOWER_LEVELS),
  isMasterChosen: flag,
  isMasterEstimated: flag,
  startLevel: integer(1, MAX_START_LEVEL),
  practiceGravity: flag,
  survival: survivalRulesSchema,
  customRules: objectOf({
    size: integer(MIN_SIZE, MAX_SIZE),
    smallest: oneOf([1, 2]),
    goal: goalSchema,
    largerPercent: integer(0, 100),
  }),
  customBuckets: listOf(customBucketSchema, CUSTOM_BUCKETS_KEPT),
  match: objectOf({ against: oneOf(OPPONENTS), level: oneOf(COMPUTER_LEVELS), firstTo: oneOf(MATCH_LENGTHS) }),
  customOpponent: objectOf({ isChosen: flag, ...CUSTOM_OPPONENT_SCHEMAS }),
  friends: v.strictTuple([friendSchema, friendSchema]),
  ...mapKeySettings(keysSchema),
  padButtons: v.record(v.picklist([...MODE_IDS, 'menus']), bindingsSchema),
}
