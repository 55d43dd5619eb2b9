import { largestTile, type MergeEvent, type MergeState } from '../../../../shared/engine'
import { tileRank } from '../../../../shared/games/merge'
import { say } from '../../../../shared/i18n/say'
import { ENDING_NOTES, type Note, notes } from '../../../audio/notes'
import type { Achievement } from '../../../contract/play-view'
import type { StepOf } from '../../../play/controller'

function eventNotes(event: MergeEvent): Note[] {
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

export function getSounds(events: readonly MergeEvent[]): Note[] {
  // Several merges in one slide sound as the largest of them.
  const largest = Math.max(0, ...events.map((event) => (event.type === 'merged' ? event.value : 0)))
  const voiced = events.find((event) => event.type === 'merged' && event.value === largest)
  return events.filter((event) => event.type !== 'merged' || event === voiced).flatMap(eventNotes)
}

/** Smaller tiles come so fast in a first game that a cheer for each would be noise. */
const DOUBLINGS_FOR_A_CHEER = 6

export function findAchievement(
  { state, events }: StepOf<'1024'>,
  before: MergeState,
  peak: number,
): Achievement | undefined {
  const tile = largestTile(state.board)
  if (tile <= largestTile(before.board)) return undefined
  const at = `.face[data-rank='${tileRank(tile)}']`
  if (events.some(({ type }) => type === 'won')) return { kind: 'goal', at }
  if (tile <= peak || tile < state.rules.smallest * 2 ** DOUBLINGS_FOR_A_CHEER) return undefined
  return { kind: 'first-tile', at, text: say('look.firstTile', { tile }) }
}
