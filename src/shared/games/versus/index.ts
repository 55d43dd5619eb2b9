// Versus, as both processes know it.

import {
  COACH_LEVEL,
  EMPTY_ROW,
  eventsIn,
  lockedPlacement,
  makePair,
  matchTotals,
  type Opponent,
  type Placement,
  type Side,
  SIDES,
  ticksToMs,
  type VersusEvent,
  versusMode,
  type VersusPlayer,
  type VersusRules,
  VISIBLE_HEIGHT,
} from '../../engine'
import type { GameDescription } from '../description'
import { makeVariantKey, messageValue, parseVariantKey, textValue } from '../variant-key'
import { VERSUS_KEY_SETS } from './keys'
import { readVersusPosition, writeVersusPosition } from './position'

export interface SideMove extends Placement {
  readonly side: Side
}

const PERSON: VersusPlayer = { name: '', computer: null, handicap: 0 }

export function computerMatch(opponent: Opponent, firstTo: VersusRules['firstTo']): VersusRules {
  return { firstTo, players: [PERSON, { ...PERSON, computer: opponent }] }
}

/** Null when two people play. */
export function findOpponent({ players: [left, right] }: VersusRules): Opponent | null {
  return right.computer ?? left.computer
}

function findSideMove(side: Side, events: readonly VersusEvent[]): SideMove | undefined {
  const placement = lockedPlacement(eventsIn(side, events))
  return placement && { ...placement, side }
}

/** A match's variant is who plays it, so that a variant's records are their tally. */
function variantKey(rules: VersusRules): string {
  const opponent = findOpponent(rules)
  if (opponent === COACH_LEVEL) return 'versus.coach'
  if (typeof opponent === 'number') return makeVariantKey('versus.level', { level: opponent })
  // A key holds only whole numbers, so the pace is in hundredths of a piece a second.
  if (opponent)
    return makeVariantKey('versus.custom', { skill: opponent.skill, pace: Math.round(opponent.piecesPerMinute / 0.6) })
  if (rules.players.every(({ name }) => !name)) return 'versus.friends'
  const [left, right] = makePair((side) => {
    const { name } = rules.players[side]
    return name ? textValue(name) : messageValue(`versus.player.${side}`)
  })
  return makeVariantKey('versus.named', { left, right })
}

/** Whether a variant's key is that of a match between two people, with or without names. */
export function isFriendsKey(key: string): boolean {
  return ['versus.friends', 'versus.named'].includes(parseVariantKey(key).kind)
}

export const VERSUS_GAME = {
  id: 'versus',
  engine: versusMode,
  parent: 'bucket',
  variants: {},
  defaultRules: computerMatch(2, 2),
  nextRules(rules) {
    const opponent = findOpponent(rules)
    return opponent ? computerMatch(opponent, rules.firstTo) : rules
  },
  variantKey,
  hasGoal: () => true,
  attackPerMinute(match) {
    const { ticks, attack } = matchTotals(match)
    return match.rules.players[1].computer && ticks > 0 ? (attack[0] * 60_000) / ticksToMs(ticks) : null
  },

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
