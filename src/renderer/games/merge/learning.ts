// 1024's part of Learn.

import { LEVELS } from '../../../shared/ai/merge/people/levels'
import { MERGE_LESSONS } from '../../../shared/learn/merge/lessons'
import { say } from '../../../shared/i18n/say'
import type { GameLearning } from '../../learn/game-learning'
import { MERGE_PUZZLES, parsOn } from './puzzles'
import { describeBoard } from './spoken'

export const MERGE_LEARNING: GameLearning<'1024'> = {
  lessons: MERGE_LESSONS,
  puzzles: MERGE_PUZZLES,
  levelOf(studies) {
    const levels = studies.flatMap(({ figures }) => figures['level'] ?? []).sort((a, b) => a - b)
    const median = LEVELS[levels[levels.length >> 1] ?? -1]
    return median ? [[say('progress.level'), say(`level.${median}`)]] : []
  },
  parsOn,

  adviceOf: ({ move }) => ({
    marks: [{ move, tone: 'best', label: '' }],
    text: say('exercise.slide', { direction: say(`direction.${move}`) }),
    spoken: '',
  }),
  sayTurns: (left) => say('learn.turnsLeft.1024', { left }),
  describe: describeBoard,
  readOuts: ['readOut'],
}
