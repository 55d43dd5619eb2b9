import type { VNode } from 'preact'
import { MAX_SIZE, MIN_SIZE } from '../../../../shared/engine'
import { type CustomRules, customRules, largestPossible } from '../../../../shared/games/merge'
import { formatCount, formatPercent } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Game } from '../../../../shared/save/game'
import { times } from '../../../platform/dom'
import { changeSettings } from '../../../platform/settings'
import { createGame } from '../../../play/new-games'
import { SwitchRow } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Slider } from '../../../ui/slider'

export const GOAL_POWERS = [3, 20] as const

export const SIZES = times(MAX_SIZE - MIN_SIZE + 1, (index) => [MIN_SIZE + index, String(MIN_SIZE + index)] as const)
export const smallestTiles = (): (readonly [1 | 2, string])[] =>
  ([1, 2] as const).map((smallest) => [smallest, say('custom.tilePair', { smallest, larger: smallest * 2 })])

export function CustomGame({ begin }: { begin: (game: Game) => void }): VNode {
  const rules = useSettings().customRules
  const change = (changes: Partial<CustomRules>): void => changeSettings({ customRules: { ...rules, ...changes } })
  const isOutOfReach = rules.goal > largestPossible(rules)
  return (
    <div class="body">
      <SwitchRow label={say('custom.size')} value={rules.size} options={SIZES} onChange={(size) => change({ size })} />
      <SwitchRow
        label={say('custom.newTiles')}
        value={rules.smallest}
        options={smallestTiles()}
        onChange={(smallest) => change({ smallest })}
      />
      <Slider
        label={say('custom.odds', { tile: rules.smallest * 2 })}
        value={rules.largerPercent}
        range={[0, 100]}
        show={(percent) => formatPercent(percent / 100)}
        unit="%"
        onChange={(largerPercent) => change({ largerPercent })}
      />
      <Slider
        label={say('custom.goal')}
        value={Math.log2(rules.goal)}
        range={GOAL_POWERS}
        show={(power) => formatCount(2 ** power)}
        typed={{
          toField: (power) => 2 ** power,
          fromField: (goal) => (Number.isInteger(Math.log2(goal)) ? Math.log2(goal) : undefined),
          expected: say('slider.powerOfTwo', { min: 2 ** GOAL_POWERS[0], max: 2 ** GOAL_POWERS[1] }),
        }}
        onChange={(power) => change({ goal: 2 ** power })}
      />
      <p class="refusal" role="alert">
        {isOutOfReach && say('error.goal-out-of-reach', { largest: largestPossible(rules) })}
      </p>
      <div class="choices end">
        <span class="soft">{say('custom.ownRecords')}</span>
        <button
          type="button"
          class="button primary"
          disabled={isOutOfReach}
          onClick={() => begin(createGame('1024', customRules(rules)))}
        >
          {say('panel.play')}
        </button>
      </div>
    </div>
  )
}
