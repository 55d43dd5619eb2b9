// The review that a lost game's card begins. The panel takes it over, finished or not, and so never starts again.

import type { ModeId } from '../../../shared/engine'
import type { Graph, Review, ReviewRequest } from '../../contract/coach'
import type { GameView } from '../../contract/game-view'

interface StartedReview<M extends ModeId> {
  readonly request: ReviewRequest<M>
  readonly review: Promise<Review<M>>
  graph?: Graph
  follower?: ReviewRequest<M>
}

const started: { [M in ModeId]?: StartedReview<M> } = {}

async function runReview<M extends ModeId>(view: GameView<M>, request: ReviewRequest<M>): Promise<Review<M>> {
  return (await view.coach()).review(request)
}

/** It is kept until the request is aborted. */
export function startReview<M extends ModeId>(
  view: GameView<M>,
  request: Pick<ReviewRequest<M>, 'game' | 'history' | 'signal'>,
): Promise<Review<M>> {
  const kept: { [Mode in M]?: StartedReview<Mode> } = started
  const relayed: ReviewRequest<M> = {
    ...request,
    viewpoint: 0,
    onProgress: (...news) => begun.follower?.onProgress(...news),
    onGraph(graph) {
      begun.graph = graph
      begun.follower?.onGraph?.(graph)
    },
  }
  const begun: StartedReview<M> = { request: relayed, review: runReview(view, relayed) }
  kept[request.game.mode] = begun
  request.signal.addEventListener('abort', () => delete kept[request.game.mode])
  return begun.review
}

export function getReview<M extends ModeId>(view: GameView<M>, request: ReviewRequest<M>): Promise<Review<M>> {
  const { mode, id, history } = request.game
  const begun: StartedReview<M> | undefined = started[mode]
  const isSame = begun?.request.game.id === id && begun.request.game.history.log === history.log
  if (!isSame || request.viewpoint !== begun.request.viewpoint) return runReview(view, request)
  begun.follower = request
  if (begun.graph) request.onGraph?.(begun.graph)
  request.signal.addEventListener('abort', () => delete begun.follower)
  // The card may go while the panel stays.
  return begun.review.then(
    (review) => (review.isOutdated?.() ? runReview(view, request) : review),
    () => runReview(view, request),
  )
}
