import { useEffect, useState } from 'preact/hooks'
import type { History, ModeId } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import type { Graph, Review } from '../../contract/coach'
import type { GameView } from '../../contract/game-view'
import { onSettingsChange } from '../../platform/settings'
import { reportFailure } from '../../ui/report-failure'
import { getReview } from './reviews'

const PROGRESS_STEPS = 25

interface Reviewing<M extends ModeId> {
  readonly progress: number
  /** Stands in until the review is complete. */
  readonly graph?: Graph
  readonly review?: Review<M>
}

/** Has the coach go through a game for as long as that is wanted. */
export function useReview<M extends ModeId>(
  view: GameView<M>,
  game: Game<M>,
  history: History<M>,
  viewpoint: number,
  isWanted: boolean,
  onFailure: () => void,
): Reviewing<M> {
  const [reviewing, setReviewing] = useState<Reviewing<M>>({ progress: 0 })
  const [edition, setEdition] = useState(0)
  const { review } = reviewing
  useEffect(() => onSettingsChange(() => review?.isOutdated?.() && setEdition(edition + 1)), [review])
  useEffect(() => {
    if (!isWanted) return undefined
    const work = new AbortController()
    const { signal } = work
    // Each change draws the panel again, and a key that comes then waits for that frame.
    const onProgress = (share: number): void => {
      const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS
      setReviewing((known) => (known.progress === progress ? known : { ...known, progress }))
    }
    const onGraph = (graph: Graph): void => setReviewing((known) => ({ ...known, graph }))
    getReview(view, { game, history, viewpoint, signal, onProgress, onGraph }).then(
      (review) => signal.aborted || setReviewing({ progress: 1, review }),
      (error: unknown) => {
        if (signal.aborted) return
        reportFailure(error)
        onFailure()
      },
    )
    return () => {
      work.abort()
      setReviewing({ progress: 0 })
    }
  }, [isWanted, viewpoint, edition])
  return reviewing
}
