import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bucketMode } from '../../../src/shared/engine'
import { beginGame } from '../../../src/shared/save/game'
import {
  CUSTOM_KINDS,
  type CustomBucket,
  findCustomBucket,
  customBucketRules,
  LENGTHS,
} from '../../../src/shared/games/bucket/custom'
import { GAMES, variantKey } from '../../../src/shared/games/games'
import { variantName } from '../../../src/shared/games/variant-key'
import { findGameCode, readGameCode, writeGameCode } from '../../../src/shared/share/codes/game-code'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { NOW } from '../../support/games'
import { variantRules, seeded } from '../../support/play'

const PLAIN: CustomBucket = {
  kind: 'sprint',
  length: 40,
  startLevel: 1,
  previews: 5,
  hold: true,
  deal: 'bag',
  fades: false,
}
const rulesWith = (changes: Partial<CustomBucket>) => customBucketRules({ ...PLAIN, ...changes })
const anyChoices = fc.constantFrom(...CUSTOM_KINDS).chain((kind) =>
  fc.record({
    kind: fc.constant(kind),
    length: fc.integer({ min: LENGTHS[kind][0], max: LENGTHS[kind][1] }),
    startLevel: fc.integer({ min: 1, max: 20 }),
    previews: fc.nat(5),
    hold: fc.boolean(),
    deal: fc.constantFrom('bag', 'any'),
    fades: fc.boolean(),
  }),
)

test('any choices come back from their rules, their code and their file, and are played again', () => {
  const property = fc.property(anyChoices, fc.nat(2 ** 32 - 1), (choices, seed) => {
    const rules = customBucketRules(choices)
    expect(findCustomBucket(rules)).toEqual(choices)
    const code = writeGameCode({ mode: 'bucket', rules, seed })!
    expect(readGameCode(code)).toEqual({ mode: 'bucket', rules, seed })
    expect(findGameCode(`try ${code}!`)).toBe(code)
    const game = beginGame('bucket', bucketMode.start(rules, seed), {
      id: 'custom-game',
      origin: 'new',
      startedAt: NOW,
    })
    expect(readGame(writeGame(game), NOW).game.position).toStrictEqual(game.position)
    expect(GAMES.bucket.nextRules(rules)).toBe(rules)
  })
  fc.assert(property, seeded(150))
})

test('each set of rules has a key and a name of its own', () => {
  const sample = fc.sample(anyChoices, seeded(500))
  const keys = sample.map((choices) => variantKey('bucket', customBucketRules(choices)))
  const distinct = new Set(sample.map((choices) => JSON.stringify(choices))).size
  expect([new Set(keys).size, new Set(keys.map(variantName)).size]).toEqual([distinct, distinct])
})

test('choices that make a variant of the menu share its records and its code', () => {
  expect(rulesWith({})).toStrictEqual(variantRules('sprint'))
  expect(variantKey('bucket', rulesWith({ kind: 'marathon', length: 0, startLevel: 7 }))).toBe('marathon.from level=7')
})

test('keys and codes never change', () => {
  const rules = rulesWith({
    kind: 'ultra',
    length: 180,
    startLevel: 20,
    previews: 1,
    hold: false,
    deal: 'any',
    fades: true,
  })
  const key = 'custom-bucket.chosen kind=ultra length=180 level=20 previews=1 hold=0 deal=any fades=1'
  expect(variantKey('bucket', rules)).toBe(key)
  expect(variantName(key)).toBe('Ultra of 180 seconds, instant gravity, 1 preview, no hold, no bag, fading')
  expect(writeGameCode({ mode: 'bucket', rules, seed: 123456789 })).toBe('04973-G3NQ-K8N2W')
})

test('at the highest level, a shape is on the floor after one tick', () => {
  const { piece } = bucketMode.step(bucketMode.start(rulesWith({ startLevel: 20 }), 1), 1).state
  expect(piece?.lowest).toBe(0)
})
