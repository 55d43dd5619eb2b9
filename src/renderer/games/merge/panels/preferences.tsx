import type { VNode } from 'preact'
import { LEVELS } from '../../../../shared/ai/merge/people/levels'
import { say } from '../../../../shared/i18n/say'
import { Select } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { chooseLevel, getChosenLevel, getEstimatedLevel, type LevelChoice } from '../level'

/** Shows the level that the coach estimates, and lets the player choose another. */
export function MergePreferences(): VNode {
  useSettings()
  return (
    <>
      <h3>{say('level.heading')}</h3>
      <div class="field">
        <span>{say('level.label')}</span>
        <Select<LevelChoice>
          label={say('level.label')}
          value={getChosenLevel()}
          options={[
            ['estimated', say('level.estimated', { level: say(`level.${getEstimatedLevel()}`) })],
            ...LEVELS.map((level) => [level, say(`level.${level}`)] as const),
          ]}
          onChange={chooseLevel}
        />
      </div>
      <p class="soft">{say('level.explained')}</p>
    </>
  )
}
