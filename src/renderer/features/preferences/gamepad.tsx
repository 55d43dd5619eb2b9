import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { parentMode, SOLO_MODE_IDS } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import { getPadBindings, type PadSet } from '../../../shared/settings/pads'
import { capturePads } from '../../input/gamepad/targets'
import { listPadControls, padLabel } from '../../input/names'
import { changeSettings } from '../../platform/settings'
import { SwitchRow } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { BindingList, type Device } from './binding-list'

const GAMEPAD: Device = {
  kind: 'pad',
  getLabel: padLabel,
  renderCap: (name) => <kbd>{padLabel(name)}</kbd>,
  capture: (take) =>
    capturePads((input) => {
      take([input])
      return true
    }),
}

export function GamepadPage({ firstMode }: { firstMode: ModeId }): VNode {
  const [set, setSet] = useState<PadSet>(parentMode(firstMode))
  const settings = useSettings()
  const { [set]: chosen, ...others } = settings.padButtons
  return (
    <BindingList
      device={GAMEPAD}
      controls={listPadControls(set)}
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
