import { parseISO } from 'date-fns/parseISO'
import * as v from 'valibot'

/** Reads an ISO 8601 time, which is local if it has no zone. Returns it in UTC, in the one form that sorts as text. */
export const timestamp = v.pipe(
  v.string(),
  v.minLength('2026-03-01'.length),
  v.maxLength(64),
  v.transform((text): string | null => parseISO(text.trim().toUpperCase()).toJSON()),
  v.string(),
  v.length('2026-03-01T22:00:00.000Z'.length),
)
