// Fits the curve from a network's raw risk to the coach's real one, by playing out positions from weak players' games.

import { playOut } from '../../bench/coach/merge-playouts'
import { drawPositions, repeatedTo } from '../../bench/coach/merge-positions'
import { meanOf, withProgress } from '../../bench/coach/report'
import type { Curve } from '../../src/shared/coach/merge/calibration'
import { type MergeView, positionOf } from '../../src/shared/coach/merge/grid'
import { rankByNetwork } from '../../src/shared/coach/merge/learned'
import { type Network, RULES_OF_NETWORK } from '../../src/shared/coach/merge/network'
import { toLogOdds } from '../../src/shared/coach/merge/tuples'
import { diceFrom, seedRandom } from '../../src/shared/engine'

/** The raw log-odds at which one class of positions ends and the next begins. Closer where the chance moves fastest. */
const BOUNDS = [-7.5, -5.5, -4.5, -3.5, -2.75, -2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 2.5, 3.25, 5]
const PLAYOUTS_A_CLASS = 2400

interface Tally {
  readonly raw: number
  readonly playouts: number
  readonly losses: number
}

/** Half a loss and half a win are added, so that a class without either has finite odds. */
const lossRate = ({ losses, playouts }: Tally): number => (losses + 0.5) / (playouts + 1)

/** Pools neighbours until the rate of loss rises from each to the next. */
function madeToRise(tallies: readonly Tally[]): Tally[] {
  const rising: Tally[] = []
  for (let tally of tallies) {
    while (rising.length > 0 && lossRate(rising.at(-1)!) >= lossRate(tally)) {
      const before = rising.pop()!
      const playouts = before.playouts + tally.playouts
      const raw = (before.raw * before.playouts + tally.raw * tally.playouts) / playouts
      tally = { raw, playouts, losses: before.losses + tally.losses }
    }
    rising.push(tally)
  }
  return rising
}

export function calibrate(network: Network, seed: number): Curve {
  const rules = RULES_OF_NETWORK[network.name]
  const rawOf = (view: MergeView): number => toLogOdds(-rankByNetwork(positionOf(view), network)[0]!.value)
  const classOf = (view: MergeView): number => {
    const raw = rawOf(view)
    return BOUNDS.findLastIndex((bound) => bound <= raw)
  }
  const draw = { rules, seed, classes: BOUNDS.length - 1, classOf, each: PLAYOUTS_A_CLASS }
  const classes = withProgress(`${network.name}: drawing positions`, (onProgress) =>
    drawPositions({ ...draw, onProgress }),
  )

  const dice = diceFrom(seedRandom(seed))
  const tallies = withProgress(`${network.name}: playing them out`, (onProgress) =>
    classes.map((views, i): Tally => {
      const starts = repeatedTo(PLAYOUTS_A_CLASS, views)
      const losses = starts.filter((view) => !playOut(view, network, dice)).length
      onProgress(i + 1, classes.length)
      return { raw: meanOf(views.map(rawOf)), playouts: starts.length, losses }
    }),
  )
  const corners = madeToRise(tallies.filter(({ playouts }) => playouts > 0))
  const rounded = (value: number): number => Number(value.toFixed(3))
  return {
    raw: corners.map(({ raw }) => rounded(raw)),
    actual: corners.map((tally) => rounded(toLogOdds(lossRate(tally)))),
  }
}
