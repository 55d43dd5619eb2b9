// The pieces that panels are built from.

import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useId, useLayoutEffect, useState } from 'preact/hooks'
import { Refusal } from '../../shared/refusal'
import type { Settings } from '../../shared/settings/settings'
import { openDialog } from '../dom'
import { type IconName, ICONS } from '../icons'
import { keyLabel } from '../input/key-names'
import { onSettingsChange, settings } from '../preferences'

export function useSettings(): Settings {
  const [current, setCurrent] = useState(settings())
  useEffect(() => onSettingsChange(() => setCurrent(settings())), [])
  return current
}

/** Runs work that may refuse its input, and keeps the reason to show. */
export function useRefusal(): [problem: VNode, attempt: (work: () => unknown) => void] {
  const [reason, setReason] = useState('')
  const attempt = (work: () => unknown): void => {
    try {
      setReason('')
      work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      setReason(error.message)
    }
  }
  return [
    <p class="refusal" role="alert">
      {reason}
    </p>,
    attempt,
  ]
}

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}

export function IconButton(props: {
  icon: IconName
  label: string
  onClick: () => void
  disabled?: boolean
  kind?: string
}): VNode {
  const { icon, label, onClick, disabled, kind = 'quiet' } = props
  return (
    <button
      type="button"
      class={`button square ${kind}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
}

interface FrameProps {
  readonly title: string
  readonly size?: 'small' | 'medium' | 'tall' | 'whole'
  /** Stands between the title and the close button. */
  readonly beside?: ComponentChildren
  /** Takes the place of closing the dialog, for Esc too. */
  readonly onClose?: (() => void) | undefined
  readonly hidden?: boolean
  readonly children: ComponentChildren
}

export function Frame({ title, size = 'small', beside, onClose, hidden = false, children }: FrameProps): VNode {
  useLayoutEffect(() => {
    if (!onClose) return undefined
    const instead = (event: Event): void => {
      event.preventDefault()
      onClose()
    }
    document.addEventListener('cancel', instead, true)
    return () => document.removeEventListener('cancel', instead, true)
  }, [onClose])
  return (
    <div class={`panel ${size}`} hidden={hidden}>
      <div class="panel-head">
        <h2 id={hidden ? undefined : 'panel-title'}>{title}</h2>
        <div class="beside">{beside}</div>
        <IconButton icon="close" label="Close" onClick={onClose ?? (() => openDialog()?.close())} />
      </div>
      {children}
    </div>
  )
}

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

interface SliderProps {
  readonly label: string
  readonly value: number
  readonly range: readonly [min: number, max: number]
  readonly show?: (value: number) => string
  readonly onChange: (value: number) => void
}

export function Slider({ label, value, range: [min, max], show = String, onChange }: SliderProps): VNode {
  const id = useId()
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
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span class="value" aria-hidden="true">
        {show(value)}
      </span>
    </div>
  )
}

export function KeyCap({ name }: { name: string }): VNode {
  const arrow = /^Arrow(Left|Right|Up|Down)$/.exec(name)?.[1]?.toLowerCase() as IconName | undefined
  return (
    <kbd>
      {arrow && <Icon name={arrow} />}
      <span class={arrow && 'unseen'}>{keyLabel(name)}</span>
    </kbd>
  )
}
