// Which turns of a game autoplay played, so that the coach judges only the player's own.

/** The turns from `from` up to but not including `to`, counted as the game's standing counts them. */
export interface TurnRange {
  readonly from: number
  readonly to: number
}

export const MAX_AUTOPLAYED_RANGES = 200

export function wasAutoplayed(ranges: readonly TurnRange[] | undefined, turn: number): boolean {
  return ranges?.some(({ from, to }) => turn >= from && turn < to) ?? false
}

/** Notes who played a turn. Later turns are forgotten, because they were undone. */
export function noteTurn(
  ranges: readonly TurnRange[] | undefined,
  turn: number,
  isAutoplayed: boolean,
): TurnRange[] | undefined {
  const kept = ranges?.filter(({ from }) => from < turn).map(({ from, to }) => ({ from, to: Math.min(to, turn) })) ?? []
  if (isAutoplayed) kept.push({ from: kept.at(-1)?.to === turn ? kept.pop()!.from : turn, to: turn + 1 })
  // With too many, the oldest two become one, so that none of autoplay's turns passes for the player's.
  if (kept.length > MAX_AUTOPLAYED_RANGES) kept.splice(0, 2, { from: kept[0]!.from, to: kept[1]!.to })
  return kept.length > 0 ? kept : undefined
}
