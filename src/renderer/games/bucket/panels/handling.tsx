import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { BUCKET_VARIANTS, bucketMode, type BucketState } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { DEFAULT_HANDLING, type Handling, RANGES } from '../../../../shared/settings/settings'
import { changeSettings } from '../../../platform/settings'
import { TICK_MS } from '../../../play/clock'
import { randomSeed } from '../../../play/new-games'
import { SwitchRow, Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { ScratchBoard } from '../../../ui/scratch-board'
import { type FieldScale, Slider } from '../../../ui/slider'
import { BUCKET_PLAY } from '../play'

/** On the slider, instant lies beyond the fastest factor; in the settings it is 0. */
const INSTANT = RANGES.softDropFactor[1] + 1

const IN_FRAMES: FieldScale = {
  toField: (ms) => Math.round((ms / TICK_MS) * 10) / 10,
  fromField: (frames) => Math.round(frames * TICK_MS),
}
const IN_MS: FieldScale = { toField: (ms) => ms, fromField: Math.round }

/** Each time, and what it means at zero. */
const TIMES = { repeatDelayMs: undefined, repeatEveryMs: 'instant', delayCutMs: 'off', dropGuardMs: 'off' } as const

const emptyBucket = (): BucketState => bucketMode.start({ ...BUCKET_VARIANTS.practice, gravity: 'curve' }, randomSeed())

interface FieldsProps {
  readonly handling: Handling
  readonly onChange: (changes: Partial<Handling>) => void
}

function Time({ name, handling, onChange }: FieldsProps & { name: keyof typeof TIMES }): VNode {
  const { timesIn } = useSettings()
  const typed = timesIn === 'frames' ? IN_FRAMES : IN_MS
  const zero = handling[name] === 0 && TIMES[name] && say(`handling.${TIMES[name]}`)
  return (
    <Slider
      key={timesIn}
      label={say(`handling.${name}`)}
      value={handling[name]}
      range={RANGES[name]}
      show={(value) => zero || say(`handling.time.${timesIn}`, { value: typed.toField(value) })}
      unit={zero || say(`handling.unit.${timesIn}`)}
      typed={typed}
      onChange={(value) => onChange({ [name]: value })}
    />
  )
}

export function HandlingFields(props: FieldsProps): VNode {
  const { handling, onChange } = props
  const { softDropFactor } = handling
  return (
    <div>
      <SwitchRow
        label={say('handling.timesIn')}
        value={useSettings().timesIn}
        options={(['ms', 'frames'] as const).map((unit) => [unit, say(`handling.unit.${unit}`)] as const)}
        onChange={(timesIn) => changeSettings({ timesIn })}
      />
      <Time name="repeatDelayMs" {...props} />
      <Time name="repeatEveryMs" {...props} />
      <Time name="delayCutMs" {...props} />
      <Slider
        label={say('handling.softDrop')}
        value={softDropFactor || INSTANT}
        range={[1, INSTANT]}
        show={(factor) => (factor === INSTANT ? say('handling.instant') : say('panel.times', { factor }))}
        unit={say(softDropFactor ? 'handling.unit.times' : 'handling.instant')}
        typed={{
          toField: (factor) => factor % INSTANT,
          fromField: (factor) => (Number.isInteger(factor) ? factor || INSTANT : undefined),
          expected: say('handling.softDropRange', { max: INSTANT - 1 }),
        }}
        onChange={(value) => onChange({ softDropFactor: value % INSTANT })}
      />
      <Time name="dropGuardMs" {...props} />
      {(['delayRestartsOnTurnabout', 'heldKeysApplyOnEntry'] as const).map((name) => (
        <Toggle
          label={say(`handling.${name}`)}
          checked={handling[name]}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
      <div class="choices start">
        <button type="button" class="button" onClick={() => onChange(DEFAULT_HANDLING)}>
          {say('handling.reset')}
        </button>
      </div>
    </div>
  )
}

export function HandlingPage(): VNode {
  const [start, setStart] = useState(emptyBucket)
  const refillWhenFull = (_: unknown, { piece }: BucketState): boolean => {
    if (!piece) setStart(emptyBucket())
    return piece !== null
  }
  return (
    <div class="body handling">
      <HandlingFields handling={useSettings()} onChange={changeSettings} />
      <div class="try-out">
        <ScratchBoard game={BUCKET_PLAY} start={start} label={say('handling.bucket')} onTurn={refillWhenFull} />
        <p class="soft">{say('handling.tryIt')}</p>
      </div>
    </div>
  )
}
