import { describe, expect, it } from 'vitest'
import { InputError } from '../../../../src/shared/base/input-error'
import {
  BUCKET_VARIANTS,
  MAX_START_LEVEL,
  MERGE_VARIANTS,
  type MergeRules,
  withOptions,
} from '../../../../src/shared/engine'
import { dailySeed } from '../../../../src/shared/games/daily'
import { writeChecked } from '../../../../src/shared/share/codes/checked-digits'
import { type Deal, readGameCode, writeGameCode } from '../../../../src/shared/share/codes/game-code'
import { anySeed, seeded, variantRules } from '../../../support/play'
import fc from 'fast-check'

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'.split('')
const seed = 123_456_789

const merge = (changes: Partial<MergeRules>): Deal => ({
  mode: '1024',
  rules: { ...MERGE_VARIANTS['1024'], ...changes },
  seed,
})

const variantDeals: Deal[] = [
  ...Object.values(MERGE_VARIANTS).map((rules) => merge(rules)),
  ...Object.values(BUCKET_VARIANTS).flatMap((rules) =>
    Array.from({ length: MAX_START_LEVEL }, (_, at): Deal => {
      const survival = { rate: at === 0 ? 1 : 10 * (at + 1), climbs: at % 2 === 0, messy: at % 4 > 1 }
      return {
        mode: 'bucket',
        rules: withOptions(rules, { startLevel: at + 1, practiceGravity: at % 2 === 0, survival }),
        seed,
      }
    }),
  ),
]
const anyCustomDeal = fc
  .record({
    size: fc.integer({ min: 3, max: 8 }),
    smallest: fc.constantFrom(1 as const, 2 as const),
    goal: fc.integer({ min: 3, max: 20 }).map((power) => 2 ** power),
    largerPercent: fc.nat(100),
  })
  .map(merge)
const anyDeal = fc
  .tuple(fc.oneof(fc.constantFrom(...variantDeals), anyCustomDeal), anySeed)
  .map(([deal, seed]): Deal => ({ ...deal, seed }))

function isRefused(text: string) {
  try {
    readGameCode(text)
    return false
  } catch (error) {
    return error instanceof InputError
  }
}

describe('game codes', () => {
  it.each<[string, Deal]>([
    ['003NQ-K8NC6', merge({})],
    ['043NQ-K8NPX', merge(MERGE_VARIANTS['2048'])],
    ['083NQ-K8NXN', merge(MERGE_VARIANTS['2048-5x5'])],
    ['1NR4-3NQK-8NKP', merge({ size: 6, smallest: 2, goal: 8192, largerPercent: 25 })],
    ['103NQ-K8N1X', { mode: 'bucket', rules: variantRules('marathon'), seed }],
    ['3G3NQ-K8NWD', { mode: 'bucket', rules: variantRules('classic'), seed }],
    ['0C3NQ-K8N7E', { mode: 'bucket', rules: variantRules('sprint'), seed }],
    ['0G3NQ-K8NB5', { mode: 'bucket', rules: variantRules('ultra'), seed }],
    ['0M3NQ-K8NHY', { mode: 'bucket', rules: variantRules('dig'), seed }],
    ['0R3NQ-K8NTP', { mode: 'bucket', rules: variantRules('practice'), seed }],
    ['0W000-0001G', { mode: 'bucket', rules: variantRules('practice', { gravity: 'curve' }), seed: 0 }],
    ['5ZZZZ-ZZZXT', { mode: 'bucket', rules: variantRules('classic', { startLevel: 20 }), seed: 2 ** 32 - 1 }],
  ])('keeps the meaning of %s', (code, deal) => {
    expect(writeGameCode(deal)).toBe(code)
    expect(readGameCode(code)).toEqual(deal)
  })

  it('names every variant with every option', () => {
    for (const deal of variantDeals) expect(readGameCode(writeGameCode(deal)!)).toEqual(deal)
  })

  it('names any custom rules and any seed', () => {
    const examples: [Deal][] = [
      [merge({ size: 3, smallest: 1, goal: 8, largerPercent: 0 })],
      [merge({ size: 8, smallest: 2, goal: 2 ** 20, largerPercent: 100 })],
    ]
    fc.assert(
      fc.property(anyDeal, (deal) => {
        expect(readGameCode(writeGameCode(deal)!)).toEqual(deal)
      }),
      { ...seeded(500), examples },
    )
  })

  it.each<Deal>([
    merge({ size: 2 }),
    merge({ size: 9 }),
    merge({ goal: 4 }),
    merge({ goal: 1000 }),
    merge({ goal: 2 ** 21 }),
    merge({ largerPercent: 101 }),
    merge({ largerPercent: 12.5 }),
    merge({ blockedMoveAddsTile: true }),
    merge({ ...MERGE_VARIANTS['2048-5x5'], goal: 4096 }),
    { ...merge({}), seed: -1 },
    { ...merge({}), seed: 2 ** 32 },
    { mode: 'bucket', rules: variantRules('marathon', { kicks: false }), seed },
    { mode: 'bucket', rules: variantRules('marathon', { startLevel: 21 }), seed },
    { mode: 'bucket', rules: variantRules('sprint', { levelsUp: true }), seed },
    { mode: 'bucket', rules: variantRules('ultra', { goal: { of: 'ticks', count: 601 } }), seed },
  ])('has no code for case %#', (deal) => {
    expect(writeGameCode(deal)).toBeNull()
  })

  it.each(['103nqk8n1x', ' IO3NQ K8NLX\r\n', 'lo3–nq\u00A0k8—nix', '\uFEFF1 0 3 N Q K 8 N 1 X'])('reads %j', (text) => {
    expect(readGameCode(text)).toEqual(readGameCode('103NQ-K8N1X'))
  })

  it('refuses every wrong, swapped, dropped or doubled character', () => {
    for (const deal of fc.sample(anyDeal, seeded(30))) {
      const code = writeGameCode(deal)!.replaceAll('-', '')
      const characters = code.split('')
      const slips = characters.flatMap((character, at) => [
        ...ALPHABET.map((other) => characters.with(at, other)),
        ...characters.map((other, to) => characters.with(at, other).with(to, character)),
        characters.toSpliced(at, 1),
        characters.toSpliced(at, 0, character),
      ])
      expect(slips.map((slip) => slip.join('')).filter((slip) => slip !== code && !isRefused(slip))).toEqual([])
    }
  })

  it.each([
    ['', 'A game code has 10, 12 or 14 letters and digits, but this has none.'],
    ['103NQ-K8N1', 'but this has 9.'],
    ['103NQ-K8N1U', 'no code has “U” in it'],
    ['103NQ-K8N1ß', 'no code has “ß” in it'],
    ['103NQ-K8N1Y', 'a character is wrong or out of place'],
    ['00000-00000', 'a character is wrong or out of place'],
    [writeChecked(6_000_000n * 2n ** 32n, 14), 'newer version'],
    [writeChecked(255 * 2 ** 32, 10), 'newer version'],
    [writeChecked(100_000 * 2 ** 32, 12), 'newer version'],
    ['103NQ-K8N1X'.padEnd(101), 'too long to be a game code'],
  ])('refuses %j', (text, message) => {
    expect(() => readGameCode(text)).toThrow(InputError)
    expect(() => readGameCode(text)).toThrow(message)
  })
})

describe('dailySeed', () => {
  it('never changes for a day', () => {
    expect(dailySeed('1024', '2026-12-25')).toBe(2165710235)
    expect(dailySeed('bucket', '2026-12-25')).toBe(693978636)
  })

  it('differs by mode and by day for ten years', () => {
    const days = Array.from({ length: 3653 }, (_, at) => new Date(Date.UTC(2026, 0, 1 + at)).toISOString().slice(0, 10))
    const seeds = days.flatMap((day) => [dailySeed('1024', day), dailySeed('bucket', day)])
    expect(new Set(seeds).size).toBe(days.length * 2)
  })
})
