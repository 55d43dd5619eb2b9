// One person's name, device, handicap and handling.

import type { VNode } from 'preact'
import { HANDICAPS, makePair, MAX_NAME_LENGTH, type Side, type VersusRules } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { DEFAULT_HANDLING, type Friend, MAX_PADS } from '../../../../shared/settings/settings'
import { times } from '../../../platform/dom'
import { padOwners } from '../../../input/gamepad/owners'
import { changeSettings } from '../../../platform/settings'
import { Select, Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { KeyCap } from '../../../ui/parts'
import { HandlingFields } from '../../bucket/panels/handling'
import { controlFor, getMatchBindings } from '../play/devices'
import { chooseDevice, getDevice } from '../play/pads'

const KEY_GROUPS = { move: ['left', 'right', 'down'], drop: ['drop'], turn: ['ccw', 'cw'], hold: ['hold'] } as const

interface Props {
  readonly side: Side
  readonly rules: VersusRules
}

function Keys({ side, rules }: Props): VNode {
  const bindings = getMatchBindings(rules, useSettings())
  return (
    <dl class="own-keys">
      {(Object.keys(KEY_GROUPS) as (keyof typeof KEY_GROUPS)[]).map((group) => (
        <div>
          <dt>{say(`versus.ready.keys.${group}`)}</dt>
          <dd>
            {KEY_GROUPS[group].map((move) =>
              bindings[controlFor(side, move)]?.slice(0, 1).map((name) => <KeyCap name={name} />),
            )}
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function FriendFields({ side, rules }: Props): VNode {
  const { friends } = useSettings()
  const { name, handicap, handling } = friends[side]
  const pad = getDevice(side)
  const change = (changes: Partial<Friend>): void =>
    changeSettings({ friends: makePair((each) => (each === side ? { ...friends[each], ...changes } : friends[each])) })
  const pads = times(MAX_PADS, (index) => [index, say('versus.ready.pad', { number: index + 1 })] as const)
  return (
    <div role="group" aria-label={say(`versus.ready.side.${side}`)}>
      <input
        type="text"
        aria-label={say('versus.ready.name')}
        placeholder={say(`versus.player.${side}`)}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        dir="auto"
        value={name}
        onInput={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <div class="picks">
        <Select<number | null>
          label={say('versus.ready.device')}
          value={pad}
          options={[[null, say('versus.ready.keyboard')], ...pads]}
          onChange={(device) => chooseDevice(side, device)}
        />
        <Select
          label={say('versus.ready.handicap')}
          value={handicap}
          options={HANDICAPS.map((steps) => [steps, say(`versus.ready.handicap.${steps}`)])}
          onChange={(steps) => change({ handicap: steps })}
        />
      </div>
      {pad === null ? (
        <Keys side={side} rules={rules} />
      ) : (
        <p class="soft own-keys">
          {say(padOwners.getPad(side) === undefined ? 'versus.ready.padAbsent' : 'versus.ready.padReady')}
        </p>
      )}
      <Toggle
        label={say('versus.ready.ownHandling')}
        checked={handling !== null}
        onChange={(isOwn) => change({ handling: isOwn ? DEFAULT_HANDLING : null })}
      />
      {handling && (
        <HandlingFields handling={handling} onChange={(changes) => change({ handling: { ...handling, ...changes } })} />
      )}
    </div>
  )
}
