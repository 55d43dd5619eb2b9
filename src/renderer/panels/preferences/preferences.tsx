import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { RANGES } from '../../../shared/settings/settings'
import { cuesOf } from '../../feedback/cues'
import { playNotes } from '../../feedback/sound'
import { changeSettings } from '../../preferences'
import { Slider, Switch, SwitchRow, Toggle } from '../fields'
import { useSettings } from '../hooks'
import { Frame } from '../parts'
import { HandlingPage } from './handling'
import { KeysPage } from './keys'

const PAGES = [
  ['general', 'General'],
  ['handling', 'Handling'],
  ['keys', 'Keys'],
] as const
const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['contrast', 'High contrast'],
] as const
const ANIMATIONS = [
  ['slow', 'Slow'],
  ['normal', 'Normal'],
  ['fast', 'Fast'],
  ['none', 'None'],
] as const

function GeneralPage(): VNode {
  const { theme, animation, patterns, volume, muted, ghost, previews, finesseTrainer } = useSettings()
  const tryVolume = (chosen: number): void => {
    changeSettings({ volume: chosen })
    playNotes(cuesOf([{ type: 'merged', value: 8, at: [0, 0] }]))
  }
  return (
    <div class="body">
      <h3>Look</h3>
      <SwitchRow label="Theme" value={theme} options={THEMES} onChange={(value) => changeSettings({ theme: value })} />
      <SwitchRow
        label="Animation"
        value={animation}
        options={ANIMATIONS}
        onChange={(value) => changeSettings({ animation: value })}
      />
      <h3>Sound</h3>
      <Slider label="Volume" value={volume} range={RANGES.volume} show={(value) => `${value}%`} onChange={tryVolume} />
      <Toggle label="Mute" checked={muted} onChange={(value) => changeSettings({ muted: value })} />
      <h3>Tetris Bucket</h3>
      <Toggle
        label="A pattern for each shape"
        checked={patterns}
        onChange={(value) => changeSettings({ patterns: value })}
      />
      <Toggle
        label="Ghost where the shape will land"
        checked={ghost}
        onChange={(value) => changeSettings({ ghost: value })}
      />
      <Slider
        label="Previews"
        value={previews}
        range={RANGES.previews}
        onChange={(value) => changeSettings({ previews: value })}
      />
      <Toggle
        label="Finesse trainer"
        checked={finesseTrainer}
        onChange={(value) => changeSettings({ finesseTrainer: value })}
      />
      <p class="soft">
        After a finesse fault, the trainer takes the shape back and shows the shortest keys. That counts as an undo.
      </p>
    </div>
  )
}

export function Preferences({ mode }: { mode: ModeId }): VNode {
  const [page, setPage] = useState<(typeof PAGES)[number][0]>('general')
  return (
    <Frame
      title="Preferences"
      size="medium"
      beside={<Switch label="Page" value={page} options={PAGES} onChange={setPage} />}
    >
      {page === 'general' ? <GeneralPage /> : page === 'handling' ? <HandlingPage /> : <KeysPage firstMode={mode} />}
    </Frame>
  )
}
