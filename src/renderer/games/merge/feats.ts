import { largestTile, type MergeState } from '../../../shared/engine'
import { tileRank } from '../../../shared/games/merge'
import { say } from '../../../shared/i18n/say'
import type { Feat } from '../../celebrations/feat'
import type { StepOf } from '../../play/controller'

/** Smaller tiles come so fast in a first game that a cheer for each would be noise. */
const DOUBLINGS_FOR_A_CHEER = 6

export function featOf({ state, events }: StepOf<'1024'>, before: MergeState, peak: number): Feat | undefined {
  const tile = largestTile(state.board)
  if (tile <= largestTile(before.board)) return undefined
  const at = `.face[data-rank='${tileRank(tile)}']`
  if (events.some(({ type }) => type === 'won')) return { kind: 'goal', at }
  if (tile <= peak || tile < state.rules.smallest * 2 ** DOUBLINGS_FOR_A_CHEER) return undefined
  return { kind: 'first-tile', at, text: say('look.firstTile', { tile }) }
}
