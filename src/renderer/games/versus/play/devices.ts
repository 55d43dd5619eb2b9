// Which player a key or a pad belongs to. Against the computer, the player has their usual keys and every pad.

import { type Side, SIDES, type VersusRules } from '../../../../shared/engine'
import type { Bindings } from '../../../../shared/games/bindings'
import type { Control } from '../../../../shared/games/games'
import { findOpponent } from '../../../../shared/games/versus'
import type { Settings } from '../../../../shared/settings/settings'
import { padOwners } from '../../../input/gamepad/owners'
import { type MoveKey, MOVES } from '../../bucket/play/handling'

export function controlFor(side: Side, move: MoveKey): Control {
  return (side === 0 ? move : `${move}2`) as Control
}

export const MATCH_MOVES: ReadonlyMap<Control, { side: Side; move: MoveKey }> = new Map(
  SIDES.flatMap((side) => MOVES.map((move) => [controlFor(side, move), { side, move }])),
)

/** A player who is alone at the keyboard keeps their usual keys. */
export function getMatchBindings(rules: VersusRules, { bucketKeys, versusKeys, friends }: Settings): Bindings<Control> {
  if (findOpponent(rules)) return bucketKeys
  const onKeyboard = SIDES.filter((side) => friends[side].pad === null)
  if (onKeyboard.length === 2) return versusKeys
  const moves = onKeyboard.flatMap((side) => MOVES.map((move) => [controlFor(side, move), bucketKeys[move] ?? []]))
  return { ...Object.fromEntries(moves), pause: bucketKeys['pause'] ?? [] }
}

/** What a pad's control means in a match. Any pad may pause, but only a player's own pad moves their piece. */
export function mapPadControl(rules: VersusRules, control: Control, pad: number): Control | undefined {
  const move = MATCH_MOVES.get(control)?.move
  if (!move || findOpponent(rules)) return control
  const side = padOwners.getOwner(pad)
  return side === undefined ? undefined : controlFor(side, move)
}
