import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { deepEqual, findBucketVariant } from '../../../../shared/engine'
import {
  CUSTOM_KINDS,
  type CustomBucket,
  customBucketRules,
  type CustomKind,
  isInRange,
  LENGTHS,
  LEVELS,
  PREVIEWS,
} from '../../../../shared/games/bucket/custom'
import { variantKey } from '../../../../shared/games/games'
import { variantName } from '../../../../shared/games/variant-key'
import { formatCount, formatTime, parseCount } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Game } from '../../../../shared/save/game'
import { CUSTOM_BUCKETS_KEPT } from '../../../../shared/settings/settings'
import type { StartProps } from '../../../contract/game-view'
import { times } from '../../../platform/dom'
import { changeSettings, settings } from '../../../platform/settings'
import { createGame } from '../../../play/new-games'
import { Switch, SwitchRow, Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Option } from '../../../ui/parts'
import { PresetField } from '../../../ui/preset-field'

const FIRST_CHOICES: CustomBucket = {
  kind: 'sprint',
  length: 20,
  startLevel: 1,
  previews: 5,
  hold: true,
  deal: 'bag',
  fades: false,
}
const USUAL_LENGTHS = { sprint: [20, 40, 100], ultra: [60, 120, 180], dig: [10, 18, 100] } as const
const FIRST_LENGTHS: Record<CustomKind, string> = { sprint: '20', ultra: '180', dig: '10', marathon: '0', endless: '0' }
const USUAL_LEVELS = [1, 10, LEVELS[1]]

function play(choices: CustomBucket, start: (game: Game) => void): void {
  const rules = customBucketRules(choices)
  const others = settings().customBuckets.filter((other) => !deepEqual(other, choices))
  // A variant of the menu is one click away already.
  if (!findBucketVariant(rules)) changeSettings({ customBuckets: [choices, ...others].slice(0, CUSTOM_BUCKETS_KEPT) })
  start(createGame('bucket', rules))
}

export function RecentCustomGames({ choose }: Pick<StartProps, 'choose'>): VNode | null {
  const { customBuckets } = useSettings()
  if (customBuckets.length === 0) return null
  return (
    <div class="options recent" role="group" aria-label={say('custom.recent')}>
      {customBuckets.map((choices) => (
        <Option
          name={variantName(variantKey('bucket', customBucketRules(choices)))}
          onClick={() => play(choices, choose)}
        />
      ))}
    </div>
  )
}

export function CustomGame({ begin, choose }: StartProps): VNode {
  const [chosen, setChosen] = useState(settings().customBuckets[0] ?? FIRST_CHOICES)
  const [lengths, setLengths] = useState({ ...FIRST_LENGTHS, [chosen.kind]: String(chosen.length) })
  const [level, setLevel] = useState(String(chosen.startLevel))
  const change = (changes: Partial<CustomBucket>): void => setChosen({ ...chosen, ...changes })
  const { kind } = chosen
  const choices = { ...chosen, length: parseCount(lengths[kind]), startLevel: parseCount(level) }
  const submit = (event: Event): void => {
    event.preventDefault()
    play(choices, begin)
  }
  return (
    <form class="custom-bucket" onSubmit={submit}>
      <div class="body">
        <RecentCustomGames choose={choose} />
        <div class="field kinds">
          <Switch
            label={say('custom.kind')}
            value={kind}
            options={CUSTOM_KINDS.map((id) => [id, say(`custom.kind.${id}`)] as const)}
            onChange={(id) => change({ kind: id })}
          />
        </div>
        {kind === 'marathon' || kind === 'endless' ? (
          <p class="field soft">{say(`custom.length.${kind}`)}</p>
        ) : (
          <PresetField
            label={say(`custom.length.${kind}`)}
            typed={lengths[kind]}
            range={LENGTHS[kind]}
            presets={USUAL_LENGTHS[kind].map((length) => [
              length,
              kind === 'ultra' ? formatTime(length * 1000) : formatCount(length),
            ])}
            onChange={(typed) => setLengths({ ...lengths, [kind]: typed })}
          />
        )}
        <PresetField
          label={say('custom.level')}
          typed={level}
          range={LEVELS}
          presets={USUAL_LEVELS.map((usual) => [
            usual,
            usual === LEVELS[1] ? say('custom.level.instant') : formatCount(usual),
          ])}
          onChange={setLevel}
        />
        <SwitchRow
          label={say('preferences.previews')}
          value={chosen.previews}
          options={times(PREVIEWS[1] + 1, (count) => [count, formatCount(count)])}
          onChange={(previews) => change({ previews })}
        />
        <SwitchRow
          label={say('custom.deal')}
          value={chosen.deal}
          options={(['bag', 'any'] as const).map((deal) => [deal, say(`custom.deal.${deal}`)] as const)}
          onChange={(deal) => change({ deal })}
        />
        <Toggle label={say('custom.hold')} checked={chosen.hold} onChange={(hold) => change({ hold })} />
        <Toggle label={say('custom.fades')} checked={chosen.fades} onChange={(fades) => change({ fades })} />
      </div>
      <div class="panel-foot">
        <span class="soft">{say('custom.ownRecords')}</span>
        <button type="submit" class="button primary" disabled={!isInRange(choices)}>
          {say('panel.play')}
        </button>
      </div>
    </form>
  )
}
