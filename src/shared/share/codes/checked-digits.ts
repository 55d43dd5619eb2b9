// Writes a number so that it can be read aloud and typed again: Crockford's base 32, then two check characters.

import { InputError } from '../../base/input-error'

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const BASE = ALPHABET.length
const CHECK_LENGTH = 2

/** Multiplies by a, the root of x⁵ + x² + 1 whose powers are all 31 non-zero elements of GF(32). */
function multiplyByRoot(element: number): number {
  return element & 0b10000 ? (element << 1) ^ 0b100101 : element << 1
}

/**
 * The digit that is i places from the end weighs aⁱ in the first sum and a²ⁱ in the second. Up to 31 digits, no pair
 * of weights is a multiple of another, so changes in one or two places never cancel out. A swap is such a change.
 */
function computeCheckDigits(digits: readonly number[]): number[] {
  return [
    digits.reduce((sum, digit) => multiplyByRoot(sum ^ digit), 1),
    digits.reduce((sum, digit) => multiplyByRoot(multiplyByRoot(sum ^ digit)), 1),
  ]
}

/** `length` counts the check characters. */
export function writeChecked(value: number | bigint, length: number): string {
  const digits = Array.from(value.toString(BASE).padStart(length - CHECK_LENGTH, '0'), (digit) => parseInt(digit, BASE))
  return [...digits, ...computeCheckDigits(digits)].map((digit) => ALPHABET[digit]).join('')
}

/** Case, spaces and dashes do not matter, and the letters that look like 0 and 1 are read as those. */
export function parseDigits(text: string): number[] {
  return Array.from(text.replace(/[\s\p{Pd}\p{Cf}−]/gu, ''), (character) => {
    const digit = ALPHABET.indexOf(character.replace(/o/i, '0').replace(/[il]/i, '1').toUpperCase())
    if (digit < 0 || character > 'z') throw new InputError('code-character', { character })
    return digit
  })
}

function passesCheck(digits: readonly number[]): boolean {
  return computeCheckDigits(digits.slice(0, -CHECK_LENGTH)).join() === digits.slice(-CHECK_LENGTH).join()
}

/** The text must hold only letters, digits and dashes. U is the only letter that is not a digit. */
export function hasValidCheck(text: string): boolean {
  return !/u/i.test(text) && passesCheck(parseDigits(text))
}

export function readChecked(digits: readonly number[]): bigint {
  if (!passesCheck(digits)) throw new InputError('code-check')
  return digits.slice(0, -CHECK_LENGTH).reduce((value, digit) => value * BigInt(BASE) + BigInt(digit), 0n)
}
