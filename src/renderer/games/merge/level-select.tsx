import type { VNode } from 'preact'
import { type Level, LEVELS } from '../../../shared/ai/merge/people/levels'
import type { Settings } from '../../../shared/settings/settings'
import { say } from '../../../shared/i18n/say'
import { Select } from '../../panels/fields'
import { changeSettings, settings } from '../../preferences'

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
