// Deals a drill from an opener. One branch is picked at random and bags are drawn that allow it. The hints follow that
// branch, but every other branch that those bags allow is right too.

import {
  BUCKET_VARIANTS,
  clearFullRows,
  createRng,
  type Field,
  type PieceType,
  type Rng,
  seedRandom,
  startBucketAt,
  WIDTH,
} from '../../engine'
import { drawBags, listChoices, shuffleBags } from './bags'
import { Budget } from './budget'
import { applyLegend, countCells, toSilhouette } from './drawing'
import { type Drill, type Plan, turnKey, TurnTable } from './drill'
import type { Opener } from './opener'
import { addPerfectClears, type PerfectClearSearch } from './perfect-clears'
import { type Position, startPosition } from './positions'
import { countSoftDrops, routeCost } from './routes'
import { listLastSteps, listMoves, pathTo, type Step } from './step'
import { findPiece, type Target } from './target'

/** Which way the hints go where there are several. A branch that merely stops here comes last. */
const RANK = { picked: 0, other: 1, undrawn: 2, stop: 3 }
const BRANCH_BUDGET = 20_000
const OTHERS_BUDGET = 30_000
const PERFECT_CLEAR_BUDGET = 40_000
/** Beyond this, finding every perfect clear takes too long, and only those that are drawn count. */
const MAX_UNDRAWN_PIECES = 6
/** Of this many deals, the one that needs the fewest soft drops is played. */
const DEALS_COMPARED = 4
const MAX_VARIANTS = 16
const MAX_DEALS = 100
/** So that a page is finished before the next is begun, where hold allows it. */
const COST_OF_RUNNING_AHEAD = 20

interface Branch {
  readonly end: Step
  readonly start: Position
  /** The step that each target belongs to. */
  readonly steps: readonly Step[]
}

/** `variant` takes the place of the last step's targets. */
function openBranch(end: Step, budget: Budget, lookAhead?: number, variant?: readonly Target[]): Branch {
  const listed = listMoves(end).filter(({ step }) => !variant || step !== end)
  const all = [...listed, ...(variant ?? []).map((target) => ({ step: end, target }))]
  const targets = all.map(({ target }) => target)
  const start = startPosition(pathTo(end)[0]!.drawing, targets, budget, lookAhead)
  return { end, start, steps: all.map(({ step }) => step) }
}

/** A step's targets as its legends change them, alone and together. */
function listVariants({ targets, legends }: Step): (readonly Target[])[] {
  const variants = [targets]
  for (const legend of legends)
    for (const known of variants.slice(0, MAX_VARIANTS / 2)) {
      const variant = applyLegend(known, legend)
      if (variant) variants.push(variant)
    }
  return variants.slice(1, MAX_VARIANTS)
}

function commentOn({ parent, comment }: Step): string {
  return [...new Set([parent?.afterword, comment])].filter(Boolean).join(' · ')
}

/**
 * Adds every way through a branch to the table. With `fill`, a way must go on to a perfect clear.
 * Gives the cost of the best way, or Infinity if the deal allows none.
 */
function addBranch(search: PerfectClearSearch, { end, start, steps }: Branch, fill: boolean): number {
  const { table, queue, rank } = search
  const costs = new Map<Position, number>()
  const visit = (position: Position, placed: number, spare: PieceType): number => {
    // The targets that are left decide which piece is spare.
    if (!costs.has(position)) costs.set(position, explore(position, placed, spare))
    return costs.get(position)!
  }
  const explore = (position: Position, placed: number, spare: PieceType): number => {
    const { field, targets } = position
    const key = turnKey(field, placed, spare)
    const [first] = targets.keys()
    if (first === undefined) {
      if (fill) return addPerfectClears(search, { field, rows: end.rowsToFill, placed, spare })
      const stop = rank === RANK.picked ? rank : RANK.stop
      table.addPlan(key, { move: null, outlined: 0, rowsToFill: 0, comment: end.afterword, rank: stop, cost: 0 })
      return 0
    }
    const step = steps[first]!
    const onPage = [...targets].filter(([index]) => steps[index] === step)
    const plan: Omit<Plan, 'move' | 'cost'> = { outlined: onPage.length, rowsToFill: 0, comment: commentOn(step), rank }
    for (const [, target] of onPage) {
      const piece = findPiece(target)
      if (piece) table.addRuling(key, piece, target.spin ? 'spun-early' : 'dead-end')
    }
    let best = Infinity
    for (const [played, kept] of listChoices(spare, queue[placed + 1]!)) {
      for (const { index, route, next } of position.moves(played)) {
        const runningAhead = steps[index] === step ? 0 : COST_OF_RUNNING_AHEAD
        const cost = routeCost(route) + runningAhead + visit(next, placed + 1, kept)
        const right = targets.get(index)!.spin ? 'right-if-spun' : 'right'
        table.addRuling(key, route.placement.piece, cost < Infinity ? right : 'dead-end')
        if (cost < Infinity)
          table.addPlan(key, { ...plan, move: { route, next: turnKey(next.field, placed + 1, kept) }, cost })
        best = Math.min(best, cost)
      }
    }
    return best
  }
  return visit(start, 0, queue[0]!)
}

/** Undefined if the branch's budget ran out. */
function drawQueue({ end, start }: Branch, rng: Rng): PieceType[] | undefined {
  const firstBag = end.firstBags[0]
  const bags = firstBag ? drawBags(start, firstBag, rng) : Array.from(start.targets.values(), ({ shape }) => shape)
  return bags && [...bags, ...shuffleBags(MAX_UNDRAWN_PIECES + 1, rng)]
}

/** Following the one order that is known to work takes no search, so it needs no budget. */
const openInOrder = (end: Step): Branch => openBranch(end, new Budget(Infinity), 1)

/** A deal with which a branch can be played in the order of `listMoves`. */
export function dealInOrder(end: Step, rng: Rng): PieceType[] {
  return drawQueue(openInOrder(end), rng)!
}

/** Undefined if the branch ends in any perfect clear and the bags allow none, or if its budget ran out. */
function tryDeal(branch: Branch, rng: Rng): (PerfectClearSearch & { softDrops: number }) | undefined {
  const { end } = branch
  const queue = drawQueue(branch, rng)
  if (!queue) return undefined
  const search = { table: new TurnTable(), queue, budget: new Budget(PERFECT_CLEAR_BUDGET), rank: RANK.picked }
  const cost = addBranch(search, branch, end.rowsToFill > 0)
  return cost < Infinity ? { ...search, softDrops: countSoftDrops(cost) } : undefined
}

function dealFor(end: Step, rng: Rng): PerfectClearSearch {
  const fewest = countSoftDrops(listMoves(end).reduce((sum, { move }) => sum + routeCost(move.route), 0))
  const budget = new Budget(BRANCH_BUDGET)
  const anyOrder = openBranch(end, budget)
  let best: ReturnType<typeof tryDeal>
  for (let tries = 0; !best || (tries < DEALS_COMPARED && best.softDrops > fewest); tries++) {
    if (tries === MAX_DEALS) throw new Error('No deal allows the branch')
    const dealt = tryDeal(budget.isSpent ? openInOrder(end) : anyOrder, rng)
    if (dealt && dealt.softDrops < (best?.softDrops ?? Infinity)) best = dealt
  }
  return best
}

/**
 * Adds the branches through a step, and tells whether there is one. Where the deal allows no next page, the drill may
 * stop at this one: the player could not see that far ahead when choosing it.
 */
function addOthers(search: PerfectClearSearch, step: Step, picked: Step, budget: Budget): boolean {
  const add = (rank: number, fill: boolean, variant?: readonly Target[]): boolean =>
    !budget.isSpent && addBranch({ ...search, rank }, openBranch(step, budget, undefined, variant), fill) < Infinity
  const toFill = (step.rowsToFill * WIDTH - countCells(clearFullRows(step.drawing).field)) / 4
  const isAllowed = [
    step === picked,
    ...step.children.map((child) => addOthers(search, child, picked, budget)),
    step !== picked && toFill > 0 && toFill <= MAX_UNDRAWN_PIECES && add(RANK.undrawn, true),
  ].includes(true)
  // A variant ends at the same turn as the page itself, so it goes on in the same ways.
  const variants = listVariants(step).filter((variant) => add(RANK.other, false, variant))
  return isAllowed || (step.parent !== null && add(RANK.other, false)) || variants.length > 0
}

export function dealOpener({ starts }: Opener, seed: number): Drill {
  const rng = createRng(seedRandom(seed))
  const ends = listLastSteps(starts)
  const end = ends[rng.below(ends.length)]!
  const search = dealFor(end, rng)
  const startField = (step: Step): Field => clearFullRows(pathTo(step)[0]!.drawing).field
  const field = startField(end)
  const budget = new Budget(OTHERS_BUDGET)
  for (const start of starts)
    if (toSilhouette(startField(start)) === toSilhouette(field)) addOthers(search, start, end, budget)
  const setUp = { field, held: null, queue: search.queue }
  return { start: startBucketAt(BUCKET_VARIANTS.practice, setUp, rng.state()), turns: search.table.turns }
}
