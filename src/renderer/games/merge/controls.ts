// 1024 has no clock: each press is one slide, and that is all.

import { ACTION_BY_DIRECTION, type Direction, DIRECTIONS } from '../../../shared/engine'
import type { GameControls } from '../../play/controller'

export const MERGE_CONTROLS: GameControls<'1024'> = {
  moves: DIRECTIONS,
  timingOf: () => ({ hasClock: false, countsIn: false, isRace: false }),
  controllerFor: (game) => ({
    nextMoment: Infinity,
    start() {},
    stop() {},
    advanceTo() {},
    press: (direction: Direction) => void game.play(ACTION_BY_DIRECTION[direction]),
    release() {},
  }),
}
