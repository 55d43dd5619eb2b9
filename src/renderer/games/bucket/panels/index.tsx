import type { VNode } from 'preact'
import {
  type BucketRules,
  EMPTY,
  MAX_START_LEVEL,
  MAX_SURVIVAL_RATE,
  type SurvivalRules,
  TICKS_PER_SECOND,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { GamePanels, StartProps } from '../../../contract/game-view'
import { changeSettings } from '../../../platform/settings'
import { Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Slider } from '../../../ui/slider'
import { Thumbnail } from '../../../ui/thumbnail'
import { CustomGame, RecentCustomGames } from './custom-game'
import { BucketEditor } from './editor'
import { HandlingPage } from './handling'
import { BucketPoster } from './poster'
import { BucketPreferences } from './preferences'

function describeGoal({ goal, playsOn, survival }: BucketRules): string {
  if (survival) return say('help.bucket.survival')
  if (!goal) return say('help.bucket.endless')
  if (goal.of !== 'ticks') return say(`help.bucket.goal.${goal.of}`, { count: goal.count, playsOn })
  const seconds = Math.round(goal.count / TICKS_PER_SECOND)
  return say('help.bucket.goal.ticks', { seconds, minutes: seconds / 60, isWhole: seconds % 60 === 0 })
}

function explain(rules: BucketRules): string {
  const { bonuses, hold, levelsUp, gravity, fades } = rules
  return joinSentences([
    say('help.bucket.rules', { bonuses }),
    describeGoal(rules),
    gravity === 'off' ? say('help.bucket.noGravity') : levelsUp && say('help.bucket.levels'),
    !hold && say('help.bucket.noHold'),
    fades && say('help.bucket.fades'),
    say('help.bucket.lost'),
    say('help.bucket.terms'),
  ])
}

function Options({ choose }: StartProps): VNode {
  const { startLevel, practiceGravity, survival } = useSettings()
  const changeSurvival = (changes: Partial<SurvivalRules>): void =>
    changeSettings({ survival: { ...survival, ...changes } })
  return (
    <>
      <RecentCustomGames choose={choose} />
      <Slider
        label={say('choose.startLevel')}
        value={startLevel}
        range={[1, MAX_START_LEVEL]}
        onChange={(level) => changeSettings({ startLevel: level })}
      />
      <Slider
        label={say('choose.survival.rate')}
        value={survival.rate}
        range={[1, MAX_SURVIVAL_RATE]}
        onChange={(rate) => changeSurvival({ rate })}
      />
      <Toggle
        label={say('choose.survival.climbs')}
        checked={survival.climbs}
        onChange={(climbs) => changeSurvival({ climbs })}
      />
      <Toggle
        label={say('choose.survival.messy')}
        checked={survival.messy}
        onChange={(messy) => changeSurvival({ messy })}
      />
      <Toggle
        label={say('choose.practiceGravity')}
        checked={practiceGravity}
        onChange={(on) => changeSettings({ practiceGravity: on })}
      />
    </>
  )
}

function BucketThumbnail({ picture }: { picture: readonly string[] }): VNode {
  const [side, left] = [VISIBLE_HEIGHT, (VISIBLE_HEIGHT - WIDTH) / 2]
  return (
    <Thumbnail
      picture={picture}
      empty={EMPTY}
      layout={{ side, left, top: side - picture.length, fill: 1 }}
      cellAttributes={(shape) => ({ 'data-shape': shape })}
    >
      <rect x={left} width={WIDTH} height={side} />
    </Thumbnail>
  )
}

export const BUCKET_PANELS: GamePanels<'bucket'> = {
  Editor: BucketEditor,
  explain,
  CustomGame,
  Options,
  Preferences: BucketPreferences,
  HandlingPage,
  Poster: BucketPoster,
  Thumbnail: BucketThumbnail,
}
