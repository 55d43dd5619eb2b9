import type { VNode } from 'preact'
import { formatPercent } from '../../../shared/i18n/format'

/** A review's headline figure. It is rounded down, so that 100% means flawless. */
export function Score({ label, share }: { label: string; share: number | null }): VNode {
  return (
    <dl class="headline">
      <dt>{label}</dt>
      <dd id="accuracy">{share === null ? '–' : formatPercent(Math.floor(share * 100) / 100)}</dd>
    </dl>
  )
}
