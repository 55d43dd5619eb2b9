// The page's one list of games. All other code is handed a game.

import type { GameViews } from '../contract/game-view'
import { BUCKET_VIEW } from '../games/bucket'
import { MERGE_VIEW } from '../games/merge'
import { VERSUS_VIEW } from '../games/versus'

export const GAME_VIEWS: GameViews = {
  '1024': MERGE_VIEW,
  bucket: BUCKET_VIEW,
  versus: VERSUS_VIEW,
}
