// A playable board inside a panel. It takes the game's keys and gamepad buttons while it has the focus.

import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { ModeId, StateOf } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import type { Board } from '../contract/board'
import type { PlayView } from '../contract/play-view'
import { setPadTarget } from '../input/gamepad/targets'
import type { InputTarget } from '../input/held-inputs'
import { listenToKeys } from '../input/keyboard'
import { bindings } from '../platform/settings'
import type { GameLoop } from '../play/game-loop'

export interface PlayableBoardProps<M extends ModeId> {
  readonly game: PlayView<M>
  /** A new start creates a new board and loop. */
  readonly start: StateOf<M>
  readonly label: string
  readonly takesFocus?: boolean
  readonly createLoop: (board: Board<M>) => GameLoop<M>
  /** What controls other than moves do here. */
  readonly controls?: Partial<Record<Control, () => void>>
}

export function PlayableBoard<M extends ModeId>({
  game,
  start,
  label,
  takesFocus,
  createLoop,
  controls,
}: PlayableBoardProps<M>): VNode {
  const stage = useRef<HTMLDivElement>(null)
  const latestControls = useRef(controls)
  latestControls.current = controls
  useLayoutEffect(() => {
    const element = stage.current!
    const { mode } = game
    const board = game.createBoard(start)
    const loop = createLoop(board)
    const player: InputTarget = {
      press: (control, time) =>
        loop.isMove(control) ? loop.press(control, time) : latestControls.current?.[control]?.(),
      release: (control, time) => loop.release(control, time),
    }
    const standBy = (): unknown => loop.phase === 'playing' && loop.dispatch('standBy')
    const stopListening = listenToKeys(element, {
      ...player,
      keys: ({ key }) =>
        loop.phase === 'ended' || key === 'Escape'
          ? undefined
          : { bindings: game.getBindings?.(start) ?? bindings(mode), repeatsArrows: game.repeatsArrows },
      lostKeys: standBy,
    })
    setPadTarget(element, {
      ...player,
      mode,
      finalMoves: game.controls.finalMoves,
      takes: (control) => loop.phase !== 'ended' && (loop.isMove(control) || control in (latestControls.current ?? {})),
      mapControl: (control, pad) => (game.mapPadControl ? game.mapPadControl(start, control, pad) : control),
      onUnplugged: standBy,
    })
    game.listenToPointer?.(board.element, (control) => {
      player.press(control, performance.now())
      player.release(control, performance.now())
    })
    board.focusable.removeAttribute('tabindex')
    board.element.ariaHidden = 'true'
    element.replaceChildren(board.element)
    if (takesFocus) element.focus()
    return () => {
      stopListening()
      loop.dispatch('close')
    }
  }, [start])
  return <div ref={stage} class="stage scratch" tabIndex={0} role="application" aria-label={label} />
}
