// Tetris Bucket as a plug-in. Only `play` loads at start-up.

import { isTimed } from '../../../shared/engine'
import type { GameView } from '../../contract/game-view'
import { BUCKET_PLAY } from './play'

export const BUCKET_VIEW: GameView<'bucket'> = {
  ...BUCKET_PLAY,
  music: async () => (await import('./play/music')).BUCKET_MUSIC,
  async coach() {
    const { BUCKET_COACH } = await import('./coach')
    return {
      ...BUCKET_COACH,
      async review(request) {
        const review = await BUCKET_COACH.review(request)
        const { rules } = request.game.position
        const isSprint = isTimed(rules) && rules.goal?.of === 'lines'
        return isSprint ? (await import('./sprint/review')).reviewSprint(request, review) : review
      },
    }
  },
  clipboard: async () => (await import('./clipboard')).BUCKET_CLIPBOARD,
  panels: async () => (await import('./panels')).BUCKET_PANELS,
  mining: async () => (await import('./learn/mining')).BUCKET_MINING,
  learning: async () => (await import('./learn')).BUCKET_LEARNING,
}
