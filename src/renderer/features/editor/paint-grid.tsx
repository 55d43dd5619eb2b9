// A grid of cells that is painted with the mouse, or walked with the arrows and typed into.

import type { ComponentChild, VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { say } from '../../../shared/i18n/say'
import { type Place, placesBetween } from './stroke'

export type Cells = readonly (readonly string[])[]

interface Props {
  readonly label: string
  readonly kind: string
  /** From the top. An empty cell is an empty string. */
  readonly cells: Cells
  /** Where the keys begin. */
  readonly firstRow?: number
  readonly brush: string
  /** `gesture` is the same throughout a stroke, or the typing of one number. */
  readonly onPaint: (places: readonly Place[], value: string, gesture: object) => void
  /** What a typed character makes of a cell, given what has been typed there since the focus came. */
  readonly typed: (character: string, soFar: string) => string | undefined
  readonly draw: (value: string) => ComponentChild
}

const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
}

export function paintCells(cells: Cells, places: readonly Place[], value: string): Cells {
  return cells.map((row, r) => row.map((cell, c) => (places.some((at) => at[0] === r && at[1] === c) ? value : cell)))
}

export function PaintGrid({ label, kind, cells, firstRow = 0, brush, onPaint, typed, draw }: Props): VNode {
  const grid = useRef<HTMLDivElement>(null)
  const stroke = useRef<{ value: string; last: Place } | undefined>(undefined)
  /** Once anything has been typed in the cell that has the focus. */
  const typing = useRef<{ text: string } | undefined>(undefined)
  const [[focusRow, focusColumn], setFocus] = useState<Place>([firstRow, 0])
  const isCursor = (r: number, c: number): boolean =>
    r === Math.min(focusRow, cells.length - 1) && c === Math.min(focusColumn, cells[r]!.length - 1)
  const cellAt = (r: number, c: number): HTMLElement | undefined =>
    grid.current?.children[r]?.children[c] as HTMLElement | undefined
  // Painting a cell that already has the brush's value rubs it out.
  const valueToPaint = (r: number, c: number): string => (cells[r]![c] === brush ? '' : brush)
  const type = (place: Place, text: string): void => {
    typing.current ??= { text }
    typing.current.text = text
    onPaint([place], text, typing.current)
  }

  const onKeyDown = (event: KeyboardEvent, r: number, c: number): void => {
    const { key } = event
    const step = STEPS[key]
    const isCharacter = key.length === 1 && !event.ctrlKey && !event.metaKey
    const soFar = typing.current?.text === cells[r]![c] ? typing.current?.text : ''
    const value = isCharacter ? typed(key, soFar ?? '') : undefined
    if (step) cellAt(r + step[0], c + step[1])?.focus()
    else if (key === 'Enter' && typing.current) typing.current = { text: '' }
    else if (key === ' ' && typing.current) (cellAt(r, c + 1) ?? cellAt(r + 1, 0))?.focus()
    else if (key === ' ' || key === 'Enter') onPaint([[r, c]], valueToPaint(r, c), {})
    else if (key === 'Backspace' || key === 'Delete') type([r, c], '')
    else if (value === undefined) return
    else type([r, c], value)
    event.preventDefault()
  }
  const onFocus = (r: number, c: number): void => {
    typing.current = undefined
    setFocus([r, c])
  }

  const beginStroke = ({ button, pointerId }: PointerEvent, r: number, c: number): void => {
    typing.current = undefined
    stroke.current = { value: button === 0 ? valueToPaint(r, c) : '', last: [r, c] }
    cellAt(r, c)?.setPointerCapture(pointerId)
    onPaint([[r, c]], stroke.current.value, stroke.current)
  }
  const continueStroke = (event: PointerEvent): void => {
    const current = stroke.current
    if (!current || event.buttons === 0) return
    const [first, second] = [cellAt(0, 0)!.getBoundingClientRect(), cellAt(1, 1)!.getBoundingClientRect()]
    const places = [...event.getCoalescedEvents(), event].flatMap(({ clientX, clientY }) => {
      const from = current.last
      current.last = [
        Math.round((clientY - first.y - first.height / 2) / (second.y - first.y)),
        Math.round((clientX - first.x - first.width / 2) / (second.x - first.x)),
      ]
      return placesBetween(from, current.last)
    })
    onPaint(
      places.filter((place) => cellAt(...place)),
      current.value,
      current,
    )
  }

  return (
    <div class="stage">
      <div
        ref={grid}
        class={`paint-grid ${kind}`}
        style={{ '--rows': cells.length }}
        role="grid"
        aria-label={label}
        onPointerMove={continueStroke}
        onPointerUp={() => (stroke.current = undefined)}
      >
        {cells.map((row, r) => (
          <div role="row">
            {row.map((value, c) => (
              <div
                role="gridcell"
                aria-label={value || say('editor.emptyCell')}
                tabIndex={isCursor(r, c) ? 0 : -1}
                autofocus={isCursor(r, c)}
                onFocus={() => onFocus(r, c)}
                onKeyDown={(event) => onKeyDown(event, r, c)}
                onPointerDown={(event) => beginStroke(event, r, c)}
              >
                {value && draw(value)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  )
}

export function Palette({
  values,
  brush,
  onPick,
  draw,
}: {
  values: readonly string[]
  brush: string
  onPick: (value: string) => void
  draw: Props['draw']
}): VNode {
  return (
    <div class="palette" role="group" aria-label={say('editor.palette')}>
      {values.map((value) => (
        <button
          type="button"
          aria-label={value === '#' ? say('editor.garbage') : value}
          aria-pressed={value === brush}
          onClick={() => onPick(value)}
        >
          {draw(value)}
        </button>
      ))}
    </div>
  )
}
