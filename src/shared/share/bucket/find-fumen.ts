// Finds a fumen in a message or a link. Its letters are also the letters of words, and it may have been broken over
// lines, so only its own structure can tell where it ends.

import { InputError } from '../../base/input-error'
import { plainText, unescaped } from '../clean-text'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** The letter says how a site should show it. After other letters, it is more likely the end of a mail address. */
const OPENING = /(?:v|(?<![a-z\d])[md])(\d{3})@(?![\w-]+\.[a-z]{2})/gi
/** Of a field, with the row beneath its floor. */
const CELLS: Partial<Record<string, number>> = { '115': 240, '110': 220 }
/** A run of cells is written as its change of colour plus this. */
const UNCHANGED = 8
const LONGER_THAN_A_WORD = 24

/** The lengths at which the data is a whole fumen: after a page, with no further page promised. */
function wholeLengths(data: string, cells: number): Set<number> {
  const lengths = new Set<number>()
  let at = 0
  const take = (count: number): number =>
    Array.from(data.slice(at, (at += count))).reduceRight((value, digit) => value * 64 + DIGITS.indexOf(digit), 0)
  for (let promised = 0; at < data.length;) {
    if (promised > 0) promised--
    else {
      let covered = 0
      while (covered < cells && at < data.length) {
        const run = take(2)
        covered += (run % cells) + 1
        if (run === UNCHANGED * cells + cells - 1) promised = take(1)
      }
      if (covered !== cells) break
    }
    // Below this flag lie the shape (8), its facing (4), its place and three other flags (8).
    const hasComment = Math.floor(take(3) / (8 * 4 * cells * 8)) % 2 === 1
    const commentLength = hasComment ? take(2) : 0
    at += Math.ceil(commentLength / 4) * 5
    if (promised === 0) lengths.add(at)
  }
  return lengths
}

/** The most parts from the start that make a whole fumen, as one text. */
function longestWhole(parts: readonly string[], cells: number): string {
  const data = parts.join('')
  const whole = wholeLengths(data, cells)
  let length = data.length
  for (const part of parts.toReversed()) {
    if (whole.has(length)) return data.slice(0, length)
    // More of the fumen, and not a word after it.
    if (part.length > LONGER_THAN_A_WORD) break
    length -= part.length
  }
  return ''
}

function fumenAfter(version: string, rest: string): string {
  const cells = CELLS[version]
  if (!cells) throw new InputError('fumen-version', { version })
  const [, run = '', next = ''] = /^([A-Za-z\d+/?\s]*)(.?)/u.exec(rest)!
  const spaced = run.replaceAll('?', '')
  if (spaced.trim() === '') throw new InputError('fumen-empty', { version })
  // A space is a break in the line or, where a link has been decoded as a form, what is left of a plus.
  const readings = [spaced.split(/\s+/), spaced.split(/\n|(?= )/).map((part) => part.replace(' ', '+'))]
  const [data] = readings
    .map((parts) =>
      longestWhole(
        parts.flatMap((part) => part.split(/(?=\/$)/)),
        cells,
      ),
    )
    .toSorted((a, b) => b.length - a.length)
  if (data) return `v${version}@${data}`
  const isCutByStranger = /\S$/.test(run) && !/^[&#)\]>"'”.,|*]?$/.test(next)
  throw isCutByStranger ? new InputError('fumen-character', { character: next }) : new InputError('fumen-damaged')
}

const cleaned = (text: string): string => plainText(unescaped(text))

export function mentionsFumen(text: string): boolean {
  return cleaned(text).search(OPENING) >= 0
}

/** The one fumen in a text, bare. */
export function findFumen(text: string): string {
  const [, ...pieces] = cleaned(text).split(OPENING)
  const found = Array.from({ length: pieces.length / 2 }, (_, index) => {
    const [version, rest] = [pieces[2 * index]!, pieces[2 * index + 1]!]
    return { version, rest, head: /^[A-Za-z\d+/?]*/.exec(rest)![0].replaceAll('?', '') }
  })
  // A link's label often repeats its address, whole or shortened.
  const longest = found.toSorted((a, b) => b.head.length - a.head.length)[0]
  if (!longest) throw new InputError('no-fumen')
  if (found.some(({ head }) => !longest.head.startsWith(head))) throw new InputError('several-positions')
  return fumenAfter(longest.version, longest.rest)
}
