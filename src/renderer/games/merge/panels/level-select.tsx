import type { VNode } from 'preact'
import { type Level, LEVELS } from '../../../../shared/ai/merge/people/levels'
import { say } from '../../../../shared/i18n/say'
import type { Settings } from '../../../../shared/settings/settings'
import { changeSettings, settings } from '../../../platform/settings'
import { Select } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'

/** Shows the level that the coach estimates, and lets the player choose another. */
export function LevelSelect({ estimated }: { estimated: Level }): VNode {
  return (
    <Select<Settings['coachLevel']>
      label={say('level.label')}
      value={settings().coachLevel}
      options={[
        ['estimated', say('level.estimated', { level: say(`level.${estimated}`) })],
        ...LEVELS.map((level) => [level, say(`level.${level}`)] as const),
      ]}
      onChange={(coachLevel) => changeSettings({ coachLevel })}
    />
  )
}

export function MergePreferences(): VNode {
  const { estimatedLevel } = useSettings()
  return (
    <>
      <h3>{say('level.heading')}</h3>
      <div class="field">
        <span>{say('level.label')}</span>
        <LevelSelect estimated={estimatedLevel} />
      </div>
      <p class="soft">{say('level.explained')}</p>
    </>
  )
}
