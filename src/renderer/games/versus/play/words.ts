// A match in words: who plays it, how it stands, and what those who play by ear are told.

import {
  COACH_LEVEL,
  type ComputerLevel,
  countGarbage,
  countWins,
  eventsIn,
  otherSide,
  type Pair,
  type Side,
  type VersusEvent,
  type VersusRules,
  type VersusState,
} from '../../../../shared/engine'
import { findOpponent } from '../../../../shared/games/versus'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { StepOf } from '../../../play/controller'
import { describeBucketStep, describePieces } from '../../bucket/play/spoken'

export function levelName(level: ComputerLevel): string {
  return level === COACH_LEVEL ? say('versus.coach') : say('versus.level', { level })
}

export function playerName(rules: VersusRules, side: Side): string {
  const { name, computer } = rules.players[side]
  if (computer) return typeof computer === 'number' ? levelName(computer) : say('versus.ready.computer')
  return name || say(findOpponent(rules) ? 'versus.you' : `versus.player.${side}`)
}

/** The values for a message about a player. Against the computer, the person is called "you". */
export function playerValues(rules: VersusRules, side: Side): { name: string; isYou: boolean } {
  return { name: playerName(rules, side), isYou: findOpponent(rules) !== null && !rules.players[side].computer }
}

export function sayRoundResult(rules: VersusRules, winner: Side | null): string {
  return winner === null ? say('versus.round.drawn') : say('versus.round.won', playerValues(rules, winner))
}

export function sayTally(rules: VersusRules, [left, right]: Pair<number>): string {
  const opponent = findOpponent(rules)
  if (typeof opponent === 'number')
    return say('versus.tally.computer', { name: levelName(opponent), won: left, lost: right })
  if (opponent) return say('versus.tally.custom', { won: left, lost: right })
  return say('versus.tally', { leftName: playerName(rules, 0), rightName: playerName(rules, 1), left, right })
}

export function describeMatch(match: VersusState, previews: number): string {
  const { rules, sides } = match
  const [left, right] = countWins(match)
  return joinSentences([
    say('versus.spoken.rounds', { leftName: playerName(rules, 0), rightName: playerName(rules, 1), left, right }),
    describePieces(sides[0].bucket, previews),
    say('versus.spoken.waiting', { ...playerValues(rules, 0), rows: countGarbage(sides[0].waiting) }),
  ])
}

function describeEvent({ rules, sides }: VersusState, event: VersusEvent): string | false {
  if (event.type === 'decided') return say('sentence', { text: sayRoundResult(rules, event.winner) })
  if (event.type !== 'attacked' || event.sent === 0) return false
  const side = otherSide(event.side)
  return say('versus.spoken.waiting', { ...playerValues(rules, side), rows: countGarbage(sides[side].waiting) })
}

/** Pieces are announced only against the computer. Two people's pieces at once could not be followed. */
export function describeMatchStep({ state, events }: StepOf<'versus'>): string {
  const own = findOpponent(state.rules) && describeBucketStep(state.sides[0].bucket, eventsIn(0, events), false)
  return joinSentences([own || false, ...events.map((event) => describeEvent(state, event))])
}
