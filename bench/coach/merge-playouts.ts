// Whole games of a simulated person, from a given board to the target or the end. No estimate has a part in them.

import type { Level, People } from '../../src/shared/ai/merge'
import { drawFrom } from '../../src/shared/ai/merge/people/manner'
import { Choices, Person } from '../../src/shared/ai/merge/people/person'
import type { Sighting } from '../../src/shared/ai/merge/people/sighting'
import type { Rng, Direction } from '../../src/shared/engine'

export interface Playouts {
  readonly people: People
  readonly level: Level
  readonly sighting: Sighting
  /** A tile. */
  readonly target: number
}

/** Whether one game makes the target, after the given first move if there is one. */
export function playOut({ people, level, sighting, target }: Playouts, rng: Rng, first?: Direction): boolean {
  const { position, grid, directions } = sighting
  const person = new Person(people.mannerAt(level), position)
  const choices = new Choices(position.size)
  if (!person.weigh(grid, position.topRank, choices)) return false
  const slide = first ? directions.indexOf(first) : drawFrom(choices.shares, rng)
  const rank = Math.log2(target / position.unit) + 1
  return person.playOn(choices.slid[slide]!, choices.tops[slide] || position.topRank, rank, Infinity, rng) >= rank
}
