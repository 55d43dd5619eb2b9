import { describe, expect, it } from 'vitest'
import type { BucketState, MergeState } from '../../../../src/shared/engine'
import { arrange, nextDangerLevel } from '../../../../src/renderer/audio/music/arrange'
import { SAMPLE_RATE } from '../../../../src/renderer/audio/music/synth'
import { CHORDS, parsePitch, parseLine } from '../../../../src/renderer/audio/music/tune'
import { BUCKET_MUSIC } from '../../../../src/renderer/games/bucket/play/music'
import { MERGE_MUSIC } from '../../../../src/renderer/games/merge/play/music'
import { render } from './render'

/** A sixth difference all but removes the notes, which are low, and makes a step in the wave ten times as tall. */
function measure(samples: Float32Array) {
  let [peak, energy, click] = [0, 0, 0]
  for (let at = 0; at < samples.length; at++) {
    peak = Math.max(peak, Math.abs(samples[at]!))
    energy += samples[at]! ** 2
    if (at < 6) continue
    const outer = samples[at]! + samples[at - 6]! - 6 * (samples[at - 1]! + samples[at - 5]!)
    const difference = outer + 15 * (samples[at - 2]! + samples[at - 4]!) - 20 * samples[at - 3]!
    click = Math.max(click, Math.abs(difference) / 10)
  }
  return { peak, loudness: Math.sqrt(energy / samples.length), click }
}

/** 60 dB under full scale. */
const FAINTEST_CLICK = 0.001

describe.each([
  ['1024', MERGE_MUSIC.tune],
  ['the bucket', BUCKET_MUSIC.tune],
])('the tune of %s', (_, tune) => {
  const onceRound = (levelOf: (bar: number) => number) =>
    Array.from({ length: tune.bars.length + 1 }, (_, bar) => levelOf(bar))

  it.each([
    ...tune.backings.map((_, level) => [`at level ${level}`, onceRound(() => level)] as const),
    ['as the danger leaps about', onceRound((bar) => (bar * 3 + (bar >> 2)) % tune.backings.length)] as const,
  ])('%s does not clip, and comes round with no click and no gap', (_, levels) => {
    const { sides, joins } = render(tune, levels)
    const loop = joins.at(-1)!
    for (const side of sides) {
      const { peak, loudness, click } = measure(side)
      expect(peak).toBeLessThan(0.6)
      expect(loudness).toBeGreaterThan(0.04)
      expect(click).toBeLessThan(FAINTEST_CLICK)
      expect(measure(side.subarray(loop - SAMPLE_RATE / 20, loop)).loudness).toBeGreaterThan(0.01)
    }
  })

  it('would be found to click if it were cut at the loop', () => {
    const { sides, joins } = render(tune, [0, 0])
    expect(measure(sides[0]!.fill(0, joins[1])).click).toBeGreaterThan(FAINTEST_CLICK)
  })

  it('has bars of one length, and holds only notes of the chord', () => {
    const lines = [...tune.bars.map(([, melody]) => melody), ...tune.backings.flatMap((b) => [b.bass, b.ripple])]
    expect(new Set(lines.map((line) => line.split(' ').length)).size).toBe(1)
    for (const [chord, melody] of tune.bars)
      for (const { word, at, length } of parseLine(melody)) {
        expect(word).toMatch(/^[A-G][45]$/)
        if (length > 1 || at === 0)
          expect(
            CHORDS[chord].map((pitch) => pitch % 12),
            melody,
          ).toContain(parsePitch(word) % 12)
      }
  })

  it('is quicker and busier at each level', () => {
    for (let level = 1; level < tune.backings.length; level++) {
      const [calmer, wilder] = [arrange(tune, 0, level - 1), arrange(tune, 0, level)]
      expect(wilder.seconds).toBeLessThan(calmer.seconds)
      expect(wilder.tones.length).toBeGreaterThan(calmer.tones.length)
    }
  })
})

it('the danger is how full the board is, or how high the stack', () => {
  const withEmpty = (empty: number) => {
    const board = [Array.from({ length: 16 }, (_, cell) => (cell < empty ? 0 : 2))]
    return nextDangerLevel(0, MERGE_MUSIC.getDanger({ board } as unknown as MergeState), MERGE_MUSIC.tune)
  }
  const atHeight = (height: number) => {
    const field = Array.from({ length: height }, () => '#########.')
    return nextDangerLevel(0, BUCKET_MUSIC.getDanger({ field } as unknown as BucketState), BUCKET_MUSIC.tune)
  }
  expect([14, 5, 4, 3, 2, 1, 0].map(withEmpty)).toEqual([0, 0, 1, 2, 2, 3, 3])
  expect([0, 8, 9, 12, 15, 23].map(atHeight)).toEqual([0, 0, 1, 2, 3, 3])
})
