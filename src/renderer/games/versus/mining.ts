// Studies the player's side of a match, for the bucket's habits and puzzles.

import type { MiningWorker } from '../../contract/learning'
import { askCoach } from '../bucket/coach/judge'
import { BUCKET_MINING } from '../bucket/learn/mining'

export const VERSUS_MINING: MiningWorker<'versus'> = {
  ...BUCKET_MINING,
  begin: (game) => askCoach((coach) => coach.mineMatch(game)),
}
