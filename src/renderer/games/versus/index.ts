// Versus as a plug-in. Only `play` loads at start-up.

import { SIDES } from '../../../shared/engine'
import type { GameView } from '../../contract/game-view'
import { VERSUS_PLAY } from './play'
import { playerName } from './play/words'

export const VERSUS_VIEW: GameView<'versus'> = {
  ...VERSUS_PLAY,
  getPlayerNames: (rules) => SIDES.map((side) => playerName(rules, side)),
  music: async () => (await import('./play/music')).VERSUS_MUSIC,
  coach: async () => ({ review: (await import('./review')).reviewMatch }),
  mining: async () => (await import('./mining')).VERSUS_MINING,
  panels: async () => (await import('./panels')).VERSUS_PANELS,
}
