// What every game's editor has: a draft that is kept, undo and redo, and the buttons at the foot.

import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useReducer, useState } from 'preact/hooks'
import type { Schema } from '../../../shared/base/schema'
import type { ModeId } from '../../../shared/engine'
import { type MessageId, say } from '../../../shared/i18n/say'
import type { UnplayedEdit } from '../../../shared/ipc'
import { commandLabel } from '../../../shared/ipc/commands'
import { main } from '../../platform/bridge'
import { useRefusal } from '../../ui/hooks'
import { IconButton, Panel } from '../../ui/parts'
import { Draft } from './draft'
import * as v from 'valibot'

const drafts = new Map<ModeId, Draft<unknown>>()

function openDraft<T>({ mode, basis, schema, storedEdit }: Props<T>): { draft: Draft<T>; news: MessageId | undefined } {
  if (!drafts.has(mode)) {
    const stored = v.safeParse(v.object({ basis: schema, value: schema }), storedEdit)
    drafts.set(mode, stored.success ? Draft.restore<unknown>(stored.output) : new Draft(basis))
  }
  const draft = drafts.get(mode) as Draft<T>
  return { draft, news: draft.open(basis) ? 'editor.workBehind' : draft.isChanged ? 'editor.workKept' : undefined }
}

function readUndoKey({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo'
  return key.toLowerCase() === 'y' ? 'redo' : undefined
}

export interface Editing<T> {
  readonly draft: Draft<T>
  readonly change: Draft<T>['change']
}

interface Props<T> {
  readonly mode: ModeId
  /** The game's own position. */
  readonly basis: T
  /** From an earlier run of the app. It is used if it fits `schema`. */
  readonly storedEdit: UnplayedEdit | null
  readonly schema: Schema<T>
  /** What Clear changes. */
  readonly cleared: Partial<T>
  readonly advice?: MessageId | undefined
  /** Why it cannot be played, where that should be known before trying. */
  readonly getWarning?: (value: T) => string | undefined
  /** Begins the game, or refuses. */
  readonly onPlay: (value: T) => void
  readonly children: (editing: Editing<T>) => ComponentChildren
}

export function EditorFrame<T>(props: Props<T>): VNode {
  const { mode, cleared, advice, getWarning, onPlay, children } = props
  const [{ draft, news }] = useState(() => openDraft(props))
  const [changes, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const [problem, attempt] = useRefusal(getWarning?.(draft.value))
  const store = (): void => void main.request('storeEdit', { mode, edit: draft.unplayed })
  const edit = (work: () => void): void => {
    const before = draft.value
    attempt(work)
    if (draft.value !== before) store()
    redraw()
  }
  const play = (): void => {
    onPlay(draft.value)
    draft.markPlayed()
    store()
  }
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const way = readUndoKey(event)
      if (!way) return
      event.preventDefault()
      edit(() => draft[way]())
    }
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [])

  const undoButtons = (['undo', 'redo'] as const).map((way) => (
    <span data-command={way}>
      <IconButton
        icon={way}
        label={commandLabel(way)}
        disabled={way === 'undo' ? !draft.canUndo : !draft.canRedo}
        onClick={() => edit(() => draft[way]())}
      />
    </span>
  ))
  return (
    <Panel title={say('editor.title')} size="tall" beside={undoButtons}>
      {children({ draft, change: (...change) => edit(() => draft.change(...change)) })}
      <div class="panel-foot editor-foot">
        <div class="grow">
          {problem}
          <p class="soft">{say((changes === 0 && news) || advice || 'editor.advice')}</p>
        </div>
        <button type="button" class="button" disabled={!draft.isChanged} onClick={() => edit(() => draft.reset())}>
          {say('editor.reset')}
        </button>
        <button type="button" class="button" onClick={() => edit(() => draft.change(cleared))}>
          {say('editor.clear')}
        </button>
        <button type="button" class="button primary" onClick={() => attempt(play)}>
          {say('panel.play')}
        </button>
      </div>
    </Panel>
  )
}
