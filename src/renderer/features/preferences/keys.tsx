import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { deepEqual, MODE_IDS, type ModeId } from '../../../shared/engine'
import { type Bindings, KEY_SET_IDS, type KeySetId, keysForPlatform, ownKeyNames } from '../../../shared/games/bindings'
import { GAMES, listControls } from '../../../shared/games/games'
import { formatList } from '../../../shared/i18n/format'
import { joinSentences, say } from '../../../shared/i18n/say'
import { commandLabel, commandShortcut } from '../../../shared/ipc/commands'
import { findShadowed } from '../../../shared/ipc/shadowed'
import { keyLabel, shortcutLabel } from '../../input/names'
import { IS_MAC } from '../../platform/dom'
import { changeSettings } from '../../platform/settings'
import { SwitchRow } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { KeyCap } from '../../ui/parts'
import { BindingList, type Device } from './binding-list'

const KEYBOARD: Device = {
  kind: 'keys',
  getLabel: keyLabel,
  renderCap: (name) => <KeyCap name={name} />,
  capture(take, refuse) {
    const onKeyDown = (event: KeyboardEvent): void => {
      event.preventDefault()
      if (event.repeat) return
      if (/^\w+$/.test(event.code)) take(ownKeyNames(event))
      else refuse(say('keys.unknown'))
    }
    window.addEventListener('keydown', onKeyDown, true)
    return () => window.removeEventListener('keydown', onKeyDown, true)
  },
}

function describeShadowedKeys(bindings: Bindings): string {
  const { shortcuts, keys } = findShadowed(bindings, IS_MAC)
  const names = shortcuts.map((id) =>
    say('keys.shortcut', {
      keys: shortcutLabel(commandShortcut(id, IS_MAC)!),
      command: commandLabel(id).replace('…', ''),
    }),
  )
  return joinSentences([
    names.length > 0 && say('keys.shadows', { count: names.length, shortcuts: formatList(names) }),
    ...keys.map((key) => say(`keys.shadows.${key}`)),
  ])
}

export function KeysPage({ firstMode }: { firstMode: ModeId }): VNode {
  const [mode, setMode] = useState(firstMode)
  const { keysSetting, keySets } = GAMES[mode]
  const bindings = useSettings()[keysSetting]
  const getKeySet = (set: KeySetId): Bindings | undefined => keySets[set] && keysForPlatform(IS_MAC, keySets[set])
  const change = (changed: Bindings): void => changeSettings({ [keysSetting]: changed })
  return (
    <BindingList
      device={KEYBOARD}
      controls={listControls(mode)}
      bindings={bindings}
      warning={describeShadowedKeys(bindings)}
      onChange={change}
    >
      <SwitchRow
        label={say('keys.game')}
        value={mode}
        options={MODE_IDS.map((id) => [id, say(`mode.${id}`)] as const)}
        onChange={setMode}
      />
      <SwitchRow
        label={say('keys.resetTo')}
        value={KEY_SET_IDS.find((set) => deepEqual(getKeySet(set), bindings))}
        options={KEY_SET_IDS.filter((set) => set in keySets).map((set) => [set, say(`keySet.${set}`)] as const)}
        onChange={(set) => set && change(getKeySet(set)!)}
      />
    </BindingList>
  )
}
