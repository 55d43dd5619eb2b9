// A person's chance after a slide, worked out over every new tile and every answer of theirs for a move or more, and
// estimated from there on. The fuller the board the further it looks, so near-term risk is exact.

import { countEmpty, type Grid } from '../board/grid'
import { BLOCKED } from '../board/row-table'
import { followLargest } from '../board/home'
import { type Person, SlideOptions } from './person'

/** By the number of free cells: how many new tiles ahead a line is followed. */
const DEPTHS = [0, 4, 2]
const DEEPEST = Math.max(...DEPTHS)
/** A less likely line is followed only where the next tile fills the board. */
const LEAST_LIKELIHOOD = 0.02

export class Lookahead {
  private readonly person: Person
  private readonly target: number
  private readonly estimate: (slid: Grid, top: number) => number
  private readonly dealt: Grid
  private readonly options: SlideOptions[]

  constructor(person: Person, target: number, estimate: (slid: Grid, top: number) => number) {
    this.person = person
    this.target = target
    this.estimate = estimate
    this.dealt = new Uint8Array(person.game.grid.length)
    this.options = Array.from({ length: DEEPEST }, () => new SlideOptions(person.game.size))
  }

  /** `least` is how many new tiles ahead even a roomy board is followed. */
  chanceAfter(slid: Grid, top: number, least: number, depth = 0, likelihood = 1): number {
    if (top >= this.target) return 1
    const empty = countEmpty(slid)
    const isFollowed = depth < (DEPTHS[empty] ?? 0) && (empty === 1 || likelihood >= LEAST_LIKELIHOOD)
    if (depth >= least && !isFollowed) return this.estimate(slid, top)

    const { person, dealt } = this
    const { size, newRank, largerShare } = person.game
    const options = this.options[depth]!
    let chance = 0
    for (let larger = 0; larger < 2; larger++) {
      const tileShare = (larger ? largerShare : 1 - largerShare) / empty
      const dealtTop = Math.max(top, newRank + larger)
      for (let cell = 0; cell < slid.length && tileShare > 0; cell++) {
        if (slid[cell] !== 0) continue
        dealt.set(slid)
        dealt[cell] = newRank + larger
        followLargest(dealt, size, dealtTop)
        if (!person.weigh(dealt, dealtTop, options)) continue
        for (let direction = 0; direction < 4; direction++) {
          const nextTop = options.tops[direction]!
          const share = tileShare * options.shares[direction]!
          if (nextTop === BLOCKED) continue
          chance += share * this.chanceAfter(options.slid[direction]!, nextTop, least, depth + 1, likelihood * share)
        }
      }
    }
    return Math.min(1, chance)
  }
}
