// A master's chance. A master builds a chain of large tiles one link at a time: first 2048, then 4096, and from there
// on always another 2048. The chance of making the next link follows from the board's lifespan, by a curve that is
// fitted to simulated masters for each stage of the game and each point on the way to the link. After a blunder
// the board is of a kind that the network seldom met, so its lifespan says less, and blunders have curves of their own.

import { type Grid, sumTiles } from '../board/grid'
import { fromLogOdds } from '../search/weights'

/** 2048 in a game of 2048, and 1024 in a game of 1024. */
export const LINK_RANK = 11
const LINK = 2 ** (LINK_RANK - 1)
/** Before the first link, before the second, and then with a chain of one, two, or more large tiles. */
export const STAGES = 5
/** The shares of a link at which the curve is given. They lie closer together where the board gets tight. */
export const KNOTS = [0, 0.25, 0.5, 0.75, 0.88, 0.95, 1, 1.04]

/** A slide that keeps less than this share of the best slide's lifespan is a blunder. */
export const BLUNDER = 0.85

/** For each knot: the base and the slope of the chance's log-odds, against the scaled lifespan. */
type Curve = readonly (readonly number[])[]
/** A curve for each stage. */
export type LinkCurves = Readonly<Record<'sound' | 'blunder', readonly Curve[]>>

export interface LinkProgress {
  /** How many links the large tiles add up to. The target is made when this grows. */
  readonly links: number
  readonly stage: number
  /** False from three large tiles on, where the chance depends too much on the player's way of laying out the rest. */
  readonly isCalibrated: boolean
  /** The knot that the smaller tiles have passed, and their share of the way to the next. */
  readonly knot: number
  readonly onward: number
}

/** Two tiles of the link's size count as one until they merge, as long as they are the largest. */
export function countLinks(grid: Grid): number {
  let links = 0
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell]! >= LINK_RANK) links += 2 ** (grid[cell]! - LINK_RANK)
  return links > 1 && grid.every((rank) => rank <= LINK_RANK) ? 1 : links
}

export function measureProgress(grid: Grid): LinkProgress {
  const links = countLinks(grid)
  const share = sumTiles(grid) / LINK - links
  const chain = links.toString(2).replaceAll('0', '').length
  const knot = Math.min(
    KNOTS.length - 2,
    KNOTS.findLastIndex((at) => at <= share),
  )
  const onward = Math.min(1, (share - KNOTS[knot]!) / (KNOTS[knot + 1]! - KNOTS[knot]!))
  return {
    links,
    stage: links < 2 ? links : Math.min(STAGES - 1, 1 + chain),
    isCalibrated: chain <= 2,
    knot,
    onward,
  }
}

/** Like log-odds, but falling half as fast towards 0, because the network underrates the worst boards. */
export function scaleLifespan(lifespan: number): number {
  return Math.log(Math.sqrt(lifespan) / Math.max(1e-4, 1 - lifespan))
}

function readCurve(curves: readonly Curve[], { stage, knot, onward }: LinkProgress, lifespan: number): number {
  const logOddsAt = ([base, slope]: readonly number[]): number => base! + slope! * scaleLifespan(lifespan)
  return fromLogOdds((1 - onward) * logOddsAt(curves[stage]![knot]!) + onward * logOddsAt(curves[stage]![knot + 1]!))
}

/** The chance after a slide, where `longest` is the best slide's lifespan. A shorter lifespan never has a higher chance. */
export function linkChance(curves: LinkCurves, progress: LinkProgress, lifespan: number, longest: number): number {
  if (lifespan <= 0) return 0
  const sound = readCurve(curves.sound, progress, Math.max(lifespan, BLUNDER * longest))
  return lifespan < BLUNDER * longest ? Math.min(sound, readCurve(curves.blunder, progress, lifespan)) : sound
}
