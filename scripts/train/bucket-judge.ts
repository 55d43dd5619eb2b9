// Fits the one number that the bucket's review takes from people's games: the loss from which a move against garbage
// is called a mistake. docs/coach-bucket.md credits the games that the shipped value came from.

import { writeFileSync } from 'node:fs'
import { OPENING_PIECES, type StackerGame, TARGETS } from '../../bench/coach/bucket-stackers'
import { addHindsight, judgePlacement } from '../../src/shared/ai/bucket'

const CANDIDATES = [20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80]
/** People with fewer placements are held out. One person's rounds share a match's attack a minute. */
const FEWEST_PLACEMENTS = 500

/** Picks the value that leaves the widest margin on the tightest target. */
export function fitBucketJudge(games: readonly StackerGame[], report: (line: string) => void): void {
  const placementsBy = ({ attackPerMinute }: StackerGame): number =>
    games.filter((other) => other.attackPerMinute === attackPerMinute).flatMap(({ turns }) => turns).length
  const moves = games
    .filter((game) => placementsBy(game) >= FEWEST_PLACEMENTS)
    .flatMap(({ isStrong, turns }) =>
      Array.from(addHindsight(turns), ({ view, move, hindsight }, at) => ({
        isStrong,
        isOpening: at < OPENING_PIECES,
        severity: judgePlacement(view, move, hindsight, CANDIDATES[0]).mistake?.severity ?? 0,
      })),
    )
  const strong = moves.filter(({ isStrong }) => isStrong)
  const middling = moves.filter(({ isStrong }) => !isStrong)
  if (strong.length === 0 || middling.length === 0)
    throw new Error(`The fit needs a strong and a middling player with ${FEWEST_PLACEMENTS} placements each`)

  const fits = CANDIDATES.map((mistakeLoss) => {
    const flagged = (among: typeof moves): number =>
      among.filter(({ severity }) => severity >= mistakeLoss).length / among.length
    const margin = Math.min(
      TARGETS.strong / flagged(strong),
      TARGETS.opening / flagged(strong.filter(({ isOpening }) => isOpening)),
      flagged(middling) / TARGETS.middling,
    )
    report(`A mistake from a loss of ${mistakeLoss} meets the tightest target ${margin.toFixed(2)} times over`)
    return { mistakeLoss, margin }
  })
  const { mistakeLoss } = fits.reduce((best, fit) => (fit.margin > best.margin ? fit : best))
  const file = new URL('../../src/shared/ai/bucket/review/calibration.json', import.meta.url)
  writeFileSync(file, `{ "mistakeLoss": ${mistakeLoss} }\n`)
}
