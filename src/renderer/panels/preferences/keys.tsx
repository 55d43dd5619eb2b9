import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { commandLabel, commandShortcut } from '../../../shared/ipc/commands'
import { MODE_IDS, type ModeId, deepEqual } from '../../../shared/engine'
import { listControls, GAMES } from '../../../shared/games/games'
import { type Bindings, KEY_SET_IDS, type KeySetId, keysForPlatform, ownKeyNames } from '../../../shared/games/bindings'
import { findShadowed } from '../../../shared/ipc/shadowed'
import { formatList } from '../../../shared/i18n/format'
import { say, joinSentences } from '../../../shared/i18n/say'
import { IS_MAC } from '../../dom'
import { keyLabel, shortcutLabel } from '../../input/key-names'
import { changeSettings } from '../../preferences'
import { SwitchRow } from '../fields'
import { useSettings } from '../hooks'
import { KeyCap } from '../parts'
import { BindingList, type Device } from './binding-list'

const KEYBOARD: Device = {
  kind: 'keys',
  labelOf: keyLabel,
  capOf: (name) => <KeyCap name={name} />,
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

function warningOf(bindings: Bindings): string {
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
  const keysOf = (set: KeySetId): Bindings | undefined => keySets[set] && keysForPlatform(IS_MAC, keySets[set])
  const change = (changed: Bindings): void => changeSettings({ [keysSetting]: changed })
  return (
    <BindingList
      device={KEYBOARD}
      controls={listControls(mode)}
      bindings={bindings}
      warning={warningOf(bindings)}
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
        value={KEY_SET_IDS.find((set) => deepEqual(keysOf(set), bindings))}
        options={KEY_SET_IDS.filter((set) => set in keySets).map((set) => [set, say(`keySet.${set}`)] as const)}
        onChange={(set) => set && change(keysOf(set)!)}
      />
    </BindingList>
  )
}
