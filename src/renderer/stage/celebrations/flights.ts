// The ways in which leaves fly. A flight is a leaf's place in the window at each share of its time, from 0 to 1.

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export type Flight = (time: number) => readonly [x: number, y: number]

/** For each leaf of a celebration. `share` runs evenly from 0 towards 1. */
export type Flights = (share: number, index: number) => Flight

const TURN = 2 * Math.PI

export const between = (low: number, high: number): number => low + Math.random() * (high - low)
/** Fast at first, as anything light is when it is thrown. */
const slowing = (time: number): number => 1 - (1 - time) ** 3

/** Out in every direction, and then down. */
export const burst =
  ({ left, top, width, height }: Box, reach: number): Flights =>
  (share) => {
    const [angle, far] = [share * TURN, reach * between(0.4, 1)]
    return (time) => [
      left + width / 2 + Math.cos(angle) * far * slowing(time),
      top + height / 2 + Math.sin(angle) * far * slowing(time) + reach * 0.35 * time ** 2,
    ]
  }

/** Across from the left in three waving rows, like a flag. */
export const gust =
  ({ left, top, width, height }: Box, rowHeight: number): Flights =>
  (_, index) =>
  (time) => [
    left + width / 2 + (time - 0.5) * rowHeight * 40,
    top + height * 0.17 + ((index % 3) + Math.sin(time * TURN * 1.5) * 0.8) * rowHeight,
  ]

/** Up from both lower corners by turns, and back down. */
export const fountains =
  ({ left, top, width, height }: Box): Flights =>
  (_, index) => {
    const side = index % 2
    const [across, up] = [(side ? -1 : 1) * width * between(-0.25, 0.9), height * between(0.6, 1.1)]
    return (time) => [left + side * width + across * time, top + height - up * Math.sin(time * 0.8 * Math.PI)]
  }

/** Down from above, swaying. */
export const shower =
  ({ left, top, width, height }: Box): Flights =>
  () => {
    const [x, sway, phase] = [left + between(0, width), height * between(0.02, 0.05), between(0, TURN)]
    return (time) => [x + Math.sin(phase + time * TURN * 1.3) * sway, top + height * time * 0.9]
  }

/** Out of both walls, from a level that is a share of their height. */
export const spill =
  ({ left, top, width, height }: Box, level: number): Flights =>
  (share) => {
    const way = share < 0.5 ? -1 : 1
    const [far, up] = [width * between(0.15, 0.6), width * between(0.1, 0.6)]
    return (time) => [
      left + width / 2 + way * (width / 2 + far * slowing(time)),
      top + height * (1 - level) - up * slowing(time) + width * 0.3 * time ** 2,
    ]
  }

/** Round and round the outside, rising from a level. */
export const whirl =
  ({ left, top, width, height }: Box, level: number): Flights =>
  (share) =>
  (time) => [
    left + width / 2 + Math.cos((share + time) * TURN) * width * 0.78,
    top + height * (1 - level - time * 0.25) + Math.sin((share + time) * TURN) * width * 0.16,
  ]

/** Straight up beside both walls, from the floor to the rim. */
export const ascent =
  ({ left, top, width, height }: Box): Flights =>
  () => {
    const x = left + width / 2 + (Math.random() < 0.5 ? -1 : 1) * width * between(0.55, 0.8)
    return (time) => [x, top + height * (1 - slowing(time) * 1.05)]
  }
