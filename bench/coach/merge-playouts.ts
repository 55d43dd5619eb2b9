// Whole games of a simulated person, from a given board to the target or the end. No estimate has a part in them.

import type { Level, People } from '../../src/shared/ai/merge'
import { drawSlide } from '../../src/shared/ai/merge/people/style'
import { SlideOptions, Person } from '../../src/shared/ai/merge/people/person'
import type { OrientedBoard } from '../../src/shared/ai/merge/board/oriented'
import type { Rng, Direction } from '../../src/shared/engine'

export interface Playouts {
  readonly people: People
  readonly level: Level
  readonly oriented: OrientedBoard
  /** A tile. */
  readonly target: number
}

/** Whether one game makes the target, after the given first move if there is one. */
export function playOut({ people, level, oriented, target }: Playouts, rng: Rng, first?: Direction): boolean {
  const { position, grid, directions } = oriented
  const person = new Person(people.styleAt(level), position)
  const choices = new SlideOptions(position.size)
  if (!person.weigh(grid, position.topRank, choices)) return false
  const slide = first ? directions.indexOf(first) : drawSlide(choices.shares, rng)
  const rank = Math.log2(target / position.unit) + 1
  return person.playOn(choices.slid[slide]!, choices.tops[slide] || position.topRank, rank, Infinity, rng) >= rank
}
