// Whole games of a simulated person, from a given board to the target or the end. No estimate has a part in them.

import type { Level, People } from '../../src/shared/ai/merge'
import { addTile, type Grid } from '../../src/shared/ai/merge/board/grid'
import { followLargest } from '../../src/shared/ai/merge/board/home'
import type { OrientedBoard } from '../../src/shared/ai/merge/board/oriented'
import { countLinks } from '../../src/shared/ai/merge/people/links'
import { Person, SlideOptions } from '../../src/shared/ai/merge/people/person'
import { drawSlide } from '../../src/shared/ai/merge/people/style'
import type { Direction, Rng } from '../../src/shared/engine'

export interface Playouts {
  readonly people: People
  readonly level: Level
  readonly oriented: OrientedBoard
  /** A tile. A master always plays for the next link. */
  readonly target: number
}

/** Plays on from a 4×4 grid that has slid, in place. Returns whether the next link is made. */
export function playLink(person: Person, grid: Grid, rng: Rng, onBoard?: (dealt: Grid) => void): boolean {
  const options = new SlideOptions(4)
  const links = countLinks(grid)
  let top = Math.max(...grid)
  while (countLinks(grid) <= links) {
    top = Math.max(top, addTile(grid, person.game, rng))
    followLargest(grid, 4, top)
    if (!person.weigh(grid, top, options)) return false
    onBoard?.(grid)
    const slide = drawSlide(options.shares, rng)
    grid.set(options.slid[slide]!)
    top = options.tops[slide]!
  }
  return true
}

/** Whether one game makes the target, after the given first move if there is one. */
export function playOut({ people, level, oriented, target }: Playouts, rng: Rng, first?: Direction): boolean {
  const { position, grid, directions } = oriented
  const person = new Person(people.styleAt(level), position)
  const options = new SlideOptions(position.size)
  if (!person.weigh(grid, position.topRank, options)) return false
  const slide = first ? directions.indexOf(first) : drawSlide(options.shares, rng)
  const slid = options.slid[slide]!
  if (level === 'master') return countLinks(slid) > countLinks(grid) || playLink(person, slid, rng)
  const rank = Math.log2(target / position.unit) + 1
  return person.playOn(slid, options.tops[slide] || position.topRank, rank, Infinity, rng) >= rank
}
