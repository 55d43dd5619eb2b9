import type { VNode } from 'preact'
import type { ModeId } from '../../shared/engine'
import { formatCount } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import { Icon } from '../panels/parts'
import type { OpenScreen } from './game-learning'
import { learned, learningOf } from './learned'
import { LessonScreen, nextLessonOf } from './lesson-screen'

export function LessonsPage<M extends ModeId>({ mode, open }: { mode: M; open: OpenScreen }): VNode {
  const { lessons } = learningOf(mode)
  const done = lessons.filter(({ id }) => learned().lessons.includes(id))
  const next = nextLessonOf(mode)
  return (
    <>
      <p class="soft">{say('learn.lessons.done', { done: done.length, count: lessons.length })}</p>
      <ol class="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <button
              type="button"
              class="option"
              aria-current={lesson === next}
              autofocus={lesson === next}
              onClick={() => open((close) => <LessonScreen mode={mode} first={lesson} onClose={close} />)}
            >
              {done.includes(lesson) ? (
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
    </>
  )
}
