// A slider, with a field for typing the exact number.

import type { VNode } from 'preact'
import { useId, useRef, useState } from 'preact/hooks'
import { formatTyped, parseNumber } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'

/** For a field whose numbers are not the slider's own, such as frames on a slider of milliseconds. */
export interface FieldScale {
  toField(value: number): number
  /** Undefined for a number that stands for no value. */
  fromField(typed: number): number | undefined
  /** What the field takes, where that is not simply a range. */
  readonly expected?: string
}

interface Props {
  readonly label: string
  readonly value: number
  readonly range: readonly [min: number, max: number]
  /** The value in words, for a screen reader. */
  readonly show?: (value: number) => string
  /** Stands after the field. */
  readonly unit?: string
  readonly typed?: FieldScale
  readonly onChange: (value: number) => void
}

const WHOLE_NUMBERS: FieldScale = {
  toField: (value) => value,
  fromField: (typed) => (Number.isInteger(typed) ? typed : undefined),
}

export function Slider({
  label,
  value,
  range: [min, max],
  show = String,
  unit,
  typed = WHOLE_NUMBERS,
  onChange,
}: Props): VNode {
  const id = useId()
  // The text being typed, which may not be a valid value yet.
  const [draft, setDraft] = useState<string>()
  const [isRefused, setRefused] = useState(false)
  const beforeTyping = useRef(value)
  if (draft === undefined) beforeTyping.current = value
  const parseValue = (text: string): number | undefined => {
    const found = typed.fromField(parseNumber(text))
    return found !== undefined && found >= min && found <= max ? found : undefined
  }
  const choose = (chosen: number, text?: string): void => {
    setDraft(text)
    setRefused(false)
    onChange(chosen)
  }
  const onTyping = (text: string): void => {
    const chosen = parseValue(text)
    if (chosen !== undefined) return choose(chosen, text)
    setDraft(text)
    // Typing an invalid 500 passes through a valid 50, so go back to the value from before.
    if (value !== beforeTyping.current) onChange(beforeTyping.current)
  }
  const onTyped = (text: string): void => (parseValue(text) === undefined ? setRefused(true) : setDraft(undefined))
  const onArrow = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!by) return
    event.preventDefault()
    choose(Math.min(max, Math.max(min, value + by)))
  }

  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        aria-valuetext={show(value)}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
      <span class="value">
        {/* A number input would read "1,5" as 15 on an English system. */}
        <input
          type="text"
          role="spinbutton"
          inputMode="decimal"
          autocomplete="off"
          aria-valuenow={typed.toField(value)}
          aria-label={say('slider.exactly', { label })}
          aria-invalid={isRefused}
          value={draft ?? formatTyped(typed.toField(value))}
          onKeyDown={onArrow}
          onInput={({ currentTarget }) => onTyping(currentTarget.value)}
          onChange={({ currentTarget }) => onTyped(currentTarget.value)}
        />
        <span class="soft">{unit}</span>
      </span>
      {isRefused && (
        <p class="refusal" role="alert">
          {typed.expected ??
            say('slider.range', { min: typed.toField(min), max: typed.toField(max), isWhole: typed === WHOLE_NUMBERS })}
        </p>
      )}
    </div>
  )
}
