// Whose key or button a press is. One person alone has their usual keys and every pad. Two share them out.

import { type Side, SIDES, type VersusRules } from '../../../../shared/engine'
import type { Bindings } from '../../../../shared/games/bindings'
import type { Control } from '../../../../shared/games/games'
import { findComputerLevel } from '../../../../shared/games/versus'
import type { Settings } from '../../../../shared/settings/settings'
import { type MoveKey, MOVES } from '../../bucket/play/handling'

export function controlFor(side: Side, move: MoveKey): Control {
  return (side === 0 ? move : `${move}2`) as Control
}

export const MATCH_MOVES: ReadonlyMap<Control, { side: Side; move: MoveKey }> = new Map(
  SIDES.flatMap((side) => MOVES.map((move) => [controlFor(side, move), { side, move }])),
)

/** Whoever has the keyboard to themselves keeps their usual keys. */
export function bindingsIn(rules: VersusRules, { bucketKeys, versusKeys, friends }: Settings): Bindings<Control> {
  if (findComputerLevel(rules)) return bucketKeys
  const typists = SIDES.filter((side) => friends[side].pad === null)
  if (typists.length === 2) return versusKeys
  const moves = typists.flatMap((side) => MOVES.map((move) => [controlFor(side, move), bucketKeys[move] ?? []]))
  return { ...Object.fromEntries(moves), pause: bucketKeys['pause'] ?? [] }
}

/** What a pad's control means in a match. Any pad may pause, but only a player's own moves their shape. */
export function padControlIn(
  rules: VersusRules,
  { friends }: Settings,
  control: Control,
  pad: number,
): Control | undefined {
  const move = MATCH_MOVES.get(control)?.move
  if (!move || findComputerLevel(rules)) return control
  const side = SIDES.find((candidate) => friends[candidate].pad === pad)
  return side === undefined ? undefined : controlFor(side, move)
}
