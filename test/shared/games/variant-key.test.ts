import { expect, test } from 'vitest'
import { BUCKET_VARIANTS, COACH_LEVEL, MERGE_VARIANTS } from '../../../src/shared/engine'
import { findVariantMode, GAMES, VARIANT_IDS, variantKey } from '../../../src/shared/games/games'
import { customRules, isEndgameKey } from '../../../src/shared/games/merge'
import { baseVariant, variantName } from '../../../src/shared/games/variant-key'
import { computerMatch, isFriendsKey } from '../../../src/shared/games/versus'

const OPTIONS = [
  { startLevel: 1, practiceGravity: false, survival: { rate: 10, climbs: true, messy: false } },
  { startLevel: 7, practiceGravity: true, survival: { rate: 35, climbs: false, messy: true } },
]

test.each(VARIANT_IDS)('the key of %s leads to its menu item', (variant) => {
  const mode = findVariantMode(variant)
  for (const options of OPTIONS) {
    const rules = GAMES[mode].variants[variant](options)
    expect(baseVariant(variantKey(mode, rules))).toBe(variant)
  }
})

test.each([
  ['1024', '1024'],
  ['2048-5x5', '2048 5×5'],
  ['marathon', 'Marathon'],
  ['marathon.from level=7', 'Marathon from level 7'],
  ['survival.chosen rate=35 climbs=0 messy=1', 'Survival, 35 APM, messy'],
  ['survival.chosen rate=60 climbs=1 messy=0', 'Survival, from 60 APM'],
  ['practice.gravity', 'Practice with gravity'],
])('the key %s is named %s', (key, name) => {
  expect(variantName(key)).toBe(name)
})

test('released keys stay as they are', () => {
  const custom = variantKey('1024', customRules({ size: 5, smallest: 2, goal: 4096, largerPercent: 25 }))
  expect(custom).toBe('custom-1024 size=5 goal=4096 larger=4 largerPercent=25')
  expect(variantName(custom)).toBe('5×5 to 4096, 25% 4s')
  expect(variantKey('bucket', { ...BUCKET_VARIANTS.marathon, startLevel: 7 })).toBe('marathon.from level=7')
  expect(variantKey('bucket', { ...BUCKET_VARIANTS.practice, gravity: 'curve' })).toBe('practice.gravity')
})

test('an endgame is known by its key', () => {
  const plain = MERGE_VARIANTS['2048']
  const endgame = { ...plain, goal: 8192, opening: [[4096, 2048, 0, 0]] }
  expect([endgame, plain].map((rules) => isEndgameKey(variantKey('1024', rules)))).toEqual([true, false])
})

test('a match between friends is known by its key, with or without names', () => {
  const between = (...names) => ({ firstTo: 2, players: names.map((name) => ({ name, computer: null, handicap: 0 })) })
  const matches = [between('', ''), between('Ann Lee', ''), computerMatch(2, 2), computerMatch(COACH_LEVEL, 2)]
  expect(matches.map((rules) => isFriendsKey(variantKey('versus', rules)))).toEqual([true, true, false, false])
})

test('a key that this release does not know is shown as it is', () => {
  expect(variantName('puzzle size=9')).toBe('puzzle size=9')
})
