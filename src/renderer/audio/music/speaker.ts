// Where the music is heard. A worker makes the samples, so all that the page does for a bar is to hand them on.

import { wrap } from 'comlink'
import type { Arranged } from './arrange'
import type { Band } from './conductor'
import { SAMPLE_RATE, type synthesise } from './synth'

const START_SECONDS = 0.05
/** A change of loudness is about two thirds done in this time, and out of hearing in ten times as long. */
const GLIDE_SECONDS = 0.06
const FADED_MS = 10_000 * GLIDE_SECONDS

export class Speaker implements Band {
  readonly #audio = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' })
  readonly #worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' })
  readonly #synthesise = wrap<typeof synthesise>(this.#worker)
  /** What is playing goes through this. A hush drops it, and all that was queued with it. */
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

  async queue({ tones, seconds }: Arranged): Promise<number> {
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

  hush(): void {
    const fader = this.#fader
    this.#fader = undefined
    this.#nextAt = 0
    fader?.gain.setTargetAtTime(0, this.#audio.currentTime, GLIDE_SECONDS)
    setTimeout(() => {
      fader?.disconnect()
      if (!this.#fader) void this.#audio.suspend()
    }, FADED_MS)
  }

  /** Lets go of both threads, once the last hush has faded. */
  close(): void {
    this.#worker.terminate()
    setTimeout(() => void this.#audio.close(), 2 * FADED_MS)
  }
}
