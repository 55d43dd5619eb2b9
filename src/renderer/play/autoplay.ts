// Plays a game loop automatically, with the actions that keys would make, until its phase changes.

import type { ActionOf, ModeId, StateOf } from '../../shared/engine'
import type { GameLoop } from './game-loop'

const FRAME_MS = 16

export interface Autoplayer<M extends ModeId> {
  /** The next turn's actions. None if there is nothing to play. */
  plan(state: StateOf<M>): Promise<readonly ActionOf<M>[]>
  /** How long to show each input. At 0, the board is drawn once a frame. */
  inputMs(): number
}

export async function autoplay<M extends ModeId>(loop: GameLoop<M>, player: Autoplayer<M>): Promise<void> {
  const { clock, phaseSignal: signal } = loop
  let drawnAt = 0
  let isDrawn = true
  while (!signal.aborted) {
    const actions = await player.plan(loop.state)
    if (actions.length === 0 && !signal.aborted) return loop.dispatch('standBy')
    for (const action of actions) {
      if (signal.aborted) return
      const waitMs = player.inputMs()
      if (waitMs > 0 && !isDrawn) loop.redraw()
      isDrawn = waitMs > 0
      if (isDrawn) loop.play(action)
      else loop.playWithoutDrawing(action)
      if (isDrawn && typeof action === 'string') await new Promise<void>((resolve) => clock.after(waitMs, resolve))
    }
    if (isDrawn || signal.aborted || clock.now() - drawnAt < FRAME_MS) continue
    loop.redraw()
    drawnAt = clock.now()
  }
}
