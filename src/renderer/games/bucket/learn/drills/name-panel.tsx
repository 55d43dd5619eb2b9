import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { say } from '../../../../../shared/i18n/say'
import { Panel } from '../../../../ui/parts'

const MAX_NAME_LENGTH = 60

interface Props {
  readonly title: string
  readonly name: string
  readonly onSave: (name: string) => void
  readonly onClose: () => void
}

/** Asks what to call an opener. */
export function NamePanel({ title, name, onSave, onClose }: Props): VNode {
  const [typed, setTyped] = useState(name)
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    input.current!.focus()
    input.current!.select()
  }, [])
  const save = (event: Event): void => {
    event.preventDefault()
    onSave(typed.trim())
  }
  return (
    <Panel title={title} onClose={onClose}>
      <form class="body line" onSubmit={save}>
        <input
          ref={input}
          class="grow"
          type="text"
          aria-label={say('drill.kept.name')}
          placeholder={say('drill.kept.name')}
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={typed.trim() === ''}>
          {say('drill.kept.save')}
        </button>
      </form>
    </Panel>
  )
}
