// JSON as people leave it. Comments and trailing commas are let through; any other slip is placed by its line.

import { parse, visit } from 'jsonc-parser'
import { Refusal } from '../refusal'

const MAX_DEPTH = 32
const MAX_VALUES = 250_000
const OPTIONS = { allowTrailingComma: true }

export const NOT_A_GAME = 'It is not a Tilefall game.'

/** Walks the text without building anything, so that no file can fill the memory or the stack. */
function survey(text: string, onSlip: (offset: number, length: number, line: number) => void): void {
  let depth = 0
  let values = 0
  const count = (): void => {
    if (++values > MAX_VALUES) throw new Refusal('It holds far more entries than any game does.')
  }
  const enter = (): void => {
    count()
    if (++depth > MAX_DEPTH) throw new Refusal('Its brackets are nested far deeper than those of any game.')
  }
  const leave = (): void => void depth--
  const onError = (_code: number, offset: number, length: number, line: number): void => {
    count()
    onSlip(offset, length, line + 1)
  }
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }
  visit(text, { ...visitor, onLiteralValue: count, onError }, OPTIONS)
}

export function readJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('It is empty.')
  if (text.startsWith('\0')) throw new Refusal('It holds zero bytes where a game should be.')
  survey(text, (offset, length, line) => {
    if (!/^\s*[{/]/.test(text)) throw new Refusal(NOT_A_GAME)
    if (text.slice(offset + length).trim() === '' && !text.trimEnd().endsWith('}'))
      throw new Refusal('It is cut short.')
    if (length === 0 || text[offset] === '\0') throw new Refusal('It is cut short.')
    if (/[“”‘’']/.test(text.slice(offset, offset + length))) {
      throw new Refusal(`Line ${line} has the wrong kind of quotation mark: use the straight double one (").`)
    }
    throw new Refusal(`Line ${line} cannot be read: a comma, quotation mark or bracket is missing or out of place.`)
  })
  return parse(text, [], OPTIONS)
}

/** Whatever can still be read of a damaged text. */
export function salvageJson(text: string): unknown {
  survey(text, () => {})
  return parse(text, [], OPTIONS)
}
