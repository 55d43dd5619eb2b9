import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { ModeId, StateOf } from '../../../shared/engine'
import { listControls } from '../../../shared/games/games'
import { type MessageId, say, sayMarked } from '../../../shared/i18n/say'
import type { Lesson } from '../../../shared/learn/lesson'
import type { GameLearning } from '../../contract/learning'
import { controlName } from '../../input/names'
import { randomSeed } from '../../play/new-games'
import { ExerciseScreen, Steps } from './exercise-screen'
import { finishLesson, learned } from './learned'

/** The first that is not done, looking on from a given one. */
export function findNextLesson<M extends ModeId>(
  { lessons }: GameLearning<M>,
  after?: Lesson<M>,
): Lesson<M> | undefined {
  return lessons.slice(after ? lessons.indexOf(after) + 1 : 0).find(({ id }) => !learned().lessons.includes(id))
}

/** A lesson's message may name any control, which stands for its key or its button. */
function sayWithKeys(mode: ModeId, id: MessageId): ReturnType<typeof sayMarked<VNode>> {
  const keys = listControls(mode).map(([control, label]) => [control, controlName(mode, control) ?? label] as const)
  return sayMarked<VNode>(id, { ...Object.fromEntries(keys), k: (key) => <kbd>{key}</kbd> })
}

interface Props<M extends ModeId> {
  readonly game: GameLearning<M>
  readonly first: Lesson<M>
  /** It ends with this lesson, and does not lead on to the next. */
  readonly isOnce?: boolean
  readonly onClose: () => void
}

export function LessonScreen<M extends ModeId>({ game, first, isOnce, onClose }: Props<M>): VNode {
  const { mode } = game.view
  const [{ lesson, at }, setPlace] = useState({ lesson: first, at: 0 })
  const step = lesson.steps[at]!
  const task = useMemo(() => step.taskFor(randomSeed()), [step])
  const isLast = at === lesson.steps.length - 1
  const following = !isOnce && findNextLesson(game, lesson)
  const next = !isLast
    ? { label: say('exercise.next'), run: () => setPlace({ lesson, at: at + 1 }) }
    : following
      ? { label: say('learn.nextLesson'), run: () => setPlace({ lesson: following, at: 0 }) }
      : { label: say('learn.finish'), run: onClose }
  const sayGoal = (state: StateOf<M>): VNode => (
    <>
      {say(`aim.${task.aim.kind}.label`, task.aim)}{' '}
      <small>{task.turns && game.sayTurns(task.turns - game.view.description.engine.standing(state).turns)}</small>
    </>
  )
  return (
    <ExerciseScreen
      game={game}
      title={say(`lesson.${lesson.id}.title`)}
      beside={<Steps at={at} count={lesson.steps.length} />}
      exercise={task}
      isGuided={step.isGuided}
      prompt={
        <>
          {step.isDealt && <span class="tag">{say('learn.newPosition')}</span>}{' '}
          {sayWithKeys(mode, `lesson.${step.id}.ask`)}
        </>
      }
      praise={
        <>
          {sayWithKeys(mode, `lesson.${step.id}.met`)} {isLast && <span class="tag">{say('learn.finished')}</span>}
        </>
      }
      sayWhy={(fault) => say(`slip.${fault.kind}`, fault)}
      sayGoal={sayGoal}
      onMet={() => isLast && finishLesson(lesson.id)}
      next={next}
      onClose={onClose}
    />
  )
}
