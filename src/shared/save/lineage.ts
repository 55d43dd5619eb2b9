// Compares two copies of a game, and checks that a copy really follows from its seed.

import { type ActionOf, deepEqual, measureLog, type ModeId, TURN_END } from '../engine'
import { dailySeed } from '../games/daily'
import { findDescription, type Game, isFromSeed } from './game'

const TOKENS_A_CHUNK = 128
/** A longer wait is replayed in parts, so that no one step takes long. */
const TICKS_A_STEP = 3600

export function isSameGame(a: Game, b: Game): boolean {
  return deepEqual([a.position, a.history], [b.position, b.history])
}

/** Whether `later` has every turn that `earlier` has, and stands at least as far along. */
export function continues({ history: later }: Game, { history: earlier }: Game): boolean {
  if (later.cursor < earlier.cursor || !deepEqual(later.start, earlier.start)) return false
  const finished = earlier.log.lastIndexOf(TURN_END) + 1
  if (later.log.slice(0, finished) !== earlier.log.slice(0, finished)) return false
  // A piece that was still falling may have been placed another way.
  if (later.log.includes(TURN_END, finished)) return true
  const [ahead, behind] = [later.log.slice(finished), earlier.log.slice(finished)]
  const withoutWaits = (turn: string): string => turn.replaceAll(/\d/g, '')
  return withoutWaits(ahead).startsWith(withoutWaits(behind)) && measureLog(ahead).ticks >= measureLog(behind).ticks
}

/** Whether nothing would be lost by keeping only `game`. */
export function containsGame(game: Game, other: Game): boolean {
  const isEdited = deepEqual(game.history, other.history) && !deepEqual(game.position, other.position)
  return continues(game, other) && !isEdited && other.help.every((help) => game.help.includes(help))
}

function beginsAtItsSeed<M extends ModeId>(game: Game<M>): boolean {
  const { mode, position, history, seed, origin, day } = game
  if (!isFromSeed(game) || seed === null) return false
  if (origin === 'daily' && (day === null || seed !== dailySeed(mode, day))) return false
  const { rules } = position
  const description = findDescription(game)
  return (
    deepEqual(description.nextRules(rules), rules) && deepEqual(description.engine.start(rules, seed), history.start)
  )
}

/**
 * Whether replaying the log from the seed's opening gives the game's position. It yields often, with the share of the
 * log that is done, and keeps only the latest state in memory.
 */
export function* replaysFromSeed<M extends ModeId>(game: Game<M>): Generator<number, boolean> {
  if (!beginsAtItsSeed(game)) return false
  const { start, cursor, log } = game.history
  const { engine, hasClock } = findDescription(game)
  let state = start
  let clockAtWin: number | null = null
  let turn = 0
  let played = 0
  const play = (action: string | number): void => {
    const step = engine.step(state, action as ActionOf<M>)
    state = step.state
    if (step.events.some(({ type }) => type === 'won')) clockAtWin = engine.standing(state).clockMs
  }
  const isAtPosition = (): boolean => engine.matchesStored?.(state, game.position) ?? deepEqual(state, game.position)
  for (const { 0: token, index } of log.matchAll(/\d+|\D/g)) {
    if (turn === cursor && (index === 0 || log[index - 1] === TURN_END) && log.includes(TURN_END, index)) {
      // The rest of the log was undone, which is only possible in a game with help.
      return game.help.length > 0 && isAtPosition()
    }
    if (token === TURN_END) turn++
    else if (/\D/.test(token)) play(token)
    else {
      let ticks = Number(token)
      for (; ticks > TICKS_A_STEP; ticks -= TICKS_A_STEP) yield (play(TICKS_A_STEP), index / log.length)
      play(ticks)
    }
    if (++played % TOKENS_A_CHUNK === 0) yield index / log.length
  }
  const { winMs } = game.result
  const isTimeTrue = game.help.length > 0 || winMs === null || !hasClock || winMs >= (clockAtWin ?? Infinity)
  return isTimeTrue && isAtPosition()
}
