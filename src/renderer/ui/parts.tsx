// The panel, and the small components that panels share.

import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { say } from '../../shared/i18n/say'
import { announceAfterFocus } from '../audio/announcer'
import type { Stat } from '../contract/play-view'
import { keyLabel } from '../input/names'
import { openDialog } from '../platform/dom'
import { type IconName, ICONS } from './icons'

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
  tabIndex?: number
}): VNode {
  const { icon, label, onClick, disabled, tabIndex, kind = 'quiet' } = props
  return (
    <button
      type="button"
      class={`button square ${kind}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      tabIndex={tabIndex}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
}

interface PanelProps {
  readonly title: string
  readonly size?: 'small' | 'medium' | 'tall' | 'whole'
  /** Stands between the title and the close button. */
  readonly beside?: ComponentChildren
  /** Called instead of closing the dialog, also for Esc. */
  readonly onClose?: (() => void) | undefined
  /** Called for Esc instead of `onClose`, when there is a step to go back first. */
  readonly onBack?: (() => void) | undefined
  readonly hidden?: boolean
  readonly children: ComponentChildren
}

export function Panel({
  title,
  size = 'small',
  beside,
  onClose,
  onBack = onClose,
  hidden = false,
  children,
}: PanelProps): VNode {
  useLayoutEffect(() => {
    if (!onBack || hidden) return undefined
    const goBackInstead = (event: Event): void => {
      event.preventDefault()
      onBack()
    }
    // Chromium lets a dialog refuse to close only once, so Esc is handled first. A gamepad sends `cancel`.
    const onKey = (event: KeyboardEvent): unknown =>
      event.key === 'Escape' && !event.defaultPrevented && goBackInstead(event)
    const stop = new AbortController()
    document.addEventListener('keydown', onKey, stop)
    document.addEventListener('cancel', goBackInstead, { capture: true, signal: stop.signal })
    return () => stop.abort()
  }, [onBack, hidden])
  return (
    <div class={`panel ${size}`} role="document" hidden={hidden}>
      <div class="panel-head">
        <div class="heading">
          <h2 id={hidden ? undefined : 'panel-title'}>{title}</h2>
          {beside && <div class="beside">{beside}</div>}
        </div>
        <IconButton icon="close" label={say('panel.close')} onClick={onClose ?? (() => openDialog()?.close())} />
      </div>
      {children}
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

/** Text that is announced when it changes. A live region would also read each key cap in it separately. */
export function Spoken({ children }: { children: ComponentChildren }): VNode {
  const words = useRef<HTMLSpanElement>(null)
  const said = useRef('')
  useLayoutEffect(() => {
    const text = words.current!.textContent
    const news = text.startsWith(said.current) ? text.slice(said.current.length).trim() : text
    said.current = text
    if (news) announceAfterFocus(news)
  })
  return <span ref={words}>{children}</span>
}

export function StatList({ stats }: { stats: readonly Stat[] }): VNode {
  return (
    <dl class="facts spread">
      {stats.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

/** A way to play, begun with one click. */
export function Option({
  name,
  blurb,
  isCurrent,
  onClick,
}: {
  name: string
  blurb?: string
  isCurrent?: boolean
  onClick: () => void
}): VNode {
  return (
    <button type="button" class="option" aria-current={isCurrent} autofocus={isCurrent} onClick={onClick}>
      <strong>{name}</strong> <span>{blurb}</span>
    </button>
  )
}
