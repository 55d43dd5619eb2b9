// The bucket's part of Learn.

import { type BucketState, EMPTY } from '../../../../shared/engine'
import { formatList } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'
import { BUCKET_LESSONS } from '../../../../shared/learn/bucket/lessons'
import type { GameLearning } from '../../../contract/learning'
import { sayKey } from '../coach/hint'
import { BUCKET_PLAY } from '../play'
import { pointAt } from '../play/pointing'
import { describeHeights, describePieces } from '../play/spoken'
import { drillOpeners, DrillsPage, loadPastedDrill, startDrill } from './drills/page'
import { BUCKET_PUZZLES } from './puzzles'
import { toShownKeys } from './shown-keys'

/** A taller stack is read from its top. */
const ROWS_READ = 6

function describeGaps({ field }: BucketState): string[] {
  const rows = field.map((row, y) => {
    const gaps = row.split('').flatMap((cell, x) => (cell === EMPTY ? x + 1 : []))
    return say('exercise.row', { row: y + 1, count: gaps.length, columns: formatList(gaps) })
  })
  return rows.slice(-ROWS_READ)
}

export const BUCKET_LEARNING: GameLearning<'bucket'> = {
  view: BUCKET_PLAY,
  lessons: BUCKET_LESSONS,
  Drills: DrillsPage,
  loadPastedDrill: (text) => loadPastedDrill(BUCKET_LEARNING, text),
  startDrill: (id) => startDrill(BUCKET_LEARNING, id),
  drillOpeners: (ids) => drillOpeners(BUCKET_LEARNING, ids),
  puzzles: BUCKET_PUZZLES,

  toAdvice: ({ move, actions }, { rules }) =>
    pointAt(move, (hold) => {
      const keys = toShownKeys(actions).flatMap((stroke) => (hold || stroke !== 'hold' ? sayKey(stroke, rules) : []))
      return { text: '', keys, spoken: say('stroke.all', { keys: formatList(keys) }) }
    }),
  sayTurns: (left) => say('learn.turnsLeft.bucket', { left }),
  describe: (state) =>
    joinSentences([describePieces(state, state.rules.previews), describeHeights(state), ...describeGaps(state)]),
  readOuts: ['readOut', 'readShape'],
}
