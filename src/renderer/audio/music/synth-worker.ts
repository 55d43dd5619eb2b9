import { expose, transfer } from 'comlink'
import { type Stereo, synthesise, type Tone } from './synth'

expose((tones: readonly Tone[]): Stereo => {
  const sides = synthesise(tones)
  return transfer(sides, [sides[0].buffer, sides[1].buffer])
})
