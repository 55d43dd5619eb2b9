import type { VNode } from 'preact'
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings/settings'
import { changeSettings } from '../../platform/settings'

export function RestoreDefaults({ label, names }: { label: string; names: readonly (keyof Settings)[] }): VNode {
  const restore = (): void => changeSettings(Object.fromEntries(names.map((name) => [name, DEFAULT_SETTINGS[name]])))
  return (
    <div class="choices start">
      <button type="button" class="button" onClick={restore}>
        {label}
      </button>
    </div>
  )
}
