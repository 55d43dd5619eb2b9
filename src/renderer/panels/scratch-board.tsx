// A board to try something on. What is played here is no game: nothing is stored and nothing counts.

import type { VNode } from 'preact'
import { type EventOf, type ModeId, MODES, type StateOf } from '../../shared/engine'
import type { PreviewChange } from '../../shared/save/previews'
import type { Board } from '../games/board'
import { GAME_VIEWS } from '../games/games'
import { REAL_CLOCK } from '../play/clock'
import { ScratchGame } from '../play/scratch-game'
import { Seat } from '../play/seat'
import { settings } from '../preferences'
import { SeatBoard, type SeatBoardProps } from './seat-board'

interface Props<M extends ModeId> extends Omit<SeatBoardProps<M>, 'seatAt'> {
  readonly stopsClock?: boolean
  /** In place of the setting. */
  readonly previews?: readonly PreviewChange[]
  /** Is told all that happened in a turn, and says whether play goes on. */
  readonly onTurn: (events: readonly EventOf<M>[], state: StateOf<M>) => boolean
}

function seatAt<M extends ModeId>({ mode, start, stopsClock, previews, onTurn }: Props<M>, board: Board<M>): Seat<M> {
  if (previews) {
    board.fixPreviews?.(previews)
    board.show(start)
  }
  const happened: EventOf<M>[] = []
  const seat: Seat<M> = new Seat({
    game: new ScratchGame(mode, start, stopsClock),
    controls: GAME_VIEWS[mode].controls,
    clock: REAL_CLOCK,
    settings,
    view: {
      stepped({ state, events }, _action, before) {
        if (state === before) return
        board.show(state, events)
        happened.push(...events)
        if (MODES[mode].endsTurn(events) && !onTurn(happened.splice(0), state)) seat.tell('end')
      },
      jumped: () => board.show(seat.state),
    },
  })
  return seat
}

export function ScratchBoard<M extends ModeId>(props: Props<M>): VNode {
  return <SeatBoard {...props} seatAt={(board) => seatAt(props, board)} />
}
