// What a review says of a whole game. Each variant is scored by what it is for, from 0 to 1, and gets one habit.

import type { Ending } from '../../../engine'
import { measureAccuracy } from '../../verdict'
import { gameAim } from '../aim'
import type { JudgedTurn } from '../review/judge'
import { type AttackReport, attackReport } from './attack'
import { type DiggingReport, diggingReport } from './digging'
import { type Habit, habitAgainstMistakes } from './habit'
import { type PointsReport, pointsReport } from './points'
import { habitAgainstSprintMistakes, type SpeedReport, speedReport } from './speed'

/** Classic is about lasting, which takes only sound placements. */
interface LastingReport {
  readonly aim: 'lasting'
  readonly score: number | null
  readonly mistakes: number
  readonly habit: Habit | null
}

export type BucketReport = AttackReport | SpeedReport | DiggingReport | PointsReport | LastingReport

function reportByAim(turns: readonly JudgedTurn[]): BucketReport {
  switch (gameAim(turns[0]!.view)) {
    case 'attack':
      return attackReport(turns)
    case 'speed':
      return speedReport(turns)
    case 'digging':
      return diggingReport(turns)
    case 'points':
      return pointsReport(turns)
    case 'lasting':
      return {
        aim: 'lasting',
        score: measureAccuracy(turns),
        mistakes: turns.filter(({ mistake }) => mistake).length,
        habit: null,
      }
  }
}

/** Null for a game in which no piece was placed. */
export function buildReport(turns: readonly JudgedTurn[], ending: Ending | null): BucketReport | null {
  if (turns.length === 0) return null
  const report = reportByAim(turns)
  const isLost = ending === 'lost'
  const againstMistakes =
    report.aim === 'speed' ? habitAgainstSprintMistakes(turns, isLost) : habitAgainstMistakes(turns)
  // Whatever the variant, nothing gains more than not topping out.
  return { ...report, habit: isLost ? (againstMistakes ?? report.habit) : (report.habit ?? againstMistakes) }
}
