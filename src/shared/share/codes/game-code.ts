// A game code names a set of rules and a seed, so that two people can play the same game with no network.
// It is one number: the rules' own number times 2³², plus the seed.

import { sum } from '../../base/sums'
import { deepEqual } from '../../engine'
import { InputError } from '../../base/input-error'
import { parseDigits, hasValidCheck, readChecked, writeChecked } from './checked-digits'
import { NUMBERINGS, type Numbering, type Variant } from './code-numbers'
import { cleanText } from '../clean-text'

export type Deal = Variant & { seed: number }

const MAX_GAME_CODE_TEXT_LENGTH = 100
const SEEDS = 2n ** 32n
const WRITTEN_FORMS = NUMBERINGS.map(({ groups }) => groups.map((size) => `[a-z\\d]{${size}}`).join('-'))
const WRITTEN_CODE = new RegExp(`(?<![a-z\\d-])(?:${WRITTEN_FORMS.join('|')})(?![a-z\\d-])`, 'gi')

const codeLength = ({ groups }: Numbering): number => sum(groups)

/** Null for a game that no code can name. */
export function writeGameCode({ seed, ...variant }: Deal): string | null {
  if (seed !== seed >>> 0) return null
  const numbering = NUMBERINGS.find((known) => deepEqual(known.fromNumber(known.toNumber(variant)), variant))
  if (!numbering) return null
  const value = BigInt(numbering.toNumber(variant)) * SEEDS + BigInt(seed)
  const characters = writeChecked(value, codeLength(numbering)).split('')
  return numbering.groups.map((size) => characters.splice(0, size).join('')).join('-')
}

/** Finds a code among other words. It must have its dashes. */
export function findGameCode(text: string): string | undefined {
  const written =
    cleanText(text)
      .replace(/[\p{Pd}−]/gu, '-')
      .match(WRITTEN_CODE) ?? []
  // Words are hyphenated too, and dates and telephone numbers have no letter.
  const codes = new Set(
    written.map((code) => code.toUpperCase()).filter((code) => hasValidCheck(code) || /\d.*[A-Z]|[A-Z].*\d/.test(code)),
  )
  const valid = [...codes].filter(hasValidCheck)
  if (valid.length > 1) throw new InputError('several-codes')
  return valid[0] ?? [...codes][0]
}

export function readGameCode(text: string): Deal {
  if (text.length > MAX_GAME_CODE_TEXT_LENGTH) throw new InputError('code-too-long')
  const digits = parseDigits(findGameCode(text) ?? text)
  const numbering = NUMBERINGS.find((known) => codeLength(known) === digits.length)
  if (!numbering) throw new InputError('code-length', { count: digits.length })
  const value = readChecked(digits)
  const variant = numbering.fromNumber(Number(value / SEEDS))
  if (!variant) throw new InputError('code-unknown')
  return { ...variant, seed: Number(value % SEEDS) }
}
