export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const sumBy = <T>(items: readonly T[], value: (item: T) => number): number => sum(items.map(value))

/** NaN if there are no values. */
export const mean = (values: readonly number[]): number => sum(values) / values.length
