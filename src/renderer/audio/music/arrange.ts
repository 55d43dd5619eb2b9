// Turns one bar of a tune into the notes that are played at a level of danger.

import type { Instrument, Tone } from './synth'
import { CHORDS, parsePitch, parseLine, type Tune } from './tune'

export interface ArrangedBar {
  readonly tones: readonly Tone[]
  /** When the next bar begins. This one's last notes ring on into it. */
  readonly seconds: number
}

/** The level for the next bar. It rises at once and eases off a step at a time, so that the tempo does not lurch. */
export function nextDangerLevel(level: number, danger: number, { backings }: Tune): number {
  const wanted = Math.min(Math.floor(danger * backings.length), backings.length - 1)
  return Math.max(wanted, level - 1, 0)
}

export function arrange({ lead, bars, backings }: Tune, bar: number, level: number): ArrangedBar {
  const [chordName, melody] = bars[bar % bars.length]!
  const { beatsAMinute, bass, ripple } = backings[level]!
  const chord = CHORDS[chordName]
  const quaver = 30 / beatsAMinute
  const seconds = melody.split(' ').length * quaver

  const play = (instrument: Instrument, line: string, pitch: (word: string) => number): Tone[] =>
    parseLine(line).map(({ word, at, length }) => ({
      instrument,
      pitch: pitch(word),
      at: at * quaver,
      seconds: length * quaver,
      // As a player would: most on the first beat, and least between beats.
      stress: at === 0 ? 1 : at % 2 === 0 || length > 1 ? 0.85 : 0.7,
    }))
  const chordNote = (word: string): number => chord[Number(word)]!
  const pad = chord.slice(1).map((pitch): Tone => ({ instrument: 'pad', pitch, at: 0, seconds, stress: 1 }))
  return {
    tones: [
      ...play(lead, melody, parsePitch),
      ...play('bass', bass, chordNote),
      ...play('harp', ripple, chordNote),
      ...pad,
    ],
    seconds,
  }
}
