import * as v from 'valibot'
import { LEVELS } from '../ai/merge/people/levels'
import {
  COMPUTER_LEVELS,
  HANDICAPS,
  MATCH_LENGTHS,
  MAX_NAME_LENGTH,
  MAX_SIZE,
  MAX_START_LEVEL,
  MIN_SIZE,
  MODE_IDS,
  deepEqual,
  PIECE_TYPES,
} from '../engine'
import { CUSTOM_KINDS, type CustomBucket, isInRange } from '../games/bucket/custom'
import { eachKeysSetting } from '../games/games'
import { goalSchema } from '../games/merge/position'
import { count, type FieldSchemas, flag, group, listOf, oneOf, type Schema, whole } from '../base/schema'
import { LANGUAGE_IDS } from '../i18n/languages'
import type { Bindings, KeySets } from './keys'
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

const MAX_KEYS_A_CONTROL = 200

const bindingsSchema = v.record(v.string(), listOf(v.pipe(v.string(), v.regex(/^\w{1,32}$/)), MAX_KEYS_A_CONTROL))

/** A control that the file does not name gets those keys that are still free, from the key set in use or the default. */
function keysSchema(keySets: KeySets): Schema<Bindings> {
  return v.pipe(
    bindingsSchema,
    v.transform((given) => {
      const isInUse = (set: Bindings): boolean =>
        Object.keys(given).every((control) => deepEqual(set[control], given[control]))
      const taken = Object.values(given).flat()
      return Object.fromEntries(
        Object.entries(Object.values(keySets).find(isInUse) ?? keySets.default).map(([control, usual]) => [
          control,
          given[control] ?? usual?.filter((key) => !taken.includes(key)),
        ]),
      )
    }),
  )
}

const customBucketSchema: Schema<CustomBucket> = v.pipe(
  group({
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
  repeatDelayMs: whole(...RANGES.repeatDelayMs),
  repeatEveryMs: whole(...RANGES.repeatEveryMs),
  softDropFactor: whole(...RANGES.softDropFactor),
  delayRestartsOnTurnabout: flag,
  dropGuardMs: whole(...RANGES.dropGuardMs),
  delayCutMs: whole(...RANGES.delayCutMs),
  heldKeysApplyOnEntry: flag,
}

const friendSchema: Schema<Friend> = group({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  handicap: oneOf(HANDICAPS),
  pad: v.nullable(whole(0, MAX_PADS - 1)),
  handling: v.nullable(group(HANDLING_SCHEMAS)),
})

export const SETTING_SCHEMAS: FieldSchemas<Settings> = {
  language: oneOf(['system', ...LANGUAGE_IDS]),
  theme: oneOf(THEMES),
  animation: oneOf(ANIMATIONS),
  patterns: flag,
  volume: whole(...RANGES.volume),
  muted: flag,
  music: flag,
  musicVolume: whole(...RANGES.volume),
  skin: oneOf(SKIN_IDS),
  shapeColours: v.record(v.picklist(PIECE_TYPES), v.pipe(v.string(), v.hexColor())),
  ...HANDLING_SCHEMAS,
  timesIn: oneOf(['ms', 'frames']),
  ghost: flag,
  previews: whole(...RANGES.previews),
  finesseTrainer: flag,
  coachLevel: oneOf(['estimated', ...LEVELS]),
  estimatedLevel: oneOf(LEVELS),
  startLevel: whole(1, MAX_START_LEVEL),
  practiceGravity: flag,
  customRules: group({
    size: whole(MIN_SIZE, MAX_SIZE),
    smallest: oneOf([1, 2]),
    goal: goalSchema,
    largerPercent: whole(0, 100),
  }),
  customBuckets: listOf(customBucketSchema, CUSTOM_BUCKETS_KEPT),
  match: group({ against: oneOf(OPPONENTS), level: oneOf(COMPUTER_LEVELS), firstTo: oneOf(MATCH_LENGTHS) }),
  friends: v.strictTuple([friendSchema, friendSchema]),
  ...eachKeysSetting(keysSchema),
  padButtons: v.record(v.picklist([...MODE_IDS, 'menus']), bindingsSchema),
}
