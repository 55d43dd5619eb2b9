// Positions from weak players' games. Nearly all of them are safe for the coach, so they are drawn class by class.

import type { MergeView } from '../../src/shared/coach/merge'
import { diceFrom, type MergeRules, seedRandom } from '../../src/shared/engine'
import { weakGame } from './merge-players'
import type { OnProgress } from './report'

export interface Draw {
  readonly rules: MergeRules
  readonly seed: number
  readonly classes: number
  readonly classOf: (view: MergeView) => number
  /** How many positions each class should get. A rare one has fewer if `mostGames` do not fill it. */
  readonly each: number
  readonly mostGames: number
  readonly onProgress: OnProgress
}

/** A game gives at most one position to a class, picked at random, so that no one game weighs much. */
export function drawPositions({ rules, seed, classes, classOf, each, mostGames, onProgress }: Draw): MergeView[][] {
  const dice = diceFrom(seedRandom(~seed))
  const drawn = Array.from({ length: classes }, (): MergeView[] => [])
  for (let game = 0; game < mostGames && drawn.some((views) => views.length < each); game++) {
    const met = drawn.map((): MergeView[] => [])
    for (const { view } of weakGame(rules, seed + game, dice)) met[classOf(view)]?.push(view)
    met.forEach((views, i) => {
      if (views.length > 0 && drawn[i]!.length < each) drawn[i]!.push(views[dice.below(views.length)]!)
    })
    onProgress(game + 1, mostGames)
  }
  return drawn
}
