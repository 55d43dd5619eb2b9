// The openers that the player has kept, and the field in which to paste another.

import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { InputError } from '../../../../../shared/base/input-error'
import { say } from '../../../../../shared/i18n/say'
import { MASTERED } from '../../../../../shared/learn/drills/skill'
import { listDueOpeners } from '../../../../../shared/learn/due'
import type { KeptOpener } from '../../../../../shared/learn/learned'
import type { OpenScreen } from '../../../../contract/learning'
import { learned, saveOpener } from '../../../../features/learn/learned'
import { dateDaysAgo } from '../../../../play/new-games'
import { IconButton } from '../../../../ui/parts'
import { reportFailure } from '../../../../ui/report-failure'
import { type Course, keptCourse, pastedCourse, storedSkill } from './courses'
import { NamePanel } from './name-panel'

function PasteForm({ begin }: { begin: (course: Course) => void }): VNode {
  const [typed, setTyped] = useState('')
  const [problem, setProblem] = useState('')
  const form = useRef<HTMLFormElement>(null)
  const submit = (event: Event): void => {
    event.preventDefault()
    setProblem('')
    pastedCourse(typed).then(
      // The player may have left the page while the fumen was read.
      (course) => form.current?.checkVisibility() && begin(course),
      (error: unknown) => (error instanceof InputError ? setProblem(error.message) : reportFailure(error)),
    )
  }
  return (
    <>
      <form ref={form} class="line paste-fumen" onSubmit={submit}>
        <input
          class="grow"
          type="text"
          aria-label={say('drill.fumen.enter')}
          placeholder={say('drill.fumen.enter')}
          autocomplete="off"
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {say('drill.fumen.begin')}
        </button>
      </form>
      <p class="refusal" role="alert">
        {problem}
      </p>
    </>
  )
}

interface Props {
  readonly open: OpenScreen
  readonly begin: (course: Course) => void
  readonly onChange: () => void
}

export function YourOpeners({ open, begin, onChange }: Props): VNode {
  const [deleted, setDeleted] = useState<{ id: string; opener: KeptOpener }>()
  const undoButton = useRef<HTMLButtonElement>(null)
  const list = useRef<HTMLUListElement>(null)
  const restoredId = useRef<string>(null)
  // The button that was pressed has gone, so the focus is given a new place.
  useLayoutEffect(() => {
    const restored = list.current!.querySelector<HTMLElement>(`[data-id="${restoredId.current}"] button`)
    ;(undoButton.current ?? restored)?.focus()
  }, [deleted])

  const save = (id: string, opener: KeptOpener | null): void => {
    saveOpener(id, opener)
    onChange()
  }
  const due = new Set(listDueOpeners(learned(), dateDaysAgo(0)))
  const renderRow = ([id, opener]: [string, KeptOpener]): VNode => {
    const { name, isMirrored } = opener
    const course = keptCourse(id, opener)
    const rename = (): void =>
      open((close) => {
        const onSave = (newName: string): void => {
          save(id, { ...opener, name: newName })
          close()
        }
        return <NamePanel title={say('drill.kept.rename', { name })} name={name} onSave={onSave} onClose={close} />
      })
    const mirror = (): void => save(id, { ...opener, isMirrored: !isMirrored })
    const remove = (): void => {
      save(id, null)
      setDeleted({ id, opener })
    }
    return (
      <li key={id} data-id={id}>
        <button type="button" class="option" onClick={() => begin(course)}>
          <strong>
            <bdi>{course.title}</bdi>
          </strong>{' '}
          <span>
            {say('drill.skill', { skill: storedSkill(course), most: MASTERED })}
            {due.has(id) && ` · ${say('drill.kept.due')}`}
          </span>
        </button>
        <IconButton icon="pencil" label={say('drill.kept.rename', { name })} onClick={rename} />
        <IconButton icon="mirror" label={say('drill.kept.mirror', { name })} onClick={mirror} />
        <IconButton icon="bin" label={say('drill.kept.delete', { name })} onClick={remove} />
      </li>
    )
  }
  const kept = Object.entries(learned().openers).sort(([, a], [, b]) => a.name.localeCompare(b.name))
  const restore = (): void => {
    restoredId.current = deleted!.id
    save(deleted!.id, deleted!.opener)
    setDeleted(undefined)
  }
  return (
    <>
      <h3>{say('drill.kept.title')}</h3>
      <ul ref={list} class="kept-openers">
        {kept.map(renderRow)}
      </ul>
      {deleted && !learned().openers[deleted.id] && (
        <p class="line deleted-opener" role="status">
          <span class="grow">{say('drill.kept.deleted', { name: deleted.opener.name })}</span>
          <button ref={undoButton} type="button" class="button small" onClick={restore}>
            {say('command.undo')}
          </button>
        </p>
      )}
      <PasteForm begin={begin} />
    </>
  )
}
