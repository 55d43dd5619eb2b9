// A board to try something on. What is played here is no game: nothing is stored and nothing counts.

import type { VNode } from 'preact'
import type { EventOf, ModeId, StateOf } from '../../shared/engine'
import type { PreviewChange } from '../../shared/save/previews'
import type { Board } from '../contract/board'
import { settings } from '../platform/settings'
import { REAL_CLOCK } from '../play/clock'
import { GameLoop } from '../play/game-loop'
import { ScratchGame } from '../play/scratch-game'
import { PlayableBoard, type PlayableBoardProps } from './playable-board'

interface Props<M extends ModeId> extends Omit<PlayableBoardProps<M>, 'createLoop'> {
  readonly stopsClock?: boolean
  /** In place of the setting. */
  readonly previews?: readonly PreviewChange[]
  /** Called with the events of each turn. Return false to end play. */
  readonly onTurn: (events: readonly EventOf<M>[], state: StateOf<M>) => boolean
}

function createLoop<M extends ModeId>(
  { game: { mode, description, controls }, start, stopsClock, previews, onTurn }: Props<M>,
  board: Board<M>,
): GameLoop<M> {
  if (previews) {
    board.fixPreviews?.(previews)
    board.show(start)
  }
  const happened: EventOf<M>[] = []
  const loop: GameLoop<M> = new GameLoop({
    game: new ScratchGame(mode, start, stopsClock),
    controls,
    clock: REAL_CLOCK,
    settings,
    view: {
      onStep({ state, events }, _action, before) {
        if (state === before) return
        board.show(state, events)
        happened.push(...events)
        if (description.engine.endsTurn(events) && !onTurn(happened.splice(0), state)) loop.dispatch('end')
      },
      onJump: () => board.show(loop.state),
    },
  })
  return loop
}

export function ScratchBoard<M extends ModeId>(props: Props<M>): VNode {
  return <PlayableBoard {...props} createLoop={(board) => createLoop(props, board)} />
}
