import type { Fuzzer } from './fuzzer'
import { LEARNING_FILES, PUZZLE_FILES, SETTINGS_FILES } from './kept-files'
import { PASTED_DRILLS, PASTED_POSITIONS } from './pasted'
import { MATCH_SAVES, SOLO_SAVES } from './saves'

/** The unit tests try some hundreds of cases of each, and the soak a great many. */
export const FUZZERS: Record<string, Fuzzer> = {
  'solo saves': SOLO_SAVES,
  'saved matches': MATCH_SAVES,
  puzzles: PUZZLE_FILES,
  'drills and kept openers': LEARNING_FILES,
  settings: SETTINGS_FILES,
  'pasted positions': PASTED_POSITIONS,
  'pasted drills': PASTED_DRILLS,
}
