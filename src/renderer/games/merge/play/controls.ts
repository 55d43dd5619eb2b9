// 1024 has no clock: each press is one slide, and that is all.

import { ACTION_BY_DIRECTION, type Direction, DIRECTIONS } from '../../../../shared/engine'
import type { GameControls } from '../../../play/controller'

export const MERGE_CONTROLS: GameControls<'1024'> = {
  moves: DIRECTIONS,
  getTiming: () => ({ hasClock: false, countsIn: false, isRace: false }),
  createController: (game) => ({
    nextMoment: Infinity,
    start() {},
    stop() {},
    advanceTo() {},
    press: (direction: Direction) => void game.play(ACTION_BY_DIRECTION[direction]),
    release() {},
  }),
}

const SWIPE_PX = 24

/** One slide for each stroke of a finger or the mouse, as soon as it has gone far enough to tell its way. */
export function listenToSwipes(element: HTMLElement, onSwipe: (direction: Direction) => void): void {
  let start: PointerEvent | undefined
  element.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return
    start = event
    element.setPointerCapture(event.pointerId)
  })
  element.addEventListener('lostpointercapture', () => (start = undefined))
  element.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (start?.pointerId !== pointerId) return
    const dx = clientX - start.clientX
    const dy = clientY - start.clientY
    if (Math.hypot(dx, dy) < SWIPE_PX) return
    start = undefined
    onSwipe(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up')
  })
}
