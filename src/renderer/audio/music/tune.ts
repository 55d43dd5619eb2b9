// The notation for a game's music. Tunes use only the white keys, so that the game's own sounds fit over them.

/** Each chord as MIDI pitches: its bass, then three notes below the melody, spaced so that the voices move little. */
export const CHORDS = {
  C: [48, 55, 60, 64],
  Dm: [50, 57, 62, 65],
  Em: [52, 55, 59, 64],
  F: [41, 57, 60, 65],
  G: [43, 55, 59, 62],
  Am: [45, 57, 60, 64],
} as const

/** A line has a word for each quaver: a note, `-` to hold the one before, or `.` for silence. */
export type Bar = readonly [chord: keyof typeof CHORDS, melody: string]

/** What goes with the melody at one level of danger. In these lines, 0 is the chord's bass and 1 to 3 its other notes. */
interface Backing {
  readonly beatsAMinute: number
  readonly bass: string
  readonly ripple: string
}

export interface Tune {
  readonly lead: 'bell' | 'mallet'
  readonly bars: readonly Bar[]
  /** From calm to desperate. */
  readonly backings: readonly Backing[]
}

export interface GameMusic<State> {
  readonly tune: Tune
  /** From 0, at ease, to 1, about to lose. */
  getDanger(state: State): number
}

export interface WrittenNote {
  readonly word: string
  /** Both in quavers. */
  readonly at: number
  readonly length: number
}

export function parseLine(line: string): WrittenNote[] {
  const words = line.split(' ')
  return words.flatMap((word, at) => {
    if (word === '-' || word === '.') return []
    let length = 1
    while (words[at + length] === '-') length++
    return { word, at, length }
  })
}

/** The MIDI pitch of a name such as `A4`. */
export function parsePitch(name: string): number {
  return 12 * (Number(name[1]) + 1) + 'C D EF G A B'.indexOf(name.charAt(0))
}
