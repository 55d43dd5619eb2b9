/** A measured value, with the most that it may be. */
export interface Figure {
  name: string
  value: number
  limit: number
}

/** A suite prints its raw readings as it goes, and returns the figures that have a target. */
export interface Suite {
  name: string
  run(): Figure[] | Promise<Figure[]>
}

/** The smallest of the values that `percent` of them do not exceed. */
export function percentile(values: number[], percent: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
  if (value === undefined) throw new Error('Nothing was measured.')
  return value
}

export const median = (values: number[]): number => percentile(values, 50)
