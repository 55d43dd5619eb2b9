// The log is a game's actions as text: a letter for an input, digits for ticks that pass, and a space after each
// finished turn. "12l3cx 40r" is one piece placed and a second on its way.

import type { Token } from './mode'

export const TURN_END = ' '

export function parseTokens(turn: string): Token[] {
  return (turn.match(/\d+|\D/g) ?? []).map((token) => (/\d/.test(token) ? Number(token) : token))
}

/** Joins consecutive waits: "l3" and 4 give "l7". */
export function appendToken(turn: string, token: Token): string {
  if (typeof token === 'string') return turn + token
  let digitsAt = turn.length
  while (digitsAt > 0 && /\d/.test(turn[digitsAt - 1]!)) digitsAt--
  return turn.slice(0, digitsAt) + (Number(turn.slice(digitsAt)) + token)
}

export interface LogSize {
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
