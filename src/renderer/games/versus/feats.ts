import { eventsIn, type Side, SIDES, findWinner } from '../../../shared/engine'
import type { Feat } from '../../celebrations/feat'
import type { StepOf } from '../../play/controller'
import { featOfClear } from '../bucket/feats'

const bucketOf = (side: Side): string => `.half:nth-child(${side + 1}) .bucket`

/** The computer gets no cheers. */
export function featOf({ state, events }: StepOf<'versus'>): Feat | undefined {
  const people = SIDES.filter((side) => !state.rules.players[side].computer)
  const isOver = events.some(({ type }) => type === 'won' || type === 'lost')
  const winner = people.find((side) => isOver && side === findWinner(state))
  if (winner !== undefined) return { kind: 'match', at: bucketOf(winner) }
  return people.map((side) => featOfClear(eventsIn(side, events), bucketOf(side))).find(Boolean)
}
