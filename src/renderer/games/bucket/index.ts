// Tetris Bucket as a plug-in. Only `play` loads at start-up.

import type { GameView } from '../../contract/game-view'
import { BUCKET_PLAY } from './play'

export const BUCKET_VIEW: GameView<'bucket'> = {
  ...BUCKET_PLAY,
  music: async () => (await import('./play/music')).BUCKET_MUSIC,
  coach: async () => (await import('./coach')).BUCKET_COACH,
  clipboard: async () => (await import('./clipboard')).BUCKET_CLIPBOARD,
  panels: async () => (await import('./panels')).BUCKET_PANELS,
  learning: async () => (await import('./learn')).BUCKET_LEARNING,
}
