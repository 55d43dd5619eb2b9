// 1024's music: a slow waltz in C, which stirs as the board fills.

import type { MergeState } from '../../../../shared/engine'
import type { Bar, GameMusic } from '../../../audio/music/tune'

const QUESTION: Bar[] = [
  ['C', 'E5 - - D5 C5 -'],
  ['Em', 'G4 - - - B4 -'],
  ['F', 'A4 - C5 - F5 -'],
  ['G', 'D5 - - - - .'],
  ['Am', 'E5 - - G5 A5 -'],
  ['Em', 'G5 - E5 - B4 -'],
  ['F', 'C5 - - D5 F5 E5'],
  ['G', 'D5 - - - . .'],
]
const ANSWER: Bar[] = [
  ...QUESTION.slice(0, 2),
  ['F', 'A4 - C5 D5 F5 -'],
  ['C', 'E5 - - - G5 -'],
  ['F', 'A5 - - G5 F5 -'],
  ['C', 'E5 - G5 - C5 -'],
  ['G', 'D5 - - C5 B4 -'],
  ['C', 'C5 - - - - .'],
]
const MIDDLE: Bar[] = [
  ['Am', '. . A4 B4 C5 -'],
  ['Em', 'E5 - - - B4 -'],
  ['F', '. . A4 C5 F5 -'],
  ['C', 'G5 - - - E5 -'],
  ['Dm', 'F5 - - E5 D5 -'],
  ['Am', 'E5 - C5 - A4 -'],
  ['Dm', 'D5 - F5 - A5 -'],
  ['G', 'G5 - - - - F5'],
]
/** The melody all but stops, so that it is welcome when it comes round again. */
const BREATH: Bar[] = [
  ['F', '. . . . . .'],
  ['C', '. . G5 - E5 -'],
  ['Dm', 'D5 - - - - -'],
  ['Am', '. . . . . .'],
  ['F', '. . . . . .'],
  ['C', '. . E5 - C5 -'],
  ['Dm', 'A4 - - - - -'],
  ['G', 'B4 - - - D5 -'],
]

/** With this share of the cells empty, there is nothing to fear. */
const ROOMY = 0.4

export const MERGE_MUSIC: GameMusic<MergeState> = {
  tune: {
    lead: 'bell',
    bars: [...QUESTION, ...ANSWER, ...MIDDLE, ...ANSWER, ...BREATH],
    backings: [
      { beatsAMinute: 80, bass: '0 - - - - -', ripple: '. . 2 - . .' },
      { beatsAMinute: 84, bass: '0 - - - - -', ripple: '. . 2 - 3 -' },
      { beatsAMinute: 90, bass: '0 - - - 0 -', ripple: '. 1 2 3 2 1' },
      { beatsAMinute: 98, bass: '0 0 . 0 0 .', ripple: '1 3 2 3 1 3' },
    ],
  },
  getDanger({ board }) {
    const cells = board.flat()
    return Math.max(0, 1 - cells.filter((value) => value === 0).length / cells.length / ROOMY)
  },
}
