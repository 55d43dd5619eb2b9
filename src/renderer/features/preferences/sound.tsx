import type { VNode } from 'preact'
import { formatPercent } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { RANGES, type Settings } from '../../../shared/settings/settings'
import { sampleMusic } from '../../audio/music'
import { notes } from '../../audio/notes'
import { playNotes } from '../../audio/sound'
import { changeSettings } from '../../platform/settings'
import { Toggle } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { Slider } from '../../ui/slider'
import { RestoreDefaults } from './restore-defaults'

const AS_VOLUME = { range: RANGES.volume, unit: '%', show: (value: number) => formatPercent(value / 100) }

function tryVolume(volume: number): void {
  changeSettings({ volume })
  playNotes(notes([8], 0.2, 0.4))
}

function tryMusic(changes: Partial<Settings>): void {
  changeSettings(changes)
  sampleMusic()
}

export function SoundFields(): VNode {
  const { volume, muted, music, musicVolume } = useSettings()
  return (
    <>
      <h3>{say('preferences.sound')}</h3>
      <Slider label={say('preferences.volume')} value={volume} {...AS_VOLUME} onChange={tryVolume} />
      <Toggle label={say('preferences.music')} checked={music} onChange={(value) => tryMusic({ music: value })} />
      {music && (
        <Slider
          label={say('preferences.musicVolume')}
          value={musicVolume}
          {...AS_VOLUME}
          onChange={(value) => tryMusic({ musicVolume: value })}
        />
      )}
      <Toggle label={say('preferences.mute')} checked={muted} onChange={(value) => changeSettings({ muted: value })} />
      <RestoreDefaults label={say('preferences.sound.restore')} names={['volume', 'music', 'musicVolume', 'muted']} />
    </>
  )
}
