// Measures each level in its own games: the tiles that it makes, which set its targets.

import { addTile, blankPosition } from '../../src/shared/ai/merge/board/grid'
import type { PlayStyle } from '../../src/shared/ai/merge/people/style'
import type { LevelRecord } from '../../src/shared/ai/merge/people/model'
import { TOP_PATTERN_RANK } from '../../src/shared/ai/merge/people/chance-network'
import { Person } from '../../src/shared/ai/merge/people/person'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'
import { createRng, MERGE_VARIANTS, seedRandom } from '../../src/shared/engine'

const GAMES = 2000

const rounded = (value: number): number => Number(value.toPrecision(3))

export function formOf(style: PlayStyle, seed: number): LevelRecord {
  const rules = MERGE_VARIANTS['1024']
  const rng = createRng(seedRandom(seed))
  const person = new Person(style, blankPosition(rules))
  const made = Array.from({ length: TOP_PATTERN_RANK + 2 }, () => 0)
  for (let game = 0; game < GAMES; game++) {
    const grid = new Uint8Array(16)
    let top = addTile(grid, person.game, rng)
    for (let rank = 0; rank < made.length && top !== BLOCKED; rank++) {
      top = person.playOn(grid, top, rank, Infinity, rng)
      if (top !== BLOCKED) made[rank]!++
    }
  }
  return { reach: made.map((count) => rounded(count / GAMES)) }
}
