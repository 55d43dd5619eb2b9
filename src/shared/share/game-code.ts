// A game code names a set of rules and a seed, so that two people can play the same game with no network.
// It is one number: the rules' own number times 2³², plus the seed.

import { deepEqual } from '../engine'
import { InputError } from '../base/input-error'
import { digitsIn, isSound, readChecked, writeChecked } from './checked-digits'
import { NUMBERINGS, type Numbering, type Variant } from './code-numbers'
import { plainText } from './clean-text'

export type Deal = Variant & { seed: number }

const MAX_GAME_CODE_TEXT_LENGTH = 100
const SEEDS = 2n ** 32n
const WRITTEN_FORMS = NUMBERINGS.map(({ groups }) => groups.map((size) => `[a-z\\d]{${size}}`).join('-'))
const WRITTEN_CODE = new RegExp(`(?<![a-z\\d-])(?:${WRITTEN_FORMS.join('|')})(?![a-z\\d-])`, 'gi')

const lengthOf = ({ groups }: Numbering): number => groups.reduce((sum, size) => sum + size)

/** Null for a game that no code can name. */
export function writeGameCode({ seed, ...variant }: Deal): string | null {
  if (seed !== seed >>> 0) return null
  const numbering = NUMBERINGS.find((known) => deepEqual(known.at(known.numberOf(variant)), variant))
  if (!numbering) return null
  const value = BigInt(numbering.numberOf(variant)) * SEEDS + BigInt(seed)
  const characters = writeChecked(value, lengthOf(numbering)).split('')
  return numbering.groups.map((size) => characters.splice(0, size).join('')).join('-')
}

/** A code as it is written, with its dashes, among other words. */
export function findGameCode(text: string): string | undefined {
  const written =
    plainText(text)
      .replace(/[\p{Pd}−]/gu, '-')
      .match(WRITTEN_CODE) ?? []
  // Words are hyphenated too, and dates and telephone numbers have no letter.
  const codes = new Set(
    written.map((code) => code.toUpperCase()).filter((code) => isSound(code) || /\d.*[A-Z]|[A-Z].*\d/.test(code)),
  )
  const sound = [...codes].filter(isSound)
  if (sound.length > 1) throw new InputError('several-codes')
  return sound[0] ?? [...codes][0]
}

export function readGameCode(text: string): Deal {
  if (text.length > MAX_GAME_CODE_TEXT_LENGTH) throw new InputError('code-too-long')
  const digits = digitsIn(findGameCode(text) ?? text)
  const numbering = NUMBERINGS.find((known) => lengthOf(known) === digits.length)
  if (!numbering) throw new InputError('code-length', { count: digits.length })
  const value = readChecked(digits)
  const variant = numbering.at(Number(value / SEEDS))
  if (!variant) throw new InputError('code-unknown')
  return { ...variant, seed: Number(value % SEEDS) }
}
