export type Place = readonly [row: number, column: number]

/** Every cell on the straight way between two, both included: a fast pointer reports only a few of those it crosses. */
export function placesBetween([r, c]: Place, [toR, toC]: Place): Place[] {
  const steps = Math.max(Math.abs(toR - r), Math.abs(toC - c))
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps && step / steps
    return [Math.round(r + (toR - r) * share), Math.round(c + (toC - c) * share)]
  })
}
