// After a loss: the coach's one sentence on where the game turned, and the way there.

import { render, type VNode } from 'preact'
import { History, type ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { Game } from '../../../shared/save/game'
import type { Review } from '../../contract/coach'
import type { GameView } from '../../contract/game-view'
import { LineChart } from '../../ui/line-chart'
import { startReview } from './reviews'

function TurningPoint<M extends ModeId>({ review, onGo }: { review: Review<M>; onGo: () => void }): VNode {
  const { turningPoint, outlooks, from = 0 } = review
  if (!turningPoint) return <p>{say('look.turning.none')}</p>
  const { turn, text } = turningPoint
  const at = turn - from
  const place = { left: `${(100 * at) / outlooks.length}%`, bottom: `${3 + (outlooks[at] ?? 0) * 94}%` }
  return (
    <>
      <LineChart label={say('review.graph')} values={[...outlooks, 0]}>
        <i class="leaf" style={place} />
      </LineChart>
      <p>{text}</p>
      <button type="button" class="button small" onClick={onGo}>
        {say('look.turning.go')}
      </button>
    </>
  )
}

/** Fills each place with it, and gives the sentence. Rejects if `signal` aborts first. */
export async function showTurningPoint<M extends ModeId>(
  view: GameView<M>,
  game: Game<M>,
  places: readonly HTMLElement[],
  onGo: () => void,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted()
  const review = await startReview(view, { game, history: new History(game.mode, game.position, game.history), signal })
  signal.throwIfAborted()
  for (const place of places) {
    place.replaceChildren()
    render(<TurningPoint review={review} onGo={onGo} />, place)
    signal.addEventListener('abort', () => render(null, place))
  }
  return review.turningPoint?.text ?? say('look.turning.none')
}
