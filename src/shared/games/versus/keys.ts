import type { KeySets } from '../bindings'

/** For two people at one keyboard. The left player has the bucket's own controls, and the right one's end in 2. */
export const VERSUS_KEY_SETS = {
  default: {
    left: ['KeyA'],
    right: ['KeyD'],
    down: ['KeyS'],
    step: ['KeyX'],
    drop: ['Space'],
    cw: ['KeyW'],
    ccw: ['KeyQ'],
    half: ['KeyR'],
    hold: ['KeyE'],
    left2: ['ArrowLeft'],
    right2: ['ArrowRight'],
    down2: ['ArrowDown'],
    step2: ['KeyL'],
    drop2: ['Slash', 'Numpad0'],
    cw2: ['ArrowUp'],
    ccw2: ['Period'],
    half2: ['KeyM'],
    hold2: ['Comma'],
    pause: ['Escape', 'KeyP'],
  },
} as const satisfies KeySets
