import type { MergeEvent } from '../../../shared/engine'
import { tileRank } from '../../../shared/games/merge'
import { ENDING_NOTES, type Note, notes } from '../../feedback/notes'

function notesOf(event: MergeEvent): Note[] {
  switch (event.type) {
    case 'slid':
      return notes([2], 0.06, 0.35)
    case 'merged':
      return notes([4 + Math.min(tileRank(event.value), 16)], 0.2, 0.4)
    case 'spawned':
      return []
    case 'won':
    case 'lost':
      return ENDING_NOTES[event.type]
  }
}

export function soundOf(events: readonly MergeEvent[]): Note[] {
  // Several merges in one slide sound as the largest of them.
  const largest = Math.max(0, ...events.map((event) => (event.type === 'merged' ? event.value : 0)))
  const voiced = events.find((event) => event.type === 'merged' && event.value === largest)
  return events.filter((event) => event.type !== 'merged' || event === voiced).flatMap(notesOf)
}
