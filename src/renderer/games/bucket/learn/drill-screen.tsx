// One drill after another, each with less guidance than the last if that one went well.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { BucketState } from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Drill } from '../../../../shared/learn/drills/drill'
import { type DrillExercise, exerciseOf } from '../../../../shared/learn/drills/exercise'
import { MASTERED, skillAfter } from '../../../../shared/learn/drills/skill'
import type { Mark } from '../../../contract/board'
import type { GameLearning } from '../../../contract/learning'
import type { Outcome } from '../../../features/learn/attempt'
import { ExerciseScreen, Steps } from '../../../features/learn/exercise-screen'
import { learned, recordDrill } from '../../../features/learn/learned'
import { randomSeed } from '../../../play/new-games'

export interface Course {
  /** Left out, the player's skill lasts only as long as the screen. */
  readonly storedAs?: string
  readonly title: string
  readonly prompt: string
  readonly deal: (seed: number, skill: number) => Drill
}

/** How clearly the shapes to come are outlined, at each skill. At the first, every move is pointed out as well. */
const FADING = [1, 1, 0.55, 0.25]

export function skillIn({ storedAs }: Course): number {
  const stored = storedAs === undefined ? 0 : (learned().drills[storedAs]?.skill ?? 0)
  return Math.max(0, Math.min(MASTERED, Math.floor(stored)))
}

function outlinesAt(exercise: DrillExercise, skill: number, state: BucketState): Mark<'bucket'>[] {
  const strength = FADING[skill]
  return strength ? exercise.outlinesAt(state).map((move) => ({ move, tone: 'other', label: '', strength })) : []
}

interface Props {
  readonly game: GameLearning<'bucket'>
  readonly course: Course
  readonly onClose: () => void
}

export function DrillScreen({ game, course, onClose }: Props): VNode {
  const roundAt = (skill: number): { skill: number; exercise: DrillExercise; earned?: number } => {
    const drill = course.deal(randomSeed(), skill)
    // A start of its own makes a new board, even where the same drill is dealt again.
    return { skill, exercise: exerciseOf({ ...drill, position: { ...drill.position } }) }
  }
  const [round, setRound] = useState(() => roundAt(skillIn(course)))
  const { skill, exercise, earned } = round
  const onMet = ({ slips, wasHelped }: Outcome): void => {
    if (earned !== undefined) return
    const next = skillAfter(skill, slips === 0 && !wasHelped)
    setRound({ ...round, earned: next })
    if (course.storedAs) recordDrill(course.storedAs, next, slips === 0 && !wasHelped)
  }
  const trend = earned === MASTERED ? 'mastered' : earned !== undefined && earned > skill ? 'up' : 'down'
  return (
    <ExerciseScreen
      game={game}
      title={course.title}
      beside={<Steps at={earned ?? skill} count={MASTERED + 1} />}
      exercise={exercise}
      isGuided={skill === 0 && exercise.outlinesAt(exercise.start).length > 0}
      guide={(state) => outlinesAt(exercise, skill, state)}
      prompt={course.prompt}
      praise={joinSentences([say('drill.done'), earned !== undefined && say(`drill.trend.${trend}`)])}
      sayWhy={(slip) => say(`drill.slip.${slip}`)}
      sayGoal={(state) => say('drill.shapesLeft', { count: exercise.shapesLeftAt(state) })}
      onMet={onMet}
      next={{ label: say('drill.another'), run: () => setRound(roundAt(earned ?? skill)) }}
      onClose={onClose}
    />
  )
}
