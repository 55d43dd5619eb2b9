// The log is a game's actions as text: a letter for an input, digits for ticks that pass, and a space after each
// finished turn. "12l3cx 40r" is one piece placed and a second on its way.
//
// A game that was played elsewhere has no seed, so its log uses scripted actions: a letter, and in brackets what the
// generator or the keys would otherwise decide. "L(bc)" slides left and adds a 2 in row 1, column 2. A script has no
// digit or space in it, so code that only counts turns and ticks need not know about scripts.

import type { Token } from './mode'

export const TURN_END = ' '

export type Scripted<Letter extends string> = `${Letter}(${string})`

/** The characters that a log may hold. */
export const LOG_TEXT = /^[\w ().#]*$/
const SCRIPTED_TOKEN = /[a-z]\([a-z.#]{0,400}\)/gi
const TOKEN = new RegExp(`\\d+|${SCRIPTED_TOKEN.source}|\\D`, 'gi')

/** The text between an action's brackets, or '' if it has none. */
export function readScript(action: string): string {
  return action.slice(2, -1)
}

/** Scripts write small numbers as letters: a is 0, b is 1. */
export function indexToLetter(index: number): string {
  return (index + 10).toString(36)
}

export function letterToIndex(letter: string): number {
  return parseInt(letter, 36) - 10
}

export function parseTokens(turn: string): Token[] {
  return (turn.match(TOKEN) ?? []).map((token) => (/\d/.test(token) ? Number(token) : token))
}

/** Each different token of a log, with 1 for any wait. It stops at a character that cannot be a token. */
export function distinctTokens(log: string): Token[] {
  const scripted = new Set(log.includes('(') ? log.match(SCRIPTED_TOKEN) : [])
  const rest = scripted.size > 0 ? log.replace(SCRIPTED_TOKEN, '') : log
  // A log can have millions of characters, so a regular expression skips those that are already known.
  const letters: string[] = []
  for (let at = 0; at >= 0 && at < rest.length;) {
    const next = new RegExp(`[^ ${letters.join('')}]`, 'g')
    next.lastIndex = at
    const found = next.exec(rest)
    if (found) letters.push(found[0])
    at = found && /\w/.test(found[0]) ? found.index : -1
  }
  return [...scripted, ...letters.map((letter) => (/\d/.test(letter) ? 1 : letter))]
}

/** Joins consecutive waits: "l3" and 4 give "l7". */
export function appendToken(turn: string, token: Token): string {
  if (typeof token === 'string') return turn + token
  let digitsAt = turn.length
  while (digitsAt > 0 && /\d/.test(turn[digitsAt - 1]!)) digitsAt--
  return turn.slice(0, digitsAt) + (Number(turn.slice(digitsAt)) + token)
}

export interface LogSize {
  /** Each character of a scripted action counts as one, so that this also limits the length of the text. */
  readonly actions: number
  readonly ticks: number
  readonly turns: number
}

/** Allocates nothing, so a log that is too long can be refused cheaply. */
export function measureLog(log: string): LogSize {
  let actions = 0
  let ticks = 0
  let turns = 0
  let wait = -1
  const turnEnd = TURN_END.charCodeAt(0)
  for (let i = 0; i < log.length; i++) {
    const code = log.charCodeAt(i)
    const digit = code - 48
    if (digit >= 0 && digit <= 9) {
      if (wait < 0) actions++
      wait = Math.max(wait, 0) * 10 + digit
      continue
    }
    if (wait > 0) ticks += wait
    wait = -1
    if (code === turnEnd) turns++
    else actions++
  }
  return { actions, ticks: ticks + Math.max(wait, 0), turns }
}
