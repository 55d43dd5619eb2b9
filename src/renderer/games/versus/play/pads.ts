// Choosing a player's device, and asking for a pad that is missing.

import { makePair, otherSide, type Side, SIDES, type VersusRules } from '../../../../shared/engine'
import { findOpponent } from '../../../../shared/games/versus'
import { say } from '../../../../shared/i18n/say'
import type { MissingPad } from '../../../contract/play-view'
import { padOwners } from '../../../input/gamepad/owners'
import { changeSettings, settings } from '../../../platform/settings'
import { playerName } from './words'

/** `pad` is null for the keyboard. Taking the other player's connected pad swaps the two devices. */
export function chooseDevice(side: Side, pad: number | null): void {
  const { friends } = settings()
  const rival = otherSide(side)
  const isSwap = pad !== null && padOwners.getOwner(pad) === rival
  const pads = { [side]: pad, [rival]: isSwap ? getDevice(side) : getDevice(rival) }
  changeSettings({ friends: makePair((each) => ({ ...friends[each], pad: pads[each] ?? null })) })
  padOwners.assign(side, pad)
}

/** The number that the player's pad has now or had last, or null for the keyboard. */
export function getDevice(side: Side): number | null {
  return padOwners.getPad(side) ?? settings().friends[side].pad
}

/** The left player is asked first. */
export function findMissingPad(rules: VersusRules): MissingPad | undefined {
  if (findOpponent(rules)) return undefined
  const side = SIDES.find((each) => settings().friends[each].pad !== null && padOwners.getPad(each) === undefined)
  if (side === undefined) return undefined
  return {
    get prompt() {
      return say('versus.padMissing', { name: playerName(rules, side) })
    },
    claim(input, pad) {
      // A stick can drift by itself.
      if (padOwners.getOwner(pad) !== undefined || /stick|axis/i.test(input)) return false
      padOwners.assign(side, pad)
      return true
    },
  }
}
