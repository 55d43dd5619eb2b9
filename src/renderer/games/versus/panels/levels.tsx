// The computer's levels, and a custom opponent whose pace and skill are set separately.

import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { PACE_STEP_PER_MINUTE } from '../../../../shared/ai/versus/even-level'
import { getSkill } from '../../../../shared/ai/versus/levels'
import {
  COACH_LEVEL,
  COMPUTER_LEVELS,
  type ComputerLevel,
  CUSTOM_PACE_RANGE,
  type CustomOpponent,
  deepEqual,
  type Opponent,
} from '../../../../shared/engine'
import { computerMatch } from '../../../../shared/games/versus'
import { formatRate } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Summary } from '../../../../shared/records/summary'
import { countMatchWins } from '../../../../shared/records/tally'
import { useSettings } from '../../../ui/hooks'
import { type FieldScale, Slider } from '../../../ui/slider'
import { chooseOpponent, getChosenOpponent } from '../play/opponent'
import { levelName } from '../play/words'

const STEPS_PER_PIECE_A_SECOND = 60 / PACE_STEP_PER_MINUTE
/** The slider counts steps, and its field shows pieces a second. */
const PACE_SCALE: FieldScale = {
  toField: (steps) => steps / STEPS_PER_PIECE_A_SECOND,
  fromField: (pace) => Math.round(pace * STEPS_PER_PIECE_A_SECOND),
}
const toSteps = (piecesPerMinute: number): number => Math.round(piecesPerMinute / PACE_STEP_PER_MINUTE)

function CustomFields({ opponent }: { opponent: CustomOpponent }): VNode {
  return (
    <div class="custom-opponent">
      <Slider
        label={say('figure.piecesPerSecond')}
        value={toSteps(opponent.piecesPerMinute)}
        range={[toSteps(CUSTOM_PACE_RANGE[0]), toSteps(CUSTOM_PACE_RANGE[1])]}
        show={(steps) => formatRate(PACE_SCALE.toField(steps))}
        typed={PACE_SCALE}
        onChange={(steps) => chooseOpponent({ ...opponent, piecesPerMinute: steps * PACE_STEP_PER_MINUTE })}
      />
      <Slider
        label={say('versus.custom.skill')}
        value={opponent.skill}
        range={[1, COACH_LEVEL]}
        onChange={(skill) => chooseOpponent({ ...opponent, skill: skill as ComputerLevel })}
      />
    </div>
  )
}

export function Levels({ games }: { games: readonly Summary[] }): VNode {
  const settings = useSettings()
  const { isChosen: isCustom, ...custom } = settings.customOpponent
  const list = useRef<HTMLDivElement>(null)
  // In a small window the chosen opponent may be out of sight.
  useEffect(
    () =>
      list
        .current!.querySelector(isCustom ? '.custom-opponent' : '[aria-current=true]')
        ?.scrollIntoView({ block: 'nearest' }),
    [isCustom],
  )
  const option = (opponent: Opponent, name: string, blurb: string): VNode => {
    const [won, lost] = countMatchWins(games, computerMatch(opponent, 1))
    const { piecesPerSecond, attackPerMinute } = getSkill(opponent)
    const isChosen = deepEqual(opponent, getChosenOpponent(settings))
    return (
      <button type="button" class="option" aria-current={isChosen} onClick={() => chooseOpponent(opponent)}>
        <strong>{name}</strong> <b>{won + lost > 0 && say('versus.ready.record', { won, lost })}</b>{' '}
        <span>{blurb}</span> <span>{say('versus.form', { piecesPerSecond, attackPerMinute })}</span>
      </button>
    )
  }
  return (
    <div ref={list} class="options levels" role="group" aria-label={say('versus.ready.level')}>
      {COMPUTER_LEVELS.map((level) => option(level, levelName(level), say('versus.ready.blurb', { level })))}
      {option(custom, say('versus.custom'), say('versus.custom.blurb', { name: levelName(custom.skill) }))}
      {isCustom && <CustomFields opponent={custom} />}
    </div>
  )
}
