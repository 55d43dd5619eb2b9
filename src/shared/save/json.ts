// Reads JSON that people may have edited. Comments and trailing commas are allowed. Any other mistake is reported with
// its line.

import { parse, type ParseError, parseTree, visit } from 'jsonc-parser'
import { InputError } from '../base/input-error'

const MAX_DEPTH = 32
const MAX_VALUES = 250_000
const OPTIONS = { allowTrailingComma: true }

/** The parser is slow on escapes and on runs of blanks, so a file full of them is refused first. */
function refusePadding(text: string): void {
  let pieces = 0
  for (const [run] of text.matchAll(/\\+|[ \t\r\n][ \t\r\n]+/g)) {
    pieces += run.length
    if (pieces > MAX_VALUES) throw new InputError('padded')
  }
}

/**
 * Checks the text's syntax, depth and size without building anything, so that no file can fill the memory or the stack.
 * Returns the offset of the last comma between two top-level entries.
 */
function scan(text: string, onSyntaxError: (offset: number, length: number, line: number) => void): number {
  refusePadding(text)
  let depth = 0
  let values = 0
  let lastComma = 0
  const count = (): void => {
    if (++values > MAX_VALUES) throw new InputError('too-many-entries')
  }
  const enter = (): void => {
    count()
    if (++depth > MAX_DEPTH) throw new InputError('nested-too-deep')
  }
  const leave = (): number => depth--
  const onSeparator = (separator: string, offset: number): void => {
    if (separator === ',' && depth === 1) lastComma = offset
  }
  const onError = (_code: number, offset: number, length: number, line: number): void => {
    count()
    onSyntaxError(offset, length, line + 1)
  }
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }
  visit(text, { ...visitor, onLiteralValue: count, onComment: count, onSeparator, onError }, OPTIONS)
  return lastComma
}

/** Removes a Markdown fence around the text. Line numbers stay the same. */
function stripFence(text: string): string {
  const [opening, lead, fence] = /^(\s{0,99})(`{3,9}|~{3,9})[ \t]{0,9}\w{0,20}/.exec(text) ?? []
  if (!opening) return text
  const rest = text.slice(opening.length).trimEnd()
  return lead + (rest.endsWith(fence!) ? rest.slice(0, -fence!.length) : rest)
}

/** Valid JSON of up to `usualLength` characters skips the limits on depth and size. */
export function readJson(text: string, usualLength = MAX_VALUES): unknown {
  try {
    // The built-in parser is far quicker, and nearly every file is valid and short apart from its log.
    const log = /"log": "[\w ().#]*"/.exec(text)?.[0] ?? ''
    if (text.length - log.length <= usualLength) return JSON.parse(text)
  } catch {
    // The lenient parser may still read it, or else says what is wrong.
  }
  return readLeniently(stripFence(text))
}

function syntaxError(text: string, offset: number, length: number, line: number): InputError {
  const token = text.slice(offset, offset + length)
  const isAtEnd = text.slice(offset + length).trim() === '' && !text.trimEnd().endsWith('}')
  if (!/^\s*[{/]/.test(text)) return new InputError('not-a-game')
  if (isAtEnd || length === 0) return new InputError('cut-short')
  if (/[“”‘’']/.test(token)) return new InputError('wrong-quotes', { line })
  if (/^[^"]?\p{Zs}/u.test(token)) return new InputError('odd-space', { line })
  const word = /^\p{L}{1,20}/u.exec(token)?.[0]
  if (word && !['true', 'false', 'null'].includes(word)) return new InputError('bare-word', { line, word })
  return new InputError('bad-punctuation', { line })
}

function readLeniently(text: string): unknown {
  if (text.trim() === '') throw new InputError('empty-file')
  if (text.includes('\0')) throw new InputError('zero-bytes')
  scan(text, (offset, length, line) => {
    throw syntaxError(text, offset, length, line)
  })
  return parse(text, [], OPTIONS)
}

/**
 * Returns the top-level entries of a damaged text that are still whole. An entry with an error in it or just after it
 * is left out, because half a number is a wrong number.
 */
export function salvageJson(damaged: string): Record<string, unknown> {
  const readable = damaged.split('\0', 1)[0]!
  let isCutShort = false
  const lastComma = scan(readable, (offset) => (isCutShort ||= offset >= readable.length))
  const text = isCutShort ? `${readable.slice(0, lastComma)}}` : readable
  const errors: ParseError[] = []
  const root = parseTree(text, errors, OPTIONS)
  const entries = (root?.type === 'object' && root.children) || []
  let next = 0
  const whole = entries.flatMap(({ offset, children: [key, value] = [] }, index) => {
    while (next < errors.length && errors[next]!.offset < offset) next++
    const isDamaged = next < errors.length && errors[next]!.offset <= (entries[index + 1]?.offset ?? Infinity)
    if (isDamaged || !value) return []
    return [[key!.value, parse(text.slice(value.offset, value.offset + value.length), [], OPTIONS)] as const]
  })
  return Object.fromEntries(whole)
}
