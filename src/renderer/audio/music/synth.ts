// Computes the samples of some notes. Each is a few sine waves that rise from silence and fall back to it, so bars can
// be laid over one another at any moment without a click.

/** Enough for the highest overtone, at half the work of the usual rate. */
export const SAMPLE_RATE = 24_000

interface Timbre {
  readonly loudness: number
  /** 0 is left and 1 is right. */
  readonly pan: number
  readonly attackSeconds: number
  readonly releaseSeconds: number
  readonly overtones: readonly (readonly [multiple: number, strength: number, fadeSeconds: number])[]
}

// oxfmt-ignore
const TIMBRES = {
  bell:   { loudness: 0.2,   pan: 0.55, attackSeconds: 0.012, releaseSeconds: 0.35, overtones: [[1, 1, 1.1], [2, 0.22, 0.5], [3, 0.08, 0.2]] },
  mallet: { loudness: 0.22,  pan: 0.55, attackSeconds: 0.01,  releaseSeconds: 0.25, overtones: [[1, 1, 0.6], [2, 0.1, 0.3], [4, 0.14, 0.07]] },
  harp:   { loudness: 0.085, pan: 0.3,  attackSeconds: 0.012, releaseSeconds: 0.3,  overtones: [[1, 1, 0.5], [2, 0.35, 0.25], [3, 0.12, 0.12]] },
  bass:   { loudness: 0.15,  pan: 0.5,  attackSeconds: 0.02,  releaseSeconds: 0.12, overtones: [[1, 1, 1.2], [2, 0.45, 0.6], [3, 0.15, 0.3]] },
  pad:    { loudness: 0.022, pan: 0.65, attackSeconds: 0.6,   releaseSeconds: 0.4,  overtones: [[1, 1, 6], [2.003, 0.25, 4]] },
} as const satisfies Record<string, Timbre>

export type Instrument = keyof typeof TIMBRES

export interface Tone {
  readonly instrument: Instrument
  /** As MIDI counts them: 69 is the A of 440 Hz. */
  readonly pitch: number
  readonly at: number
  readonly seconds: number
  readonly stress: number
}

export type Stereo = readonly [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>]

/** A light reverb: each channel is repeated softly on the other. Each pair is a delay in seconds and a strength. */
const ECHOES = [
  [0.083, 0.16],
  [0.191, 0.12],
  [0.317, 0.07],
] as const

const toFrames = (seconds: number): number => Math.round(seconds * SAMPLE_RATE)
const countFrames = ({ instrument, seconds }: Tone): number => toFrames(seconds + TIMBRES[instrument].releaseSeconds)
const eased = (part: number): number => (part >= 1 ? 1 : part * part * (3 - 2 * part))

function renderWave(tone: Tone): Float32Array {
  const wave = new Float32Array(countFrames(tone))
  const hertz = 440 * 2 ** ((tone.pitch - 69) / 12)
  for (const [multiple, strength, fadeSeconds] of TIMBRES[tone.instrument].overtones) {
    // A fading sine is a point that turns and shrinks by the same amount at each sample.
    const angle = (2 * Math.PI * hertz * multiple) / SAMPLE_RATE
    const shrink = Math.exp(-1 / toFrames(fadeSeconds))
    const cos = shrink * Math.cos(angle)
    const sin = shrink * Math.sin(angle)
    for (let frame = 0, x: number = strength, y = 0; frame < wave.length; frame++) {
      wave[frame]! += y
      const turned = x * cos - y * sin
      y = x * sin + y * cos
      x = turned
    }
  }
  return wave
}

function addTone([left, right]: Stereo, tone: Tone): void {
  const { loudness, pan, attackSeconds, releaseSeconds } = TIMBRES[tone.instrument]
  const wave = renderWave(tone)
  const [start, attack, release] = [toFrames(tone.at), toFrames(attackSeconds), toFrames(releaseSeconds)]
  const toLeft = loudness * tone.stress * Math.sqrt(1 - pan)
  const toRight = loudness * tone.stress * Math.sqrt(pan)
  for (let frame = 0; frame < wave.length; frame++) {
    const sample = wave[frame]! * eased(frame / attack) * eased((wave.length - frame) / release)
    left[start + frame]! += sample * toLeft
    right[start + frame]! += sample * toRight
  }
}

function withEchoes(own: Float32Array, other: Float32Array): Float32Array<ArrayBuffer> {
  const mixed = new Float32Array(own.length + toFrames(ECHOES.at(-1)![0]))
  mixed.set(own)
  for (const [seconds, strength] of ECHOES) {
    const delay = toFrames(seconds)
    for (let frame = 0; frame < other.length; frame++) mixed[delay + frame]! += other[frame]! * strength
  }
  return mixed
}

export function synthesise(tones: readonly Tone[]): Stereo {
  const length = Math.max(...tones.map((tone) => toFrames(tone.at) + countFrames(tone)))
  const [left, right] = [new Float32Array(length), new Float32Array(length)]
  for (const tone of tones) addTone([left, right], tone)
  return [withEchoes(left, right), withEchoes(right, left)]
}
