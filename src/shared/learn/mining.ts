// What the two games share in turning a review's mistakes into puzzles.

import { type Findings, MAX_PUZZLES, type Puzzle } from './study'

/** Work that pauses often, so that whoever drives it can stop whenever the player needs the machine. */
export type Mining = Generator<void, Findings>

export interface Mistake {
  readonly turn: number
  readonly kind: string
  readonly cost: number
  /** It loses the game within a move or three. */
  readonly isFatal: boolean
  /** Undefined if the position has no clear answer. */
  puzzle(): Puzzle | undefined
}

/** Not walking into a loss teaches little, so it takes this many other puzzles to earn one of those. */
const OTHERS_FOR_A_FATAL = 3

export function tallyMistakes(mistakes: readonly Mistake[]): Findings['mistakes'] {
  const totals: Record<string, { count: number; cost: number }> = {}
  for (const { kind, cost } of mistakes) {
    const sum = totals[kind] ?? { count: 0, cost: 0 }
    totals[kind] = { count: sum.count + 1, cost: Number((sum.cost + cost).toPrecision(4)) }
  }
  return totals
}

/** The costliest first. Mistakes at most `episode` turns apart show much the same position, and give one puzzle. */
export function* choosePuzzles(mistakes: readonly Mistake[], episode: number): Generator<void, Puzzle[]> {
  const puzzles: Puzzle[] = []
  let fatal = 0
  for (const mistake of mistakes.toSorted((a, b) => Number(a.isFatal) - Number(b.isFatal) || b.cost - a.cost)) {
    if (puzzles.length === MAX_PUZZLES) break
    if (mistake.isFatal && puzzles.length - fatal < OTHERS_FOR_A_FATAL * (fatal + 1)) break
    if (puzzles.some(({ turn }) => Math.abs(turn - mistake.turn) <= episode)) continue
    const puzzle = mistake.puzzle()
    if (puzzle) puzzles.push(puzzle)
    if (puzzle && mistake.isFatal) fatal++
    yield
  }
  return puzzles
}

/**
 * The moves that lose less than `wrong` against the best one, the best first. None if the worst of them is not ahead
 * of every other move by `gap`, for then it is not clear where right ends and wrong begins.
 */
export function clearAnswers<Move>(losses: ReadonlyMap<Move, number>, wrong: number, gap: number): Move[] {
  const ranked = [...losses].sort((a, b) => a[1] - b[1])
  const cut = ranked.findIndex(([, loss]) => loss >= wrong)
  return cut > 0 && ranked[cut]![1] - ranked[cut - 1]![1] >= gap ? ranked.slice(0, cut).map(([move]) => move) : []
}

/** By how much the worst of the answers is ahead of the best other move. */
export function answerLead(answers: readonly string[], worth: ReadonlyMap<string, number>): number {
  const among = (isAnswer: boolean): number[] =>
    [...worth].flatMap(([move, value]) => (answers.includes(move) === isAnswer ? value : []))
  return Math.min(...among(true)) - Math.max(...among(false))
}

export function runToEnd<T>(work: Generator<void, T>): T {
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
  }
}
