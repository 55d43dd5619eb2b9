import { eventsIn, findWinner, type Side, SIDES, type VersusEvent, type VersusState } from '../../../../shared/engine'
import { ENDING_NOTES, type Note } from '../../../audio/notes'
import type { Achievement } from '../../../contract/play-view'
import type { StepOf } from '../../../play/controller'
import { findClearAchievement, getSounds as getBucketSounds, INCOMING_NOTES } from '../../bucket/play/feedback'

/** The computer's keys are silent, so that every click that a player hears is their own. */
export function getSounds(events: readonly VersusEvent[], { rules: { players } }: VersusState): Note[] {
  const isMatchOver = events.some(({ type }) => type === 'won' || type === 'lost')
  return events.flatMap((event) => {
    switch (event.type) {
      case 'bucket':
        if (players[event.side].computer) return []
        return getBucketSounds(event.events.filter(({ type }) => type !== 'lost'))
      case 'attacked':
        return event.sent > 0 && players[event.side].computer ? INCOMING_NOTES : []
      case 'decided': {
        const ending = ENDING_NOTES[event.winner === null || players[event.winner].computer ? 'lost' : 'won']
        return isMatchOver ? ending : ending.slice(0, 3)
      }
      default:
        return []
    }
  })
}

const bucketSelector = (side: Side): string => `.half:nth-child(${side + 1}) .bucket`

/** The computer gets no cheers. */
export function findAchievement({ state, events }: StepOf<'versus'>): Achievement | undefined {
  const people = SIDES.filter((side) => !state.rules.players[side].computer)
  const isOver = events.some(({ type }) => type === 'won' || type === 'lost')
  const winner = people.find((side) => isOver && side === findWinner(state))
  if (winner !== undefined) return { kind: 'match', at: bucketSelector(winner) }
  return people.map((side) => findClearAchievement(eventsIn(side, events), bucketSelector(side))).find(Boolean)
}
