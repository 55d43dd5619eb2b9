// Whether the chance that is shown comes true: autoplay finishes each drawn position on the real engine.

import { adviseSlide, type MergeView } from '../../src/shared/coach/merge'
import { MERGE_VARIANTS, type MergeVariant, seedRandom, startMergeAt } from '../../src/shared/engine'
import { coachPlayer, loadNetwork, playMerge } from './merge-players'
import { drawPositions, mostGamesFor, repeatedTo } from './merge-positions'
import { meanOf, percent, type Row, withProgress } from './report'

const GAMES_A_TENTH = 2000
const MOST_ERROR = 0.05

export function chanceTable(variant: MergeVariant, seed: number): Row[] {
  const { name, rules } = MERGE_VARIANTS[variant]
  const network = loadNetwork(rules)
  const chanceOf = (view: MergeView): number => adviseSlide(view, network).ranking[0]!.chance!
  const classOf = (view: MergeView): number => Math.min(9, Math.floor(10 * chanceOf(view)))
  const tenths = withProgress(`${name}: weak players' positions`, (onProgress) =>
    drawPositions({ rules, seed, classes: 10, classOf, each: GAMES_A_TENTH, onProgress }),
  )

  return withProgress(`${name}: playing them out`, (onProgress) => {
    const total = tenths.flatMap((views) => repeatedTo(GAMES_A_TENTH, views)).length
    let done = 0
    const wins = ({ board }: MergeView): number => {
      onProgress(++done, total)
      const start = startMergeAt(rules, board, seedRandom(seed + mostGamesFor(rules) + done))
      return Number(playMerge(start, coachPlayer(network)).wonAt !== null)
    }
    return tenths.map((views, tenth) => {
      const [shown, won] = [meanOf(views.map(chanceOf)), meanOf(repeatedTo(GAMES_A_TENTH, views).map(wins))]
      return {
        what: `${10 * tenth} to ${10 * tenth + 10}%, ${views.length.toLocaleString('en')} positions`,
        result: `shown ${percent(shown)}, won ${percent(won)}`,
        target: `within ${100 * MOST_ERROR} points`,
        met: Math.abs(shown - won) <= MOST_ERROR,
      }
    })
  })
}
