// A game that was played in another program, and the stored game that it becomes.

import type { ModeId } from '../engine'
import type { Game } from '../save/game'

export type ImportedGame<M extends ModeId = ModeId> = Pick<
  Game<M>,
  'mode' | 'position' | 'history' | 'playedMs' | 'previews'
>
