// The controls by which a player chooses a value.

import type { VNode } from 'preact'

interface SwitchProps<T> {
  readonly label: string
  readonly value: T
  readonly options: readonly (readonly [value: T, label: string])[]
  readonly onChange: (value: T) => void
}

export function Switch<T>({ label, value, options, onChange }: SwitchProps<T>): VNode {
  return (
    <div class="switch small" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  )
}

export function SwitchRow<T>(props: SwitchProps<T>): VNode {
  return (
    <div class="field">
      <span>{props.label}</span>
      <Switch {...props} />
    </div>
  )
}

export function Select<T>({ label, value, options, onChange }: SwitchProps<T>): VNode {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]![0])}>
      {options.map(([option, text]) => (
        <option selected={option === value}>{text}</option>
      ))}
    </select>
  )
}

export function Toggle({
  label,
  checked,
  onChange,
}: {
  label: string
  checked: boolean
  onChange: (checked: boolean) => void
}): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  )
}
