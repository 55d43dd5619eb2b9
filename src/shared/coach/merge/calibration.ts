// A network learns the risk for a player who looks one move ahead, with harder tiles, over a limited horizon.
// A rising curve, fitted to playouts, turns that into the risk that the coach itself runs.

import { fromLogOdds, toLogOdds } from './tuples'

/** The corners of a broken line from the search's log-odds of losing to those seen in playouts. Both lists rise. */
export interface Curve {
  readonly raw: readonly number[]
  readonly actual: readonly number[]
}

export function calibratedRisk({ raw, actual }: Curve, rawRisk: number): number {
  // The search has seen every line end the same way.
  if (rawRisk <= 0) return 0
  if (rawRisk >= 1) return 1
  const logOdds = toLogOdds(rawRisk)
  let next = 0
  while (next < raw.length && raw[next]! < logOdds) next++
  // Beyond its ends the line goes on at a slope of one.
  if (next === 0 || next === raw.length) {
    const end = Math.max(0, next - 1)
    return fromLogOdds(actual[end]! + logOdds - raw[end]!)
  }
  const along = (logOdds - raw[next - 1]!) / (raw[next]! - raw[next - 1]!)
  return fromLogOdds(actual[next - 1]! + along * (actual[next]! - actual[next - 1]!))
}
