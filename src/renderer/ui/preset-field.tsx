// A whole number that is typed, or taken from a few usual ones. What is out of range is refused right under it.

import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { isWithin, type Range } from '../../shared/games/bucket/custom'
import { parseCount } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import { Switch } from './fields'

interface Props {
  readonly label: string
  readonly typed: string
  readonly range: Range
  readonly presets: readonly (readonly [value: number, label: string])[]
  readonly onChange: (typed: string) => void
}

export function PresetField({ label, typed, range, presets, onChange }: Props): VNode {
  const id = useId()
  const isRefused = !isWithin(parseCount(typed), range)
  return (
    <>
      <div class="field preset">
        <label for={id}>{label}</label>
        <Switch
          label={say('custom.usual')}
          value={parseCount(typed)}
          options={presets}
          onChange={(value) => onChange(String(value))}
        />
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          aria-invalid={isRefused}
          aria-describedby={`${id}-refusal`}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </div>
      <p id={`${id}-refusal`} class="refusal beside-field" role="alert">
        {isRefused && say('custom.outOfRange', { min: range[0], max: range[1] })}
      </p>
    </>
  )
}
