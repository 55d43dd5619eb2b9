// A match has the bucket's tune, and follows the danger of the person who is nearer to losing.

import { SIDES, type VersusState } from '../../../../shared/engine'
import type { GameMusic } from '../../../audio/music/tune'
import { BUCKET_MUSIC } from '../../bucket/play/music'

export const VERSUS_MUSIC: GameMusic<VersusState> = {
  tune: BUCKET_MUSIC.tune,
  getDanger: ({ rules, sides }) =>
    Math.max(
      0,
      ...SIDES.map((side) => (rules.players[side].computer === null ? BUCKET_MUSIC.getDanger(sides[side].bucket) : 0)),
    ),
}
