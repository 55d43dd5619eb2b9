import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { commandLabel } from '../../../shared/ipc/commands'
import type { ModeId } from '../../../shared/engine'
import { listControls, parentMode, SOLO_MODE_IDS } from '../../../shared/games/games'
import { MENU_CONTROLS, PAD_COMMANDS, getPadBindings, type PadSet } from '../../../shared/settings/pads'
import { say } from '../../../shared/i18n/say'
import { padLabel } from '../../input/pad-names'
import { capturePads } from '../../input/pad-players'
import { changeSettings } from '../../preferences'
import { SwitchRow } from '../fields'
import { useSettings } from '../hooks'
import { BindingList, type Device } from './binding-list'

const GAMEPAD: Device = {
  kind: 'pad',
  labelOf: padLabel,
  capOf: (name) => <kbd>{padLabel(name)}</kbd>,
  capture: (take) => capturePads((input) => take([input])),
}

export function padControlsOf(set: PadSet): (readonly [control: string, label: string])[] {
  if (set === 'menus') return MENU_CONTROLS.map((control) => [control, say(`pad.menus.${control}`)])
  return [
    ...listControls(parentMode(set)),
    ...PAD_COMMANDS.map((command) => [command, commandLabel(command).replace('…', '')] as const),
  ]
}

export function GamepadPage({ firstMode }: { firstMode: ModeId }): VNode {
  const [set, setSet] = useState<PadSet>(parentMode(firstMode))
  const settings = useSettings()
  const { [set]: chosen, ...others } = settings.padButtons
  return (
    <BindingList
      device={GAMEPAD}
      controls={padControlsOf(set)}
      bindings={getPadBindings(settings, set)}
      onChange={(bindings) => changeSettings({ padButtons: { ...others, [set]: bindings } })}
    >
      <SwitchRow<PadSet>
        label={say('pad.set')}
        value={set}
        options={[...SOLO_MODE_IDS.map((id) => [id, say(`mode.${id}`)] as const), ['menus', say('pad.menus')]]}
        onChange={setSet}
      />
      <div class="choices start">
        <button
          type="button"
          class="button small"
          disabled={!chosen}
          onClick={() => changeSettings({ padButtons: others })}
        >
          {say('pad.reset')}
        </button>
      </div>
    </BindingList>
  )
}
