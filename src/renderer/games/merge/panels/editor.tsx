import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { InputError } from '../../../../shared/base/input-error'
import { integer, oneOf, type Schema } from '../../../../shared/base/schema'
import { MAX_SIZE, MERGE_VARIANTS, type MergeRules, type MergeState, MIN_SIZE } from '../../../../shared/engine'
import { largestPossible } from '../../../../shared/games/merge'
import { isTile } from '../../../../shared/games/merge/check-board'
import { goalSchema } from '../../../../shared/games/merge/position'
import { say } from '../../../../shared/i18n/say'
import type { EditorProps } from '../../../contract/game-view'
import { type Editing, EditorFrame } from '../../../features/editor/editor-frame'
import { type Cells, paintCells, PaintGrid, Palette } from '../../../features/editor/paint-grid'
import { times } from '../../../platform/dom'
import { Select, SwitchRow } from '../../../ui/fields'
import { createEditedGame, rulesFor } from '../play/edited-game'
import { tileAttributes } from '../play/tile'
import { GOAL_POWERS, SIZES, smallestTiles } from './custom-game'
import * as v from 'valibot'

interface Sketch extends Pick<MergeRules, 'size' | 'smallest' | 'goal'> {
  /** Always of the largest size, so that what a smaller board leaves out comes back with a larger one. */
  readonly cells: Cells
}

const GOALS = times(GOAL_POWERS[1] - GOAL_POWERS[0] + 1, (index) => 2 ** (GOAL_POWERS[0] + index))
const BRUSHES = times(12, (power) => String(2 ** power))
const MAX_DIGITS = 10

const sketchSchema: Schema<Sketch> = v.object({
  cells: v.pipe(v.array(v.pipe(v.array(v.string()), v.length(MAX_SIZE))), v.length(MAX_SIZE)),
  size: integer(MIN_SIZE, MAX_SIZE),
  smallest: oneOf([1, 2]),
  goal: goalSchema,
})

function drawTile(text: string): VNode {
  const value = Number(text)
  return isTile(value) ? (
    <span class="face" {...tileAttributes(value)}>
      {text}
    </span>
  ) : (
    <span class="face wrong" data-digits={text.length}>
      {text}
    </span>
  )
}

function typedDigit(character: string, soFar: string): string | undefined {
  return /\d/.test(character) ? (soFar + character).replace(/^0/, '').slice(0, MAX_DIGITS) : undefined
}

const boardToCells = (board: MergeState['board']): Cells =>
  times(MAX_SIZE, (r) => times(MAX_SIZE, (c) => String(board[r]?.[c] || '')))
const visibleCells = ({ cells, size }: Sketch): Cells => cells.slice(0, size).map((row) => row.slice(0, size))
const usualRules = (smallest: number): MergeRules => MERGE_VARIANTS[smallest === 1 ? '1024' : '2048']

function toPosition(sketch: Sketch, from: MergeRules): { board: number[][]; rules: MergeRules; tooHigh?: InputError } {
  const { smallest, goal } = sketch
  const board = visibleCells(sketch).map((row) => row.map(Number))
  const rules = { ...rulesFor(board, smallest === from.smallest ? from : usualRules(smallest)), goal }
  const largest = largestPossible(rules, board)
  return { board, rules, ...(goal > largest && { tooHigh: new InputError('goal-out-of-reach', { largest }) }) }
}

function Fields({ draft, change }: Editing<Sketch>): VNode {
  const { value } = draft
  const [brush, setBrush] = useState('2')
  // A goal that the player has not chosen goes with the tiles.
  const chooseTiles = (smallest: 1 | 2): void =>
    change({ smallest, goal: value.goal === usualRules(value.smallest).goal ? usualRules(smallest).goal : value.goal })
  return (
    <div class="body editor">
      <PaintGrid
        label={say('editor.board')}
        kind="of-tiles"
        cells={visibleCells(value)}
        brush={brush}
        onPaint={(places, tile, gesture) => change({ cells: paintCells(draft.value.cells, places, tile) }, gesture)}
        typed={typedDigit}
        draw={drawTile}
      />
      <div>
        <Palette values={BRUSHES} brush={brush} onPick={setBrush} draw={drawTile} />
        <SwitchRow
          label={say('custom.size')}
          value={value.size}
          options={SIZES}
          onChange={(size) => change({ size })}
        />
        <SwitchRow
          label={say('custom.newTiles')}
          value={value.smallest}
          options={smallestTiles()}
          onChange={chooseTiles}
        />
        <div class="field">
          <span>{say('custom.goal')}</span>
          <Select
            label={say('custom.goal')}
            value={value.goal}
            options={GOALS.map((goal) => [goal, String(goal)])}
            onChange={(goal) => change({ goal })}
          />
        </div>
      </div>
    </div>
  )
}

export function MergeEditor({ session, storedEdit, begin }: EditorProps<'1024'>): VNode {
  const { rules: from, board: standing } = session.state
  const play = (sketch: Sketch): void => {
    const { board, rules, tooHigh } = toPosition(sketch, from)
    const game = createEditedGame(board, rules)
    if (tooHigh) throw tooHigh
    begin(game)
  }
  return (
    <EditorFrame<Sketch>
      mode="1024"
      storedEdit={storedEdit}
      schema={sketchSchema}
      basis={{ cells: boardToCells(standing), size: from.size, smallest: from.smallest, goal: from.goal }}
      cleared={{ cells: boardToCells([]) }}
      getWarning={(sketch) => toPosition(sketch, from).tooHigh?.message}
      onPlay={play}
    >
      {(editing) => <Fields {...editing} />}
    </EditorFrame>
  )
}
