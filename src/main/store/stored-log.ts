// Main's copy of a game's log, which the page keeps up to date by sending only its end.

import { measureLog, TURN_END } from '../../shared/engine'

export interface StoredLog {
  readonly text: string
  /** How many finished turns it has. */
  readonly turns: number
}

export function storedLog(text: string): StoredLog {
  return { text, turns: measureLog(text).turns }
}

/** Works back from the end, so that a move costs no more in a long game than in a short one. */
export function withEnding({ text, turns }: StoredLog, keptTurns: number, ending: string): StoredLog | undefined {
  if (keptTurns > turns) return undefined
  let cut = keptTurns === 0 ? -1 : text.lastIndexOf(TURN_END)
  for (let turn = turns; keptTurns > 0 && turn > keptTurns; turn--) cut = text.lastIndexOf(TURN_END, cut - 1)
  return { text: text.slice(0, cut + 1) + ending, turns: keptTurns + measureLog(ending).turns }
}
