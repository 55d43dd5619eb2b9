import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { InputError } from '../../../../shared/base/input-error'
import type { Schema } from '../../../../shared/base/schema'
import {
  EMPTY,
  EMPTY_ROW,
  type Field,
  fieldFromRows,
  GARBAGE,
  HEIGHT,
  PIECE_TYPES,
  type PieceType,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import type { EditorProps } from '../../../contract/game-view'
import { type Editing, EditorFrame } from '../../../features/editor/editor-frame'
import { type Cells, paintCells, PaintGrid, Palette } from '../../../features/editor/paint-grid'
import { times } from '../../../platform/dom'
import { settings } from '../../../platform/settings'
import type { Session } from '../../../play/session'
import { Select } from '../../../ui/fields'
import { createEditedGame } from '../play/edited-game'
import { upcomingPieces } from '../play/set-up-again'
import * as v from 'valibot'

interface Sketch {
  readonly cells: Cells
  readonly queue: string
  readonly held: PieceType | null
}

const BRUSHES: readonly string[] = [GARBAGE, ...PIECE_TYPES]
const MAX_TYPED_QUEUE = 200

const sketchSchema: Schema<Sketch> = v.object({
  cells: v.pipe(
    v.array(v.pipe(v.array(v.picklist(['', ...BRUSHES])), v.length(WIDTH))),
    v.minLength(VISIBLE_HEIGHT),
    v.maxLength(HEIGHT),
  ),
  queue: v.string(),
  held: v.nullable(v.picklist(PIECE_TYPES)),
})

const drawBlock = (cell: string): VNode => <i class="block" data-shape={cell} />
const typedCell = (character: string): string | undefined =>
  character === EMPTY ? '' : BRUSHES.find((brush) => brush === character.toUpperCase())

function fieldToCells(field: Field): Cells {
  const rows = times(Math.max(VISIBLE_HEIGHT, field.length), (y) => field[y] ?? EMPTY_ROW)
  return rows.toReversed().map((row) => row.split('').map((cell) => (cell === EMPTY ? '' : cell)))
}

function readQueue(typed: string): PieceType[] {
  return (typed.toUpperCase().match(/[^\s,]/gu) ?? []).map((letter) => {
    const shape = PIECE_TYPES.find((known) => known === letter)
    if (!shape) throw new InputError('not-a-shape', { letter, shapes: PIECE_TYPES.join(', ') })
    return shape
  })
}

/** The part of the queue that the player knows: the previews, or what is left of the pieces that they typed in. */
function toSketch({ state, history: { start }, info }: Session<'bucket'>): Sketch {
  const gone = state.pieces - start.pieces + (state.held && !start.held ? 1 : 0)
  const known = Math.max(
    (info.givenShapes ?? 0) - gone,
    Number(state.piece !== null) + Math.min(state.rules.previews, settings().previews),
  )
  return { cells: fieldToCells(state.field), queue: upcomingPieces(state).slice(0, known).join(''), held: state.held }
}

function Fields({ draft, change }: Editing<Sketch>): VNode {
  const { cells, queue, held } = draft.value
  const [brush, setBrush] = useState(GARBAGE)
  const holds = [[null, say('editor.held.nothing')] as const, ...PIECE_TYPES.map((shape) => [shape, shape] as const)]
  return (
    <div class="body editor sideways">
      <PaintGrid
        label={say('editor.bucket')}
        kind="of-blocks"
        cells={cells}
        firstRow={cells.length - 1}
        brush={brush}
        onPaint={(places, cell, gesture) => change({ cells: paintCells(draft.value.cells, places, cell) }, gesture)}
        typed={typedCell}
        draw={drawBlock}
      />
      <div>
        <Palette values={BRUSHES} brush={brush} onPick={setBrush} draw={drawBlock} />
        <label class="field stacked">
          <span>{say('editor.queue')}</span>
          <input
            type="text"
            maxLength={MAX_TYPED_QUEUE}
            autocomplete="off"
            value={queue}
            onInput={({ currentTarget }) => change({ queue: currentTarget.value }, currentTarget)}
          />
        </label>
        <div class="field stacked">
          <span>{say('editor.held')}</span>
          <Select
            label={say('editor.held')}
            value={held}
            options={holds}
            onChange={(shape) => change({ held: shape })}
          />
        </div>
      </div>
    </div>
  )
}

export function BucketEditor({ session, storedEdit, begin }: EditorProps<'bucket'>): VNode {
  const isSecret = session.isSecret
  const play = ({ cells, queue, held }: Sketch): void => {
    const field = fieldFromRows(cells.map((row) => row.map((cell) => cell || EMPTY).join('')))
    const full = field.findIndex((row) => !row.includes(EMPTY))
    if (full >= 0) throw new InputError('full-row-painted', { row: full + 1 })
    begin(createEditedGame({ field, queue: readQueue(queue), held }))
  }
  return (
    <EditorFrame<Sketch>
      mode="bucket"
      storedEdit={storedEdit}
      schema={sketchSchema}
      basis={isSecret ? { cells: fieldToCells([]), queue: '', held: null } : toSketch(session)}
      cleared={{ cells: fieldToCells([]) }}
      advice={isSecret ? 'editor.secret' : undefined}
      onPlay={play}
    >
      {(editing) => <Fields {...editing} />}
    </EditorFrame>
  )
}
