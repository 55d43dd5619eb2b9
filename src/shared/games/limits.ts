import { type LogSize, TICKS_PER_SECOND } from '../engine'

export const MAX_FILE_MB = 16
export const MAX_ACTIONS = 1_000_000
const MAX_HOURS = 100
export const MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND
/** A longer pause between two moves counts as this much time played. */
export const LONGEST_COUNTED_GAP_MS = 30_000

/** The limit that a log is past, if any. */
export function findExceededLimit({ actions, ticks, turns }: LogSize): 'actions' | 'hours' | undefined {
  if (Math.max(actions, turns) > MAX_ACTIONS) return 'actions'
  return ticks > MAX_TICKS ? 'hours' : undefined
}
