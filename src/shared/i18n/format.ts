// Formats numbers, times and lists. Each formatter is made on first use, so the first paint does not wait for Intl.

import { cachePerLocale, translation } from './translation'

function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = cachePerLocale((locale) => new Intl.NumberFormat(locale, options))
  return (value) => format().format(value)
}

const decimals = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
})

export const formatCount = numberFormat(decimals(0))
/** To the hundredth, as for a pace. */
export const formatRate = numberFormat(decimals(2))
/** A share from 0 to 1. */
export const formatPercent = numberFormat({ style: 'percent' })
const formatFinePercent = numberFormat({ style: 'percent', ...decimals(1) })

/** For a field that is typed into, so it has no grouping. */
export const formatTyped = numberFormat({ useGrouping: false })

const decimalMark = cachePerLocale(() => formatRate(0).replaceAll('0', ''))

/**
 * Reads a typed number that is not negative, or returns NaN. "1,5" and "1.5" both mean one and a half. "1,500" could
 * mean two things, so it is read as the app shows numbers, and refused if the app would never show that.
 */
export function parseNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim()
  const grouped = /^[1-9]\d{0,2}([,.'’ ])\d{3}(?:\1\d{3})*$/.exec(text)?.[1]
  if (grouped && grouped !== decimalMark()) {
    const isShownSo = grouped === ' ' || formatCount(1_000_000).includes(grouped)
    return isShownSo ? Number(text.replaceAll(grouped, '')) : NaN
  }
  return /^(?:\d+[,.]?\d*|[,.]\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN
}

/** As `parseNumber`, for a whole number. A decimal mark is refused, since "1.000" may well have meant a thousand. */
export function parseCount(typed: string): number {
  const count = parseNumber(typed)
  return count === Number(typed.normalize('NFKC').replaceAll(/\D/g, '')) ? count : NaN
}

/** "1:05", "1:05.32" or "2:01:05". */
export function formatTime(ms: number, digits: 0 | 1 | 2 = 0): string {
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0')
  const hours = Math.floor(ms / 3_600_000)
  const minutes = Math.floor(ms / 60_000) % 60
  const fraction = digits > 0 ? `${decimalMark()}${pad((ms % 1000) / 10).slice(0, digits)}` : ''
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad((ms / 1000) % 60)}${fraction}`
}

/** Never shows 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance >= 0.95) return formatFinePercent(Math.min(0.999, chance))
  return chance < 0.01 ? `<${formatPercent(0.01)}` : formatPercent(chance)
}

const listFormat = cachePerLocale(() => new Intl.ListFormat(translation().language, { style: 'narrow' }))

/** "2, 4, 8". */
export function formatList(items: readonly (string | number)[]): string {
  return listFormat().format(items.map(String))
}
