import type { VNode } from 'preact'
import { formatCount } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import type { LearnPageProps } from '../../contract/learning'
import { Icon } from '../../ui/parts'
import { learned } from './learned'
import { findNextLesson, LessonScreen } from './lesson-screen'

export function LessonsPage({ game, open }: LearnPageProps): VNode {
  const { lessons } = game
  const next = findNextLesson(game)
  return (
    <ol class="lessons">
      {lessons.map((lesson, index) => (
        <li key={lesson.id}>
          <button
            type="button"
            class="option"
            aria-current={lesson === next}
            autofocus={lesson === next}
            onClick={() => open((close) => <LessonScreen game={game} first={lesson} onClose={close} />)}
          >
            {learned().lessons.includes(lesson.id) ? (
              <b class="done" role="img" aria-label={say('learn.lessons.isDone')}>
                <Icon name="tick" />
              </b>
            ) : (
              <b>{formatCount(index + 1)}</b>
            )}
            <strong>{say(`lesson.${lesson.id}.title`)}</strong> <span>{say(`lesson.${lesson.id}.blurb`)}</span>
          </button>
        </li>
      ))}
    </ol>
  )
}
