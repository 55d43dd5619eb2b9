// 1024 as a plug-in. Only `play` loads at start-up.

import type { GameView } from '../../contract/game-view'
import { MERGE_PLAY } from './play'

export const MERGE_VIEW: GameView<'1024'> = {
  ...MERGE_PLAY,
  music: async () => (await import('./play/music')).MERGE_MUSIC,
  coach: async () => (await import('./coach')).MERGE_COACH,
  clipboard: async () => (await import('./clipboard')).MERGE_CLIPBOARD,
  panels: async () => (await import('./panels')).MERGE_PANELS,
  mining: async () => (await import('./learn/mining')).MERGE_MINING,
  learning: async () => (await import('./learn')).MERGE_LEARNING,
}
