// What was good in a game: its best moments.

import { sumBy } from '../../../base/sums'
import { measureOutcome, type Outcome } from '../outcome'
import type { BucketMerit } from '../merits'
import type { PlayedPiece } from './hindsight'
import { SHORTEST_COMBO } from './plans'

export interface Highlight {
  /** The index of the turn. For a combo, it is the turn that began it. */
  readonly at: number
  readonly merit: BucketMerit | { readonly kind: 'combo'; readonly count: number }
  readonly attack: number
  /** The part of the attack that cancelled waiting garbage. */
  readonly cancelled: number
}

const MOST_HIGHLIGHTS = 2
/** What a Tetris or a T-spin double sends. */
const LEAST_ATTACK = 4

/** Clears by consecutive pieces are one moment, which is named after its biggest clear, or as a combo if it is long. */
function describeRun(turns: readonly PlayedPiece[], first: number): (Highlight & { score: number }) | undefined {
  const clears: (Outcome & { at: number; cancelled: number })[] = []
  for (let at = first; turns[at] && (at === first || turns[at]!.view.combo > 0); at++) {
    const { view, move } = turns[at]!
    const outcome = measureOutcome(view, move)
    if (outcome.lines === 0) break
    clears.push({ ...outcome, at, cancelled: Math.min(outcome.attack, view.waiting ?? 0) })
  }
  const [biggest] = clears.toSorted((a, b) => b.attack - a.attack)
  if (!biggest) return undefined
  const total = (key: 'attack' | 'cancelled' | 'dug'): number => sumBy(clears, (clear) => clear[key])
  const score = total('attack') + total('cancelled') + total('dug') / 2
  if (clears.length >= SHORTEST_COMBO && biggest.height > 0) {
    const merit = { kind: 'combo', count: clears.length } as const
    return { at: first, merit, attack: total('attack'), cancelled: total('cancelled'), score }
  }
  const { at, attack, cancelled, height, spin, lines } = biggest
  if (height === 0) return { at, merit: { kind: 'empties' }, attack, cancelled, score }
  const isSpin = spin === 'full'
  if (attack < LEAST_ATTACK || (lines < 4 && !isSpin)) return undefined
  return { at, merit: isSpin ? { kind: 'spins', count: lines } : { kind: 'tetris' }, attack, cancelled, score }
}

/** In the order of play. Of two that are equally good, the one made on the higher stack counts. */
export function findHighlights(turns: readonly PlayedPiece[]): Highlight[] {
  const runs = turns.flatMap(({ view }, at) => (view.combo === 0 && describeRun(turns, at)) || [])
  return runs
    .toSorted((a, b) => b.score - a.score || turns[b.at]!.view.field.length - turns[a.at]!.view.field.length)
    .slice(0, MOST_HIGHLIGHTS)
    .toSorted((a, b) => a.at - b.at)
    .map(({ score: _, ...highlight }) => highlight)
}
