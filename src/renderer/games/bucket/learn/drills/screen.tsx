// One drill after another, each with less guidance than the last if that one went well.

import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { InputError } from '../../../../../shared/base/input-error'
import type { BucketState } from '../../../../../shared/engine'
import { joinSentences, say } from '../../../../../shared/i18n/say'
import { createExercise, type DrillExercise } from '../../../../../shared/learn/drills/exercise'
import { MASTERED, skillAfter } from '../../../../../shared/learn/drills/skill'
import type { Mark } from '../../../../contract/board'
import type { GameLearning } from '../../../../contract/learning'
import type { ButtonAction } from '../../../../contract/play-view'
import type { Outcome } from '../../../../features/learn/attempt'
import { ExerciseScreen, Steps } from '../../../../features/learn/exercise-screen'
import { recordDrill, saveOpener } from '../../../../features/learn/learned'
import { randomSeed } from '../../../../play/new-games'
import { Panel } from '../../../../ui/parts'
import { type Course, keptCourse, storedSkill } from './courses'
import { NamePanel } from './name-panel'

/** How clearly the pieces to come are outlined, at each skill. At the first, every move is pointed out as well. */
const FADING = [1, 1, 0.55, 0.25]

interface Round {
  readonly skill: number
  readonly exercise: DrillExercise
  readonly skippedPages: number
  /** Set once the round has been finished. */
  readonly earned?: number
}

async function dealRound(course: Course, skill: number): Promise<Round> {
  const { drill, skippedPages = 0 } = await course.deal(randomSeed(), skill)
  return { skill, exercise: createExercise(drill), skippedPages }
}

function markOutlines({ exercise, skill }: Round, state: BucketState): Mark<'bucket'>[] {
  const strength = FADING[skill]
  return strength ? exercise.getOutlines(state).map((move) => ({ move, tone: 'other', label: '', strength })) : []
}

interface Props {
  readonly game: GameLearning<'bucket'>
  readonly course: Course
  /** What follows a finished round, if not another round. */
  readonly next?: ButtonAction
  readonly onClose: () => void
}

export function DrillScreen({ game, course: first, next, onClose }: Props): VNode {
  const [course, setCourse] = useState(first)
  const [round, setRound] = useState<Round>()
  const [problem, setProblem] = useState<string>()
  const [isNaming, setNaming] = useState(false)
  const lastRun = useRef<{ skill: number; wasClean: boolean }>(null)
  const upcoming = useRef<Promise<Round | undefined>>(null)

  const prepare = (skill: number): void => {
    upcoming.current = dealRound(course, skill).catch((error: unknown) => {
      if (!(error instanceof InputError)) console.error(error)
      setProblem(error instanceof InputError ? error.message : say('coach.failed'))
      return undefined
    })
  }
  const showUpcoming = (): void => void upcoming.current!.then(setRound)
  useEffect(() => {
    prepare(storedSkill(course))
    showUpcoming()
  }, [])

  if (!round) {
    return (
      <Panel title={course.title} size="whole" onClose={onClose}>
        <p class="nothing" role="status">
          {problem ?? say('learn.loading')}
        </p>
      </Panel>
    )
  }

  const { skill, exercise, skippedPages, earned } = round
  const { id, unkeptFumen } = course
  if (isNaming && unkeptFumen) {
    const goBack = (): void => {
      setNaming(false)
      if (earned !== undefined) showUpcoming()
    }
    const keep = (name: string): void => {
      const opener = { name, fumen: unkeptFumen, isMirrored: false }
      saveOpener(id, opener)
      if (lastRun.current) recordDrill(id, lastRun.current.skill, lastRun.current.wasClean)
      setCourse(keptCourse(id, opener))
      goBack()
    }
    return <NamePanel title={say('drill.kept.keepTitle')} name="" onSave={keep} onClose={goBack} />
  }

  const onMet = ({ slips, wasHelped }: Outcome): void => {
    if (earned !== undefined) return
    const wasClean = slips === 0 && !wasHelped
    const run = (lastRun.current = { skill: skillAfter(skill, wasClean), wasClean })
    setRound({ ...round, earned: run.skill })
    if (!unkeptFumen) recordDrill(id, run.skill, wasClean)
    if (!next) prepare(run.skill)
  }
  const trend = earned === MASTERED ? 'mastered' : earned !== undefined && earned > skill ? 'up' : 'down'
  const sayGoal = (state: BucketState): VNode => (
    <>
      {say('drill.piecesLeft', { count: exercise.countPiecesLeft(state) })}{' '}
      {skippedPages > 0 && <small>{say('drill.skipped', { count: skippedPages })}</small>}
    </>
  )
  const beside = (
    <>
      <Steps at={earned ?? skill} count={MASTERED + 1} />
      {unkeptFumen && (
        <button type="button" class="button small" onClick={() => setNaming(true)}>
          {say('drill.kept.keep')}
        </button>
      )}
    </>
  )
  return (
    <ExerciseScreen
      game={game}
      title={course.title}
      beside={beside}
      exercise={exercise}
      isGuided={skill === 0 && exercise.getOutlines(exercise.start).length > 0}
      guide={(state) => markOutlines(round, state)}
      prompt={course.prompt}
      praise={joinSentences([say('drill.done'), earned !== undefined && say(`drill.trend.${trend}`)])}
      getNote={(state) => exercise.getComment(state)}
      sayWhy={(slip) => say(`drill.slip.${slip}`)}
      sayGoal={sayGoal}
      onMet={onMet}
      next={next ?? { label: say('drill.another'), run: showUpcoming }}
      onClose={onClose}
    />
  )
}

/** One round of each course in turn. */
export function DrillSetScreen(props: Omit<Props, 'course' | 'next'> & { courses: readonly Course[] }): VNode {
  const { game, courses, onClose } = props
  const [at, setAt] = useState(0)
  const next =
    at + 1 < courses.length
      ? { label: say('exercise.next'), run: () => setAt(at + 1) }
      : { label: say('learn.finish'), run: onClose }
  return <DrillScreen key={at} game={game} course={courses[at]!} next={next} onClose={onClose} />
}
