// 1024's part of Learn.

import { LEVELS } from '../../../../shared/ai/merge/people/levels'
import { median } from '../../../../shared/base/sums'
import { say } from '../../../../shared/i18n/say'
import { ENDGAME_TILES } from '../../../../shared/learn/merge/endgame'
import { MERGE_LESSONS } from '../../../../shared/learn/merge/lessons'
import type { GameLearning } from '../../../contract/learning'
import { MERGE_PLAY } from '../play'
import { describeBoard } from '../play/spoken'
import { DrillsPage, startEndgame } from './drills-page'
import { MERGE_PUZZLES } from './puzzles'

export const MERGE_LEARNING: GameLearning<'1024'> = {
  view: MERGE_PLAY,
  lessons: MERGE_LESSONS,
  puzzles: MERGE_PUZZLES,
  getSkillStats(studies) {
    const levels = studies.flatMap(({ figures }) => figures['level'] ?? [])
    const level = LEVELS[median(levels, 'upper') ?? -1]
    return level ? [[say('progress.level'), say(`level.${level}`)]] : []
  },
  startDrill: (_, goal = 0) => startEndgame(ENDGAME_TILES.find((tile) => tile >= goal) ?? ENDGAME_TILES[0]),
  Drills: DrillsPage,

  toAdvice: ({ move }) => ({
    marks: [{ move, tone: 'best', label: '' }],
    text: say('exercise.slide', { direction: say(`direction.${move}`) }),
    spoken: '',
  }),
  sayTurns: (left) => say('learn.turnsLeft.1024', { left }),
  describe: describeBoard,
  readOuts: ['readOut'],
}
