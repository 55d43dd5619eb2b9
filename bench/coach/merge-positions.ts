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
  /** How many positions each class should get. A rare one has fewer if the games do not fill it. */
  readonly each: number
  readonly onProgress: OnProgress
}

/** A game on the wider board lasts five times as long. */
export function mostGamesFor({ size }: MergeRules): number {
  return size === 4 ? 32_000 : 4000
}

/** Each position equally often, and at least `count` in all, so that a rare class is measured as closely as the rest. */
export function repeatedTo(count: number, views: readonly MergeView[]): MergeView[] {
  return views.flatMap((view) => Array.from({ length: Math.ceil(count / views.length) }, () => view))
}

/** A game gives at most one position to a class, picked at random, so that no one game weighs much. */
export function drawPositions({ rules, seed, classes, classOf, each, onProgress }: Draw): MergeView[][] {
  const mostGames = mostGamesFor(rules)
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
