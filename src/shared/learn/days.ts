// A day is a date on the player's own calendar, as YYYY-MM-DD.

import { addDays as addToDate } from 'date-fns/addDays'
import { formatISO } from 'date-fns/formatISO'
import { parseISO } from 'date-fns/parseISO'

export function toDay(timestamp: string): string {
  return formatISO(timestamp, { representation: 'date' })
}

export function addDays(day: string, count: number): string {
  return formatISO(addToDate(parseISO(day), count), { representation: 'date' })
}
