// The bucket's part of Learn.

import type { Key } from '../../../shared/ai/bucket'
import { type BucketAction, type BucketState, EMPTY } from '../../../shared/engine'
import { BUCKET_LESSONS } from '../../../shared/learn/bucket/lessons'
import { sum } from '../../../shared/learn/progress'
import type { Study } from '../../../shared/learn/study'
import { formatList, formatPercent, formatRate } from '../../../shared/i18n/format'
import { say, joinSentences } from '../../../shared/i18n/say'
import type { GameLearning } from '../../learn/game-learning'
import { DrillsPage } from './drills-page'
import type { Figure } from '../../shell/parts'
import { sayStroke } from './hint'
import { pointAt } from './pointing'
import { BUCKET_PUZZLES } from './puzzles'
import { describeHeights, describeShapes } from './spoken'

/** The inputs of each stroke, as the log writes them. */
const STROKES: readonly (readonly [Key, RegExp])[] = [
  ['holdLeft', /lL+/],
  ['holdRight', /rR+/],
  ['land', /dD*/],
  ['left', /l/],
  ['right', /r/],
  ['cw', /c/],
  ['ccw', /a/],
  ['hold', /h/],
  ['drop', /x/],
]
/** A taller stack is read from its top. */
const ROWS_READ = 6

function strokesOf(actions: readonly BucketAction[]): Key[] {
  const inputs = actions.filter((action) => typeof action === 'string').join('')
  return (inputs.match(/[a-z][A-Z]*/g) ?? []).flatMap((run) => STROKES.find(([, form]) => form.test(run))?.[0] ?? [])
}

function describeGaps({ field }: BucketState): string[] {
  const rows = field.map((row, y) => {
    const gaps = row.split('').flatMap((cell, x) => (cell === EMPTY ? x + 1 : []))
    return say('exercise.row', { row: y + 1, count: gaps.length, columns: formatList(gaps) })
  })
  return rows.slice(-ROWS_READ)
}

function levelOf(studies: readonly Study[]): Figure[] {
  const shapes = sum(studies.map(({ moves }) => moves))
  const seconds = sum(studies.map(({ figures }) => figures['seconds'] ?? 0))
  const mistakes = sum(studies.flatMap((study) => Object.values(study.mistakes).map(({ count }) => count)))
  return [
    [say('figure.piecesPerSecond'), formatRate(shapes / (seconds || Infinity))],
    [say('progress.clean'), formatPercent(1 - mistakes / (shapes || Infinity))],
  ]
}

export const BUCKET_LEARNING: GameLearning<'bucket'> = {
  lessons: BUCKET_LESSONS,
  Drills: DrillsPage,
  puzzles: BUCKET_PUZZLES,
  levelOf,

  adviceOf: ({ move, actions }, { rules }) =>
    pointAt(move, (hold) => {
      const keys = strokesOf(actions).flatMap((stroke) => (hold || stroke !== 'hold' ? sayStroke(stroke, rules) : []))
      return { text: '', keys, spoken: say('stroke.all', { keys: formatList(keys) }) }
    }),
  sayTurns: (left) => say('learn.turnsLeft.bucket', { left }),
  describe: (state) =>
    joinSentences([describeShapes(state, state.rules.previews), describeHeights(state), ...describeGaps(state)]),
  readOuts: ['readOut', 'readShape'],
}
