// A log as a list of turns. The last turn is the unfinished one, and may be empty.
// Turns are kept in blocks of text, because splitting or joining a million strings would delay a key press.

import { TURN_END } from './log'

export const TURNS_PER_BLOCK = 128

export class TurnList {
  #blocks: string[] = []
  /** The turns after the last whole block. */
  #tail: string[] = []
  #opened: { block: string; turns: string[] } | undefined

  constructor(log: string) {
    this.#append(log)
  }

  get finished(): number {
    return this.#blocks.length * TURNS_PER_BLOCK + this.#tail.length - 1
  }

  get unfinished(): string {
    return this.#tail.at(-1)!
  }

  set unfinished(turn: string) {
    this.#tail[this.#tail.length - 1] = turn
  }

  finishTurn(): void {
    if (this.#tail.push('') > TURNS_PER_BLOCK) this.#append(this.#tail.join(TURN_END))
  }

  at(turn: number): string | undefined {
    const { index, turns } = this.#around(turn)
    return turns[turn - index * TURNS_PER_BLOCK]
  }

  /** The text from the beginning of a turn to the end. */
  from(turn: number): string {
    const { index, turns } = this.#around(turn)
    const first = turns.slice(turn - index * TURNS_PER_BLOCK).join(TURN_END)
    return turns === this.#tail ? first : [first, ...this.#blocks.slice(index + 1), this.#tail.join(TURN_END)].join('')
  }

  /** Keeps the first `count` turns, and returns the text of the rest. */
  cutAfter(count: number): string {
    const rest = this.from(count)
    const { index, turns } = this.#around(count)
    this.#blocks.length = index
    this.#tail = [...turns.slice(0, count - index * TURNS_PER_BLOCK), '']
    return rest
  }

  /** Removes the first `count` turns, and returns their text. It is fastest for whole blocks. */
  dropFirst(count: number): string {
    if (count % TURNS_PER_BLOCK === 0) return this.#blocks.splice(0, count / TURNS_PER_BLOCK).join('')
    const [all, rest] = [this.from(0), this.from(count)]
    this.#blocks = []
    this.#append(rest)
    return all.slice(0, all.length - rest.length)
  }

  /** Replaces the tail with this text, moving any full blocks out of it. */
  #append(text: string): void {
    const block = new RegExp(`(?:[^${TURN_END}]*${TURN_END}){${TURNS_PER_BLOCK}}`, 'y')
    let at = 0
    for (; block.test(text); at = block.lastIndex) this.#blocks.push(text.slice(at, block.lastIndex))
    this.#tail = text.slice(at).split(TURN_END)
  }

  /** The block that holds a turn, or the tail if no block does. */
  #around(turn: number): { index: number; turns: string[] } {
    const index = Math.min(Math.floor(turn / TURNS_PER_BLOCK), this.#blocks.length)
    const block = this.#blocks[index]
    if (block === undefined) return { index, turns: this.#tail }
    if (this.#opened?.block !== block) this.#opened = { block, turns: block.split(TURN_END) }
    return { index, turns: this.#opened.turns }
  }
}
