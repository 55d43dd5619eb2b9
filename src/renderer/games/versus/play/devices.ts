// Which player a key or a pad belongs to. Against the computer, the player has their usual keys and every pad.

import { makePair, otherSide, type Side, SIDES, type VersusRules } from '../../../../shared/engine'
import type { Bindings } from '../../../../shared/games/bindings'
import type { Control } from '../../../../shared/games/games'
import { findComputerLevel } from '../../../../shared/games/versus'
import { say } from '../../../../shared/i18n/say'
import type { MissingPad } from '../../../contract/play-view'
import { padOwners } from '../../../input/gamepad/owners'
import { changeSettings, settings } from '../../../platform/settings'
import { playerName } from './words'
import type { Settings } from '../../../../shared/settings/settings'
import { type MoveKey, MOVES } from '../../bucket/play/handling'

export function controlFor(side: Side, move: MoveKey): Control {
  return (side === 0 ? move : `${move}2`) as Control
}

export const MATCH_MOVES: ReadonlyMap<Control, { side: Side; move: MoveKey }> = new Map(
  SIDES.flatMap((side) => MOVES.map((move) => [controlFor(side, move), { side, move }])),
)

/** A player who is alone at the keyboard keeps their usual keys. */
export function getMatchBindings(rules: VersusRules, { bucketKeys, versusKeys, friends }: Settings): Bindings<Control> {
  if (findComputerLevel(rules)) return bucketKeys
  const onKeyboard = SIDES.filter((side) => friends[side].pad === null)
  if (onKeyboard.length === 2) return versusKeys
  const moves = onKeyboard.flatMap((side) => MOVES.map((move) => [controlFor(side, move), bucketKeys[move] ?? []]))
  return { ...Object.fromEntries(moves), pause: bucketKeys['pause'] ?? [] }
}

/** What a pad's control means in a match. Any pad may pause, but only a player's own pad moves their piece. */
export function mapPadControl(rules: VersusRules, control: Control, pad: number): Control | undefined {
  const move = MATCH_MOVES.get(control)?.move
  if (!move || findComputerLevel(rules)) return control
  const side = padOwners.getOwner(pad)
  return side === undefined ? undefined : controlFor(side, move)
}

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
  if (findComputerLevel(rules)) return undefined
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
