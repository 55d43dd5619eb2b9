import { arrange } from '../../../../src/renderer/audio/music/arrange'
import { SAMPLE_RATE, synthesise } from '../../../../src/renderer/audio/music/synth'
import type { Tune } from '../../../../src/renderer/audio/music/tune'

/** Lays bars over one another as the speaker does, one for each of `levels`. `joins` are the frames where they begin. */
export function render(tune: Tune, levels: readonly number[]) {
  let seconds = 0
  const bars = levels.map((level, bar) => {
    const arranged = arrange(tune, bar, level)
    const start = Math.round(seconds * SAMPLE_RATE)
    seconds += arranged.seconds
    return { start, sides: synthesise(arranged.tones) }
  })
  const sides = [0, 1].map((side) => {
    const mixed = new Float32Array(Math.ceil((seconds + 1) * SAMPLE_RATE))
    for (const bar of bars) {
      const samples = bar.sides[side]!
      for (let frame = 0; frame < samples.length; frame++) mixed[bar.start + frame]! += samples[frame]!
    }
    return mixed
  })
  return { sides, joins: bars.map(({ start }) => start) }
}
