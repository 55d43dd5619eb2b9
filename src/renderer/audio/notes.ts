// Every sound is a few soft notes of one pentatonic scale, so that no two can clash.

export interface Note {
  readonly hertz: number
  readonly seconds: number
  readonly loudness: number
  readonly delay: number
}

const SCALE = [0, 2, 4, 7, 9]
const LOWEST_HERTZ = 131

export function notes(degrees: readonly number[], seconds: number, loudness: number, spacing = 0): Note[] {
  return degrees.map((degree, index) => {
    const semitones = 12 * Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length]!
    return { hertz: LOWEST_HERTZ * 2 ** (semitones / 12), seconds, loudness, delay: index * spacing }
  })
}

export const ENDING_NOTES = {
  won: notes([10, 12, 13, 15, 17], 0.5, 0.45, 0.1),
  lost: notes([7, 5, 4, 2], 0.45, 0.45, 0.14),
}
