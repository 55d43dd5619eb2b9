// A stored puzzle of the bucket, as an exercise.

import { type BucketFault, type BucketMerit, bucketView, findHint, type Placement } from '../../ai/bucket'
import { findFault } from '../../ai/bucket/faults'
import { findMerit } from '../../ai/bucket/merits'
import { findRoutes, routeActions } from '../../ai/bucket/routes'
import { type BucketAction, type BucketState, lockedPlacement, mirrorPieceType, startBucketAt } from '../../engine'
import { playTurn, type PosedPuzzle } from '../exercise'
import { type Puzzle, puzzleState } from '../study'
import { mirrorField } from './deal'
import { placementSpot } from './puzzles'

function mirrorState(state: BucketState): BucketState {
  const { rules, field, piece, queue, held, combo, difficult, random } = state
  const pieces = [piece!.shape, ...queue].map(mirrorPieceType)
  const setUp = { field: mirrorField(field), queue: pieces, held: held && mirrorPieceType(held) }
  return { ...startBucketAt(rules, setUp, random), combo, difficult }
}

/** The coach's own moves, for some pieces. */
function playCoachMoves(state: BucketState, pieces: number): BucketAction[] {
  const view = bucketView(state)
  const hint = pieces > 0 && state.piece && findHint(view)
  const route =
    hint && findRoutes(view).find(({ placement }) => placementSpot(placement) === placementSpot(hint.placement))
  if (!route) return []
  const actions = routeActions(view, route)
  return [...actions, ...playCoachMoves(playTurn<'bucket'>({ mode: 'bucket' }, state, actions).after, pieces - 1)]
}

/** Odd `ways` are mirrored, unless a kick that an answer needs has no mirror image. */
export function poseBucketPuzzle(
  puzzle: Puzzle,
  way: number,
): PosedPuzzle<'bucket', BucketFault, BucketMerit> | undefined {
  const isMirrored = way % 2 === 1
  const stored = puzzleState('bucket', puzzle)
  if (!stored.piece) return undefined
  const start = isMirrored ? mirrorState(stored) : stored
  const view = bucketView(start)
  const routes = findRoutes(view)
  const spot = (placement: Placement): string => placementSpot(placement, isMirrored)
  const found = puzzle.answers.map((answer) => routes.find(({ placement }) => spot(placement) === answer))
  const [best] = found
  if (!best || found.includes(undefined)) return isMirrored ? poseBucketPuzzle(puzzle, 0) : undefined

  const placements = routes.map(({ placement }) => placement)
  const played = placements.find((placement) => spot(placement) === puzzle.played)
  return {
    mode: 'bucket',
    start,
    isTurned: isMirrored,
    played: (played && findFault(view, played, best.placement)) ?? null,
    merit: (move) => findMerit(view, move, placements),
    solve: () => ({ move: best.placement, actions: routeActions(view, best) }),
    rule({ events, after }) {
      const move = lockedPlacement(events)
      const sequel = playCoachMoves(after, Math.max(1, start.rules.previews - Number(move?.hold && !start.held)))
      if (move && puzzle.answers.includes(spot(move))) return { kind: 'met', sequel }
      const fault = move ? findFault(view, move, best.placement) : ({ kind: 'tops-out' } as const)
      return { kind: 'wrong', why: { fault, wasPlayed: !!move && spot(move) === puzzle.played }, sequel }
    },
  }
}
