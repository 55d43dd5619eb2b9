// Plays notes with Web Audio. The audio thread is started by the first note and put to sleep after the last.

import { settings } from '../platform/settings'
import type { Note } from './notes'

const SLEEP_AFTER_MS = 900
const FULL_VOLUME = 0.35
const ATTACK_SECONDS = 0.005
const SILENT = 0.0001
/** A note that comes this soon after another is skipped, for example when a piece slides to the wall at once. */
const MIN_GAP_MS = 15

let context: AudioContext | undefined
let sleepTimer: number | undefined
let lastSoundAt = -Infinity

/** A volume in per cent as a factor, curved so that equal steps sound about equal. */
export function volumeToGain(volume: number): number {
  return (volume / 100) ** 1.5
}

function playNote(audio: AudioContext, { hertz, seconds, loudness, delay }: Note, volume: number): void {
  const start = audio.currentTime + delay
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency: hertz })
  const envelope = new GainNode(audio, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness * volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, start + seconds)
  oscillator.connect(envelope).connect(audio.destination)
  oscillator.start(start)
  oscillator.stop(start + seconds)
}

export function playNotes(notes: readonly Note[]): void {
  const { muted, volume } = settings()
  const isTooSoon = notes.length === 1 && performance.now() - lastSoundAt < MIN_GAP_MS
  if (muted || volume === 0 || notes.length === 0 || isTooSoon) return
  lastSoundAt = performance.now()
  const audio = (context ??= new AudioContext())
  if (audio.state === 'suspended') void audio.resume()
  for (const note of notes) playNote(audio, note, FULL_VOLUME * volumeToGain(volume))
  clearTimeout(sleepTimer)
  sleepTimer = window.setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS)
}
