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

/** A typed count: digits, which may be in threes with commas or spaces, or as `formatCount` groups them. Otherwise NaN. */
export function parseCount(typed: string): number {
  const text = typed.normalize('NFKC').trim()
  const count = Number(text.replace(/\D/g, ''))
  return /^(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)$/.test(text) || text === formatCount(count) ? count : NaN
}

const decimalMark = cachePerLocale(() => formatRate(0).replaceAll('0', ''))

/** "1:05", "1:05.32" or "2:01:05". */
export function formatTime(ms: number, digits: 0 | 1 | 2 = 0): string {
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0')
  const hours = Math.floor(ms / 3_600_000)
  const minutes = Math.floor(ms / 60_000) % 60
  const fraction = digits > 0 ? `${decimalMark()}${pad((ms % 1000) / 10).slice(0, digits)}` : ''
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad((ms / 1000) % 60)}${fraction}`
}

/** Never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance >= 0.95) return formatFinePercent(Math.min(0.999, chance))
  return chance < 0.01 ? `<${formatPercent(0.01)}` : formatPercent(chance)
}

const listFormat = cachePerLocale(() => new Intl.ListFormat(translation().language, { style: 'narrow' }))

/** "2, 4, 8". */
export function formatList(items: readonly (string | number)[]): string {
  return listFormat().format(items.map(String))
}
