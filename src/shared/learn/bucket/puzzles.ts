// Puzzles from a game of the bucket. A puzzle has no clock, and shows the two coming pieces that a person can use.

import { bucketView, type JudgedTurn, judgeTurns, listBucketTurns, type Placement } from '../../ai/bucket'
import { humanView } from '../../ai/bucket/hint'
import { findRoutes } from '../../ai/bucket/routes'
import { type BucketTurn, describeTurns } from '../../ai/bucket/review/turns'
import { BEAM_WIDTH, searchBest } from '../../ai/bucket/search/search'
import { safeWeights, STACKING } from '../../ai/bucket/search/weights'
import { replaySide } from '../../ai/versus/replay-side'
import { type BucketState, type History, matchTotals, pieceCells, seedRandom, startBucketAt, WIDTH } from '../../engine'
import type { PreviewChange } from '../../save/previews'
import { choosePuzzles, clearAnswers, type Mining, type Mistake, tallyMistakes } from '../mining'
import type { Puzzle } from '../study'

/** A game's turns in order. One that was not judged is undefined. */
type Review = Iterable<JudgedTurn | undefined>

/** In the coach's unit, in which a needless hole costs about a hundred. */
const LOSS = { wrong: 45, gap: 20 }
/** A position with more right places than this is too easy to be a puzzle. */
const MOST_ANSWERS = 4
const EPISODE = 2
/** In a longer game, only this many turns at the end are studied. */
export const MOST_TURNS_MINED = 1000
/** Topping out outweighs any stack. In a sum of costs it counts as this. */
const MOST_COST = 400

/** A placement as a puzzle writes it: "3,4,5,14": its cells, counted along the rows from the bottom left. */
export function placementSpot({ piece, spin }: Placement, isMirrored = false): string {
  const cells = pieceCells(piece).map(([x, y]) => y * WIDTH + (isMirrored ? WIDTH - 1 - x : x))
  return `${cells.sort((a, b) => a - b).join()}${spin === 'full' ? ' spin' : ''}`
}

function toPuzzlePosition({ view }: JudgedTurn): BucketState {
  const { field, piece, held, queue, combo, difficult } = humanView(view)
  const { fades: _fades, survival: _survival, ...shown } = view.rules
  const rules = { ...shown, gravity: 'off', previews: queue.length } as const
  return { ...startBucketAt(rules, { field, held, queue: [piece!.shape, ...queue] }, seedRandom(1)), combo, difficult }
}

/**
 * What each place loses against the best of `fair`, by whichever weights without spins charge it least. `beam` is the
 * width of the search.
 */
export function measureLosses(state: BucketState, fair?: readonly string[], beam = BEAM_WIDTH): Map<string, number> {
  const view = { ...bucketView(state), toDo: null }
  const placements = findRoutes(view).map(({ placement }) => placement)
  const spots = placements.map((placement) => placementSpot(placement))
  const weightSets = [safeWeights(view.rules), ...(view.rules.goal?.of === 'garbage' ? [] : [STACKING])]
  const losses = new Map<string, number>()
  for (const weights of weightSets) {
    const values = placements.map((placement) => searchBest(view, [placement], weights, { width: beam }).value)
    const best = Math.max(...values.filter((_, at) => fair?.includes(spots[at]!) ?? true))
    spots.forEach((spot, at) => losses.set(spot, Math.min(losses.get(spot) ?? Infinity, best - values[at]!)))
  }
  return losses
}

function createPuzzle(judged: JudgedTurn): Puzzle | undefined {
  const { turn, view, move, mistake } = judged
  // A puzzle shows no meter, so it cannot ask for an answer that depends on one.
  if (view.waiting) return undefined
  const state = toPuzzlePosition(judged)
  // A place that only a machine could reach in time is accepted as an answer, but never required.
  const fair = findRoutes(humanView(view)).map(({ placement }) => placementSpot(placement))
  const losses = measureLosses(state, fair)
  const answers = clearAnswers(losses, LOSS.wrong, LOSS.gap)
  const [better, played] = [placementSpot(mistake!.better), placementSpot(move)]
  if (!answers.includes(better) || answers.length > MOST_ANSWERS || answers.includes(played)) return undefined
  const { rules, field, piece, held, combo, difficult } = state
  const queue = [piece!.shape, ...state.queue.slice(0, rules.previews)].join('')
  const position = { field: field.toReversed(), queue, held, combo, difficult }
  return {
    turn,
    rules,
    position,
    kind: mistakeKind(judged),
    answers: [...new Set([better, ...answers])],
    played,
  }
}

function mistakeKind({ mistake, neededHold, move }: JudgedTurn): string {
  return neededHold && !move.hold && mistake!.reason.kind !== 'tops-out' ? 'passes-hold' : mistake!.reason.kind
}

/** Judges the turns near the end, one at a time. `count` is how many the game has. */
function* judgeLastTurns(turns: Iterable<BucketTurn>, count: number): Review {
  for (const turn of turns) yield turn.turn >= count - MOST_TURNS_MINED ? judgeTurns([turn])[0] : undefined
}

function* renumber(turns: Iterable<BucketTurn>): Generator<BucketTurn> {
  let turn = 0
  for (const played of turns) yield { ...played, turn: turn++ }
}

/** Reviews the end of a game that has had no review. */
export function judgeForMining(history: History<'bucket'>, previews?: readonly PreviewChange[]): Review {
  return judgeLastTurns(listBucketTurns(history, previews), history.cursor)
}

/** Likewise for the left side of a match. Its turns are counted in that side's own pieces. */
export function judgeMatchForMining(history: History<'versus'>, previews?: readonly PreviewChange[]): Review {
  const turns = renumber(describeTurns(replaySide(history, 0), previews))
  return judgeLastTurns(turns, matchTotals(history.state).pieces[0])
}

/** Turns a review's verdicts into puzzles. It pauses after each one, so they may be worked out as it goes. */
export function* mineBucketGame(review: Review): Mining {
  const mistakes: Mistake[] = []
  let moves = 0
  for (const judged of review) {
    yield
    if (!judged) continue
    const { turn, mistake } = judged
    moves++
    if (!mistake) continue
    const [kind, cost] = [mistakeKind(judged), Math.min(mistake.severity, MOST_COST)]
    mistakes.push({ turn, kind, cost, isFatal: kind === 'tops-out', puzzle: () => createPuzzle(judged) })
  }
  return { moves, mistakes: tallyMistakes(mistakes), figures: {}, puzzles: yield* choosePuzzles(mistakes, EPISODE) }
}
