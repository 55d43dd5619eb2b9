// The bucket's music: a tune in A minor that steps three, three and two, and hurries as the stack nears the rim.

import { type BucketState, VISIBLE_HEIGHT } from '../../../../shared/engine'
import type { Bar, GameMusic } from '../../../audio/music/tune'

const OPENING: Bar[] = [
  ['Am', 'A4 - - C5 - - E5 -'],
  ['F', 'F5 - E5 C5 - - A4 -'],
  ['C', 'G4 - - C5 - - E5 -'],
  ['G', 'D5 - - - . . B4 D5'],
]
const QUESTION: Bar[] = [
  ...OPENING,
  ['Am', 'E5 - - A5 - - G5 E5'],
  ['F', 'F5 - - C5 - - A4 C5'],
  ['Dm', 'D5 - - F5 - E5 D5 -'],
  ['Em', 'E5 - - - - - . .'],
]
const ANSWER: Bar[] = [
  ...OPENING,
  ['F', 'C5 - - F5 - - A5 -'],
  ['G', 'G5 - - D5 - - B4 -'],
  ['Em', 'E5 - D5 B4 - - G4 -'],
  ['Am', 'A4 - - - - - . .'],
]
const MIDDLE: Bar[] = [
  ['F', '. . A5 G5 A5 - F5 -'],
  ['G', 'G5 - - - D5 - - -'],
  ['Em', '. . G5 A5 G5 - E5 -'],
  ['Am', 'E5 - - - C5 - - -'],
  ['Dm', '. . F5 E5 F5 - D5 -'],
  ['C', 'E5 - - G5 - - C5 -'],
  ['F', 'A4 - - C5 - - F5 -'],
  ['G', 'D5 - - - - - B4 -'],
]
/** The melody all but stops, so that it is welcome when it comes round again. */
const BREATH: Bar[] = [
  ['Am', '. . . . . . . .'],
  ['F', '. . . A5 - - F5 -'],
  ['C', 'E5 - - - - - - -'],
  ['G', '. . . . . . . .'],
  ['Am', '. . . . . . . .'],
  ['F', '. . . F5 - - C5 -'],
  ['Dm', 'D5 - - - - - - -'],
  ['Em', 'B4 - - - - - G4 -'],
]

/** A stack no higher than this is how the game is played well. */
const EASY_HEIGHT = 5
const DESPERATE_HEIGHT = VISIBLE_HEIGHT - 2

export const BUCKET_MUSIC: GameMusic<BucketState> = {
  tune: {
    lead: 'mallet',
    bars: [...QUESTION, ...ANSWER, ...MIDDLE, ...ANSWER, ...BREATH],
    backings: [
      { beatsAMinute: 104, bass: '0 - - - - - 0 -', ripple: '. . 2 - 3 - . .' },
      { beatsAMinute: 110, bass: '0 - - 0 - - 0 -', ripple: '. 1 2 . 3 2 . 1' },
      { beatsAMinute: 120, bass: '0 - . 0 - . 0 0', ripple: '1 2 3 1 2 3 1 2' },
      { beatsAMinute: 134, bass: '0 0 0 0 0 0 0 0', ripple: '3 1 2 3 1 2 3 2' },
    ],
  },
  getDanger: ({ field }) => Math.min(1, Math.max(0, (field.length - EASY_HEIGHT) / (DESPERATE_HEIGHT - EASY_HEIGHT))),
}
