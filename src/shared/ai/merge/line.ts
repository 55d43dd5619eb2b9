// The better line, played out: a slide, and then the hints that follow it.

import { ACTION_BY_DIRECTION, type Direction, mergeMode, seedRandom, startMergeAt } from '../../engine'
import type { MergeView } from './board/grid'
import { type HintRequest, type Models, findHint } from './hint'

const MOVES = 6
/** The line's new tiles are its own. The game's are unknown to the coach, and would fall elsewhere on another board. */
const SEED = 1

/** Played from `startMergeAt(rules, board, seedRandom(seed))`. It is short of moves if the game ends. */
export interface Line {
  readonly seed: number
  readonly moves: readonly Direction[]
}

export function findLine(view: MergeView, first: Direction, request: HintRequest, models: Models): Line {
  const { rules } = view
  const played = [...(request.earlier ?? [])]
  const moves: Direction[] = []
  let state = startMergeAt(rules, view.board, seedRandom(SEED))
  for (let move: Direction | undefined = first; move && moves.length < MOVES;) {
    moves.push(move)
    played.push({ view: { rules, board: state.board }, move })
    state = mergeMode.step(state, ACTION_BY_DIRECTION[move]).state
    move = findHint({ rules, board: state.board }, { ...request, earlier: played }, models).ranking[0]?.direction
  }
  return { seed: SEED, moves }
}
