// JSON as people leave it. Comments and trailing commas are let through; any other slip is placed by its line.

import { parse, type ParseError, parseTree, visit } from 'jsonc-parser'
import { InputError } from '../base/input-error'

const MAX_DEPTH = 32
const MAX_VALUES = 250_000
const OPTIONS = { allowTrailingComma: true }

/** The parser builds escapes and runs of blanks one piece at a time, which costs many times their own size. */
function refusePadding(text: string): void {
  let pieces = 0
  for (const [run] of text.matchAll(/\\+|[ \t\r\n][ \t\r\n]+/g)) {
    pieces += run.length
    if (pieces > MAX_VALUES) throw new InputError('padded')
  }
}

/**
 * Walks the text without building anything, so that no file can fill the memory or the stack.
 * Gives the offset of the last comma between two of the outermost entries.
 */
function survey(text: string, onSlip: (offset: number, length: number, line: number) => void): number {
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
    onSlip(offset, length, line + 1)
  }
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }
  visit(text, { ...visitor, onLiteralValue: count, onComment: count, onSeparator, onError }, OPTIONS)
  return lastComma
}

/** The text inside a Markdown fence, on the lines where it was. */
function unfenced(text: string): string {
  const [opening, lead, fence] = /^(\s{0,99})(`{3,9}|~{3,9})[ \t]{0,9}\w{0,20}/.exec(text) ?? []
  if (!opening) return text
  const rest = text.slice(opening.length).trimEnd()
  return lead + (rest.endsWith(fence!) ? rest.slice(0, -fence!.length) : rest)
}

/** Plain JSON of up to `usualLength` is read whatever it holds. */
export function readJson(text: string, usualLength = MAX_VALUES): unknown {
  try {
    // Nearly every file is plain JSON and, but for its log, too short to hold too much. The built-in parser is far quicker.
    const log = /"log": "[\w ]*"/.exec(text)?.[0] ?? ''
    if (text.length - log.length <= usualLength) return JSON.parse(text)
  } catch {
    // The careful way may still read it, or else can say what is wrong.
  }
  return readCarefully(text.length > MAX_VALUES ? unfenced(text) : respelled(unfenced(text)))
}

/** Mends what mail programs and other languages do to JSON: spaces that do not break, and True for true. */
function respelled(text: string): string {
  return text.replaceAll('\u00a0', ' ').replaceAll(/(?<=: ?)(?:true|false|null)\b/gi, (word) => word.toLowerCase())
}

function readCarefully(text: string): unknown {
  if (text.trim() === '') throw new InputError('empty-file')
  // UTF-16 without its mark passes for UTF-8 in which every other byte is zero.
  if (['{\0', '\0{'].includes(text.slice(0, 2)) && text[2] !== text[3]) throw new InputError('not-utf8')
  if (text.startsWith('\0')) throw new InputError('zero-bytes')
  survey(text, (offset, length, line) => {
    if (!/^\s*[{/]/.test(text)) throw new InputError('not-a-game')
    if (text.slice(offset + length).trim() === '' && !text.trimEnd().endsWith('}')) throw new InputError('cut-short')
    if (length === 0 || text[offset] === '\0') throw new InputError('cut-short')
    if (/[“”‘’']/.test(text.slice(offset, offset + length))) {
      throw new InputError('wrong-quotes', { line })
    }
    throw new InputError('bad-punctuation', { line })
  })
  return parse(text, [], OPTIONS)
}

/**
 * The outermost entries of a damaged text that are whole. One with a slip anywhere in it or just after it is left out:
 * half a score is a wrong score.
 */
export function salvageJson(damaged: string): Record<string, unknown> {
  const readable = damaged.split('\0', 1)[0]!
  let breaksOff = false
  const lastComma = survey(readable, (offset) => (breaksOff ||= offset >= readable.length))
  const text = breaksOff ? `${readable.slice(0, lastComma)}}` : readable
  const slips: ParseError[] = []
  const root = parseTree(text, slips, OPTIONS)
  const entries = (root?.type === 'object' && root.children) || []
  let slip = 0
  const whole = entries.flatMap(({ offset, children: [key, value] = [] }, index) => {
    while (slip < slips.length && slips[slip]!.offset < offset) slip++
    const isSpoilt = slip < slips.length && slips[slip]!.offset <= (entries[index + 1]?.offset ?? Infinity)
    if (isSpoilt || !value) return []
    return [[key!.value, parse(text.slice(value.offset, value.offset + value.length), [], OPTIONS)] as const]
  })
  return Object.fromEntries(whole)
}
