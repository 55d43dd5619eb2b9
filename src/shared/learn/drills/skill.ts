// Skill at a drill is a small number. It decides how faint the outlines are, and how large a perfect clear is.

export const MASTERED = 4
const PIECES_TO_PLACE = [3, 3, 4, 4, 5]

/** A run is clean if it had no slip and no hint. */
export function skillAfter(skill: number, wasClean: boolean): number {
  return wasClean ? Math.min(MASTERED, skill + 1) : Math.max(0, skill - 1)
}

export function perfectClearSize(skill: number): number {
  return PIECES_TO_PLACE[skill]!
}
