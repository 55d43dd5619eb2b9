// Fits the weights of the habits, and of foresight, so that the moves of real games are as likely as they can be.

import { type PlayedSlide, orientMove } from '../../src/shared/ai/merge/board/oriented'
import { HABITS, Habits, type HabitWeights } from '../../src/shared/ai/merge/people/habits'
import { softmax } from '../../src/shared/ai/merge/people/style'
import type { FittedHabits } from '../../src/shared/ai/merge/people/model'
import { type LifespanNetwork, findScales } from '../../src/shared/ai/merge/search/lifespan'
import { Person, SlideOptions } from '../../src/shared/ai/merge/people/person'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'

/** For each slide of one turn, its count of each habit and then its value. Null for one that is blocked. */
interface Example {
  readonly counts: readonly (readonly number[] | null)[]
  readonly played: number
}

/** Two games are few, so every weight is pulled towards zero, as by a normal prior of this precision. */
const SHRINKAGE = 0.1
const SWEEPS = 60

const makeWeights = (weightAt: (index: number) => number): HabitWeights =>
  Object.fromEntries(HABITS.map((habit, i) => [habit, weightAt(i)])) as HabitWeights

function toExamples(moves: readonly PlayedSlide[], lifespan: LifespanNetwork): Example[] {
  // The appeal is linear in the weights, so a weight of one on a single habit counts that habit.
  const counters = HABITS.map((_, only) => new Habits(makeWeights((i) => Number(i === only))))
  return moves.flatMap((_, turn) => {
    const { position, grid, directions } = orientMove(moves, turn)
    const person = new Person({ habits: counters[0]!, foresight: 0, lifespan }, position)
    const options = new SlideOptions(position.size)
    person.weigh(grid, position.topRank, options)
    const counts = options.slid.map((slid, direction) => {
      const top = options.tops[direction]!
      if (top === BLOCKED) return null
      const habits = counters.map((counter) => counter.scoreSlide(direction, slid, position.size, top))
      return [...habits, person.boardValue(slid, position.topRank, findScales(grid, position.topRank))]
    })
    const played = directions.indexOf(moves[turn]!.move)
    return counts[played] ? [{ counts, played }] : []
  })
}

/** Newton's method, one weight at a time. */
export function fitHabits(games: readonly (readonly PlayedSlide[])[], lifespan: LifespanNetwork): FittedHabits {
  const examples = games.flatMap((moves) => toExamples(moves, lifespan))
  const weights = new Float64Array(HABITS.length + 1)
  const appeals = examples.map(({ counts }) => Float64Array.from(counts, (count) => (count ? 0 : -Infinity)))
  const shares = new Float64Array(4)
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const at = step % weights.length
    let slope = -SHRINKAGE * weights[at]!
    let curvature = SHRINKAGE
    examples.forEach(({ counts, played }, i) => {
      shares.set(appeals[i]!)
      softmax(shares)
      const mean = counts.reduce((sum, count, d) => sum + (count ? shares[d]! * count[at]! : 0), 0)
      slope += counts[played]![at]! - mean
      curvature += counts.reduce((sum, count, d) => sum + (count ? shares[d]! * (count[at]! - mean) ** 2 : 0), 0)
    })
    const change = Math.max(-1, Math.min(1, slope / curvature))
    weights[at]! += change
    examples.forEach(({ counts }, i) => counts.forEach((count, d) => (appeals[i]![d]! += change * (count?.[at] ?? 0))))
  }
  const rounded = (index: number): number => Number(weights[index]!.toFixed(3))
  return { habits: makeWeights(rounded), foresight: rounded(HABITS.length) }
}
