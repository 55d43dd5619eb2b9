// Plays the music through Web Audio. A worker makes the samples, so the page only has to queue them.

import { wrap } from 'comlink'
import type { ArrangedBar } from './arrange'
import type { MusicOutput } from './sequencer'
import { SAMPLE_RATE, type synthesise } from './synth'

const START_SECONDS = 0.05
/** A change of loudness is about two thirds done in this time, and a fade is inaudible after ten times as long. */
const GLIDE_SECONDS = 0.06
const FADED_MS = 10_000 * GLIDE_SECONDS

export class Speaker implements MusicOutput {
  readonly #audio = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' })
  readonly #worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' })
  readonly #synthesise = wrap<typeof synthesise>(this.#worker)
  /** All sound goes through this node. A fade-out drops it, with everything that was queued. */
  #fader: GainNode | undefined
  #gain = 0
  #nextAt = 0

  constructor() {
    void this.#audio.suspend()
  }

  setGain(gain: number): void {
    if (gain !== this.#gain) this.#fader?.gain.setTargetAtTime(gain, this.#audio.currentTime, GLIDE_SECONDS)
    this.#gain = gain
  }

  async queue({ tones, seconds }: ArrangedBar): Promise<number> {
    const audio = this.#audio
    const fader = (this.#fader ??= new GainNode(audio, { gain: this.#gain }))
    const [sides] = await Promise.all([this.#synthesise(tones), audio.resume()])
    if (fader !== this.#fader) return 0

    const buffer = new AudioBuffer({ numberOfChannels: 2, length: sides[0].length, sampleRate: SAMPLE_RATE })
    sides.forEach((side, channel) => buffer.copyToChannel(side, channel))
    const source = new AudioBufferSourceNode(audio, { buffer })
    source.connect(fader).connect(audio.destination)
    const at = Math.max(this.#nextAt, audio.currentTime + START_SECONDS)
    source.start(at)
    this.#nextAt = at + seconds
    return this.#nextAt - audio.currentTime
  }

  fadeOut(): void {
    const fader = this.#fader
    this.#fader = undefined
    this.#nextAt = 0
    fader?.gain.setTargetAtTime(0, this.#audio.currentTime, GLIDE_SECONDS)
    setTimeout(() => {
      fader?.disconnect()
      if (!this.#fader) void this.#audio.suspend()
    }, FADED_MS)
  }

  /** Ends the worker, and the audio thread once the last fade-out is over. */
  close(): void {
    this.#worker.terminate()
    setTimeout(() => void this.#audio.close(), 2 * FADED_MS)
  }
}
