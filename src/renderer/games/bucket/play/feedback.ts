import { type BucketEvent, type Field, isTimed, VISIBLE_HEIGHT } from '../../../../shared/engine'
import { ENDING_NOTES, type Note, notes } from '../../../audio/notes'
import type { Achievement } from '../../../contract/play-view'
import type { StepOf } from '../../../play/controller'

export const INCOMING_NOTES = notes([4, 3], 0.12, 0.5, 0.07)

function eventNotes(event: BucketEvent): Note[] {
  switch (event.type) {
    case 'shifted':
      return notes([10], 0.03, 0.12)
    case 'turned':
      return notes([12], 0.05, 0.18)
    case 'held':
      return notes([9, 7], 0.07, 0.25, 0.04)
    case 'locked':
      return notes([0], 0.1, event.byDrop ? 0.8 : 0.5)
    case 'cleared':
      return notes([8, 10, 12, 13, 15].slice(0, event.rows.length + 1), 0.22, 0.4, 0.05)
    case 'incoming':
      return INCOMING_NOTES
    case 'rose':
      return notes([1, 0], 0.14, 0.8, 0.05)
    case 'won':
    case 'lost':
      return ENDING_NOTES[event.type]
    default:
      return []
  }
}

export function getSounds(events: readonly BucketEvent[]): Note[] {
  return events.flatMap(eventNotes)
}

/** Of a clear in the bucket that `at` selects. The rarest thing about it wins. */
export function findClearAchievement(events: readonly BucketEvent[], at: string): Achievement | undefined {
  const lock = events.find((event) => event.type === 'locked')
  if (!lock) return undefined
  const { emptied, spin, lines } = lock.award
  const kind = emptied ? 'all-clear' : spin === 'full' && lines > 0 ? 'spin' : lines === 4 ? 'four' : undefined
  return kind && { kind, at, height: lock.piece.y / VISIBLE_HEIGHT }
}

export function findAchievement({ state, events }: StepOf<'bucket'>): Achievement | undefined {
  if (events.some(({ type }) => type === 'won')) return { kind: isTimed(state.rules) ? 'race' : 'goal' }
  return findClearAchievement(events, '.bucket')
}

export type Danger = 'none' | 'near' | 'high'

/** Rows left under the rim. The first warning comes while two standing I pieces would still fit. */
const ROOM = { near: 8, high: 4 }

export function dangerIn(field: Field): Danger {
  const room = VISIBLE_HEIGHT - field.length
  return room <= ROOM.high ? 'high' : room <= ROOM.near ? 'near' : 'none'
}
