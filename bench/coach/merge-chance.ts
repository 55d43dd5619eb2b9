// Whether the chance that is shown comes true: a simulated person of the level finishes each drawn position.

import { type Level, LEVELS, playGame, simulatedPlayer, SlideReview } from '../../src/shared/ai/merge'
import { orientBoard } from '../../src/shared/ai/merge/board/oriented'
import { createRng, MERGE_VARIANTS, mergeMode, type MergeVariant, seedRandom } from '../../src/shared/engine'
import { loadModels } from './merge-players'
import { playOut, type Playouts } from './merge-playouts'
import { meanOf, percent, type Row, withProgress } from './report'

const MOST_ERROR = 0.07
/** A game on the wider board is longer, and each of its moves slower. */
const EFFORT = { 4: { games: 80, playouts: 1000 }, 5: { games: 24, playouts: 300 } }
/** From each game, for each tenth that it passes through. */
const POSITIONS = 3

type Drawn = Playouts & { readonly shown: number }

function levelRow(variant: MergeVariant, level: Level, seed: number): Row {
  const rules = MERGE_VARIANTS[variant]
  const { games, playouts } = EFFORT[rules.size as 4 | 5]
  const models = loadModels(rules)
  const { people } = models
  const rng = createRng(seedRandom(~seed))
  const tenthOf = (chance: number): number => Math.min(9, Math.floor(10 * chance))
  const tenths = Array.from({ length: 10 }, (): Drawn[] => [])
  withProgress(`${level}: drawing positions`, (onProgress) => {
    for (let game = 0; game < games; game++) {
      // Every fourth game goes on past the goal.
      const isDone = rules.size === 4 && game % 4 === 0 ? () => false : undefined
      const { moves } = playGame(
        mergeMode.start(rules, seed + game),
        simulatedPlayer(people.styleAt(level), rng),
        isDone,
      )
      const review = new SlideReview(moves, level, models)
      for (let tenth = 0; tenth < 10; tenth++) {
        const met = review.chart.flatMap(({ outlook }, at) => (tenthOf(outlook) === tenth ? [at] : []))
        for (let left = POSITIONS; left > 0 && met.length > 0; left--) {
          const at = met.splice(rng.below(met.length), 1)[0]!
          const { outlook: shown, target } = review.judge(at)
          tenths[tenthOf(shown)]!.push({
            people,
            level,
            target,
            shown,
            oriented: orientBoard(moves[at]!.view, moves.slice(0, at)),
          })
        }
      }
      onProgress(game + 1, games)
    }
  })
  const pairs = withProgress(`${level}: playing them out`, (onProgress) =>
    tenths.map((drawn, tenth) => {
      onProgress(tenth, tenths.length)
      if (drawn.length === 0) return null
      const starts = drawn.flatMap((start) => Array.from({ length: Math.ceil(playouts / drawn.length) }, () => start))
      return [
        meanOf(drawn.map(({ shown }) => shown)),
        meanOf(starts.map((start) => Number(playOut(start, rng)))),
      ] as const
    }),
  )
  const worst = Math.max(...pairs.map((pair) => (pair ? Math.abs(pair[0] - pair[1]) : 0)))
  const shown = pairs.map((pair) => pair?.map((share) => Math.round(100 * share)).join('/') ?? '–')
  return {
    what: `${level}, ${tenths.flat().length} positions`,
    result: `shown/made: ${shown.join(' ')}; at worst ${percent(worst)} apart`,
    target: `within ${Math.round(100 * MOST_ERROR)} points in each tenth`,
    met: worst <= MOST_ERROR,
  }
}

export function chanceTable(variant: MergeVariant, seed: number): Row[] {
  return LEVELS.map((level) => levelRow(variant, level, seed))
}
