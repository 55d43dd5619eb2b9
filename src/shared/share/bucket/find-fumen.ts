// Finds a fumen in a message or a link. Its letters are also the letters of words, and it may have been broken over
// lines, so only its own structure can tell where it ends.

import { InputError } from '../../base/input-error'
import { cleanText, removeEscapes } from '../clean-text'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** The letter says how a site should show it. After other letters, it is more likely the end of a mail address. */
const OPENING = /(?:v|(?<![a-z\d])[md])(\d{3})@(?![\w-]+\.[a-z]{2})/gi
/** The cells of a field in each version, counting the row under the floor. */
const CELLS: Partial<Record<string, number>> = { '115': 240, '110': 220 }
/** A run of cells is written as its change of colour plus this. */
const UNCHANGED = 8
const LONGER_THAN_A_WORD = 24

/** The lengths at which the data is a complete fumen: a page has just ended, and no further page is announced. */
function findCompleteLengths(data: string, cells: number): Set<number> {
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
    // Below this flag lie the piece (8), its facing (4), its place and three other flags (8).
    const hasComment = Math.floor(take(3) / (8 * 4 * cells * 8)) % 2 === 1
    const commentLength = hasComment ? take(2) : 0
    at += Math.ceil(commentLength / 4) * 5
    if (promised === 0) lengths.add(at)
  }
  return lengths
}

/** Joins as many of the first parts as make a complete fumen. */
function joinLongestComplete(parts: readonly string[], cells: number): string {
  const data = parts.join('')
  const whole = findCompleteLengths(data, cells)
  let length = data.length
  for (const part of parts.toReversed()) {
    if (whole.has(length)) return data.slice(0, length)
    // More of the fumen, and not a word after it.
    if (part.length > LONGER_THAN_A_WORD) break
    length -= part.length
  }
  return ''
}

function extractFumen(version: string, rest: string): string {
  const cells = CELLS[version]
  if (!cells) throw new InputError('fumen-version', { version })
  const [, run = '', next = ''] = /^([A-Za-z\d+/?\s]*)(.?)/u.exec(rest)!
  const spaced = run.replaceAll('?', '')
  if (spaced.trim() === '') throw new InputError('fumen-empty', { version })
  // A space is a break in the line or, where a link has been decoded as a form, what is left of a plus.
  const readings = [spaced.split(/\s+/), spaced.split(/\n|(?= )/).map((part) => part.replace(' ', '+'))]
  const [data] = readings
    .map((parts) =>
      joinLongestComplete(
        parts.flatMap((part) => part.split(/(?=\/$)/)),
        cells,
      ),
    )
    .toSorted((a, b) => b.length - a.length)
  if (data) return `v${version}@${data}`
  const endsAtBadCharacter = /\S$/.test(run) && !/^[&#)\]>"'”.,|*]?$/.test(next)
  throw endsAtBadCharacter ? new InputError('fumen-character', { character: next }) : new InputError('fumen-damaged')
}

const cleaned = (text: string): string => cleanText(removeEscapes(text))

export function mentionsFumen(text: string): boolean {
  return cleaned(text).search(OPENING) >= 0
}

/** Returns the one fumen in a text, without the words around it. */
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
  return extractFumen(longest.version, longest.rest)
}
