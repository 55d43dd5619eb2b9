// Versus, as both processes know it.

import {
  COACH_LEVEL,
  type ComputerLevel,
  EMPTY_ROW,
  eventsIn,
  lockedPlacement,
  makePair,
  type Placement,
  type Side,
  SIDES,
  type VersusEvent,
  versusMode,
  type VersusPlayer,
  type VersusRules,
  VISIBLE_HEIGHT,
} from '../../engine'
import type { GameDescription } from '../description'
import { makeVariantKey, messageValue, textValue } from '../variant-key'
import { VERSUS_KEY_SETS } from './keys'
import { readVersusPosition, writeVersusPosition } from './position'

export interface SideMove extends Placement {
  readonly side: Side
}

const PERSON: VersusPlayer = { name: '', computer: null, handicap: 0 }

export function computerMatch(level: ComputerLevel, firstTo: VersusRules['firstTo']): VersusRules {
  return { firstTo, players: [PERSON, { ...PERSON, computer: level }] }
}

/** Null when two people play. */
export function findComputerLevel({ players: [left, right] }: VersusRules): ComputerLevel | null {
  return right.computer ?? left.computer
}

function findSideMove(side: Side, events: readonly VersusEvent[]): SideMove | undefined {
  const placement = lockedPlacement(eventsIn(side, events))
  return placement && { ...placement, side }
}

/** A match's variant is who plays it, so that a variant's records are their tally. */
function variantKey(rules: VersusRules): string {
  const level = findComputerLevel(rules)
  if (level) return level === COACH_LEVEL ? 'versus.coach' : makeVariantKey('versus.level', { level })
  if (rules.players.every(({ name }) => !name)) return 'versus.friends'
  const [left, right] = makePair((side) => {
    const { name } = rules.players[side]
    return name ? textValue(name) : messageValue(`versus.player.${side}`)
  })
  return makeVariantKey('versus.named', { left, right })
}

export const VERSUS_GAME = {
  id: 'versus',
  engine: versusMode,
  parent: 'bucket',
  variants: {},
  defaultRules: computerMatch(2, 2),
  nextRules(rules) {
    const level = findComputerLevel(rules)
    return level ? computerMatch(level, rules.firstTo) : rules
  },
  variantKey,
  hasGoal: () => true,

  hasClock: true,
  hasPreviews: true,
  copiesWholeGame: false,
  keysSetting: 'versusKeys' as const,
  keySets: VERSUS_KEY_SETS,

  readPosition: readVersusPosition,
  writePosition: writeVersusPosition,
  thumbnail({ sides }) {
    const height = Math.min(VISIBLE_HEIGHT, Math.max(...sides.map(({ bucket }) => bucket.field.length)))
    const rowAt = (y: number): string => sides.map(({ bucket }) => bucket.field[y] ?? EMPTY_ROW).join('..')
    return Array.from({ length: height }, (_, y) => rowAt(height - 1 - y))
  },

  findMove: (events) => SIDES.flatMap((side) => findSideMove(side, events) ?? [])[0],
} satisfies GameDescription<'versus', SideMove>
