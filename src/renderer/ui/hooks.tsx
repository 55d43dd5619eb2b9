import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { InputError } from '../../shared/base/input-error'
import type { Settings } from '../../shared/settings/settings'
import { onSettingsChange, settings } from '../platform/settings'

export function useSettings(): Settings {
  const [, redraw] = useState({})
  useEffect(() => onSettingsChange(() => redraw({})), [])
  return settings()
}

/** Runs work that may refuse its input, and keeps the reason to show. `warning` shows while there is none. */
export function useRefusal(warning?: string): [problem: VNode, attempt: (work: () => unknown) => void] {
  const [reason, setReason] = useState('')
  const attempt = (work: () => unknown): void => {
    try {
      setReason('')
      work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      setReason(error.message)
    }
  }
  return [
    <p class="refusal" role="alert">
      {reason || warning}
    </p>,
    attempt,
  ]
}
