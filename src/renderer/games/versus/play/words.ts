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
import { findComputerLevel } from '../../../../shared/games/versus'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { StepOf } from '../../../play/controller'
import { describeBucketStep, describeShapes } from '../../bucket/play/spoken'

export function levelName(level: ComputerLevel): string {
  return level === COACH_LEVEL ? say('versus.coach') : say('versus.level', { level })
}

export function playerName(rules: VersusRules, side: Side): string {
  const { name, computer } = rules.players[side]
  if (computer) return levelName(computer)
  return name || say(findComputerLevel(rules) ? 'versus.you' : `versus.player.${side}`)
}

/** The name, and whether it is the "you" of a match against the computer, for a message that is said of a player. */
export function whoIs(rules: VersusRules, side: Side): { name: string; isYou: boolean } {
  return { name: playerName(rules, side), isYou: findComputerLevel(rules) !== null && !rules.players[side].computer }
}

export function sayRoundResult(rules: VersusRules, winner: Side | null): string {
  return winner === null ? say('versus.round.drawn') : say('versus.round.won', whoIs(rules, winner))
}

export function sayTally(rules: VersusRules, [left, right]: Pair<number>): string {
  const level = findComputerLevel(rules)
  if (level) return say('versus.tally.computer', { name: levelName(level), won: left, lost: right })
  return say('versus.tally', { leftName: playerName(rules, 0), rightName: playerName(rules, 1), left, right })
}

export function describeMatch(match: VersusState, previews: number): string {
  const { rules, sides } = match
  const [left, right] = countWins(match)
  return joinSentences([
    say('versus.spoken.rounds', { leftName: playerName(rules, 0), rightName: playerName(rules, 1), left, right }),
    describeShapes(sides[0].bucket, previews),
    say('versus.spoken.waiting', { ...whoIs(rules, 0), rows: countGarbage(sides[0].waiting) }),
  ])
}

function describeEvent({ rules, sides }: VersusState, event: VersusEvent): string | false {
  if (event.type === 'decided') return say('sentence', { text: sayRoundResult(rules, event.winner) })
  if (event.type !== 'attacked' || event.sent === 0) return false
  const side = otherSide(event.side)
  return say('versus.spoken.waiting', { ...whoIs(rules, side), rows: countGarbage(sides[side].waiting) })
}

/** Two people's shapes at once would be babble, so shapes are named only to someone who plays the computer. */
export function describeMatchStep({ state, events }: StepOf<'versus'>): string {
  const own = findComputerLevel(state.rules) && describeBucketStep(state.sides[0].bucket, eventsIn(0, events), false)
  return joinSentences([own || false, ...events.map((event) => describeEvent(state, event))])
}
