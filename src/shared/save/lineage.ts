// How two copies of a game stand to each other, and whether a copy is what playing from its seed gives.

import { type ActionOf, measureLog, type ModeId, MODES, deepEqual, TURN_END } from '../engine'
import { type Game, isFromSeed } from './game'
import { GAMES } from '../games/games'
import { dailySeed } from '../games/daily'

const TOKENS_A_STRETCH = 128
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
  // A shape that was still falling may have been placed another way.
  if (later.log.includes(TURN_END, finished)) return true
  const [ahead, behind] = [later.log.slice(finished), earlier.log.slice(finished)]
  const keysOf = (turn: string): string => turn.replaceAll(/\d/g, '')
  return keysOf(ahead).startsWith(keysOf(behind)) && measureLog(ahead).ticks >= measureLog(behind).ticks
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
  return deepEqual(GAMES[mode].nextRules(rules), rules) && deepEqual(MODES[mode].start(rules, seed), history.start)
}

/**
 * Whether the game is what its log makes of its seed's opening. Pauses often, with the share of the log that is done,
 * and keeps nothing but the latest state.
 */
export function* replaysFromSeed<M extends ModeId>(game: Game<M>): Generator<number, boolean> {
  if (!beginsAtItsSeed(game)) return false
  const { start, cursor, log } = game.history
  const mode = MODES[game.mode]
  let state = start
  let clockAtWin: number | null = null
  let turn = 0
  let played = 0
  const play = (action: string | number): void => {
    const step = mode.step(state, action as ActionOf<M>)
    state = step.state
    if (step.events.some(({ type }) => type === 'won')) clockAtWin = mode.standing(state).clockMs
  }
  const isAtPosition = (): boolean => mode.matchesStored?.(state, game.position) ?? deepEqual(state, game.position)
  for (const { 0: token, index } of log.matchAll(/\d+|\D/g)) {
    if (turn === cursor && (index === 0 || log[index - 1] === TURN_END) && log.includes(TURN_END, index)) {
      // The rest was undone, which a game without help cannot have been.
      return game.help.length > 0 && isAtPosition()
    }
    if (token === TURN_END) turn++
    else if (/\D/.test(token)) play(token)
    else {
      let ticks = Number(token)
      for (; ticks > TICKS_A_STEP; ticks -= TICKS_A_STEP) yield (play(TICKS_A_STEP), index / log.length)
      play(ticks)
    }
    if (++played % TOKENS_A_STRETCH === 0) yield index / log.length
  }
  const { winMs } = game.result
  const isTimeTrue =
    game.help.length > 0 || winMs === null || !GAMES[game.mode].hasClock || winMs >= (clockAtWin ?? Infinity)
  return isTimeTrue && isAtPosition()
}
