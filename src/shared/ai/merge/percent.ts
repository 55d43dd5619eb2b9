/** Whether two chances differ as whole percentages. Up to 1%, and from 99% on, they all count as the same. */
export function readDifferently(a: number, b: number): boolean {
  const read = (chance: number): number => Math.max(1, Math.min(99, Math.round(100 * chance)))
  return read(a) !== read(b)
}
