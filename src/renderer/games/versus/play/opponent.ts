// The computer opponent that the ready screen remembers.

import type { Opponent } from '../../../../shared/engine'
import type { Settings } from '../../../../shared/settings/settings'
import { changeSettings, settings } from '../../../platform/settings'

export function getChosenOpponent({ match, customOpponent: { isChosen, ...custom } }: Settings): Opponent {
  return isChosen ? custom : match.level
}

export function chooseOpponent(opponent: Opponent): void {
  const { match, customOpponent } = settings()
  changeSettings(
    typeof opponent === 'number'
      ? { match: { ...match, level: opponent }, customOpponent: { ...customOpponent, isChosen: false } }
      : { customOpponent: { ...opponent, isChosen: true } },
  )
}
