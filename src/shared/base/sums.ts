export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const sumBy = <T>(items: readonly T[], value: (item: T) => number): number => sum(items.map(value))

/** NaN if there are no values. */
export const mean = (values: readonly number[]): number => sum(values) / values.length

/** Always one of the values: of an even number, the lower or the upper of the middle two. Undefined if there are none. */
export function median(values: readonly number[], middle: 'lower' | 'upper' = 'lower'): number | undefined {
  return values.toSorted((a, b) => a - b)[(middle === 'lower' ? values.length - 1 : values.length) >> 1]
}
