// A step is what one page of an opener adds to the step before it. A branch is the steps from a start to one end.

import type { Field } from '../../engine'
import { findOrder, type FirstBag } from './bags'
import type { Budget } from './budget'
import { isFullRow, isPerfectClear, withTargets } from './drawing'
import { type Move, startPosition } from './positions'
import type { Target } from './target'

export interface Step {
  /** Null for a start, which has only grey cells and no targets. */
  readonly parent: Step | null
  readonly children: Step[]
  /** Everything that is built by the end of the step, with its full rows left standing. */
  readonly drawing: Field
  /** In the rows of `drawing`. */
  readonly targets: readonly Target[]
  /** The bags that the branch may start with. The first of them is known to work as far as this step. */
  readonly firstBags: readonly FirstBag[]
  readonly comment: string
  /** The comment of a grey page that shows the end of this step. */
  afterword: string
  /** The page's legends: other ways to fill the space of some of its targets. */
  legends: readonly (readonly Target[])[]
  /** Above 0 where any perfect clear of so many rows may follow. */
  rowsToFill: number
  /** The step's moves with the fewest soft drops, if the bags allow any. */
  order(firstBag: FirstBag): readonly Move[] | undefined
}

const NO_EXTRAS = { afterword: '', legends: [], rowsToFill: 0 }
const SPINS = [3, 2, 1].flatMap((lines) => (['full', 'mini'] as const).map((kind) => ({ kind, lines })))

/** The steps from the start to this one. */
export function pathTo(step: Step): Step[] {
  const path: Step[] = []
  for (let at: Step | null = step; at; at = at.parent) path.push(at)
  return path.reverse()
}

/** The last step of every branch. */
export function listLastSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => (step.children.length > 0 ? listLastSteps(step.children) : step))
}

/** The moves of a whole branch, page by page, with the target that each one fills. */
export function listMoves(end: Step): { step: Step; target: Target; move: Move }[] {
  return pathTo(end).flatMap((step) =>
    step.order(end.firstBags[0]!)!.map((move) => ({ step, target: step.targets[move.index]!, move })),
  )
}

export function createStart(drawing: Field, firstBags: readonly FirstBag[]): Step {
  return { ...NO_EXTRAS, parent: null, children: [], drawing, targets: [], firstBags, comment: '', order: () => [] }
}

function tryTargets(parent: Step, targets: readonly Target[], comment: string, budget: Budget): Step | undefined {
  const before = pathTo(parent)
  const played = before.flatMap((step) => step.targets.map(({ shape }) => shape))
  const start = startPosition(parent.drawing, targets, budget)
  const orders = new Map<FirstBag, readonly Move[] | undefined>()
  const order = (bag: FirstBag): readonly Move[] | undefined => {
    if (!orders.has(bag)) orders.set(bag, findOrder(start, bag, played, budget))
    return orders.get(bag)
  }
  const first = parent.firstBags.findIndex((bag) => order(bag) && before.every((step) => step.order(bag)))
  if (first < 0) return undefined
  const [drawing, firstBags] = [withTargets(parent.drawing, targets), parent.firstBags.slice(first)]
  return { ...NO_EXTRAS, parent, children: [], drawing, targets, firstBags, comment, order }
}

/** Undefined unless some deal lets the targets be filled. The step is not yet one of its parent's children. */
export function createStep(
  parent: Step,
  targets: readonly Target[],
  comment: string,
  budget: Budget,
): Step | undefined {
  let step = tryTargets(parent, targets, comment, budget)
  if (!step || isPerfectClear(step.drawing)) return step
  const { drawing } = step
  // A T that is drawn in full rows is there to be spun, for as many lines as it can be.
  for (const [at, target] of targets.entries()) {
    const fullRows = new Set(target.cells.flatMap(([, y]) => (isFullRow(drawing[y]) ? y : []))).size
    for (const spin of SPINS.filter(({ lines }) => target.shape === 'T' && lines <= fullRows)) {
      const spun: Step | undefined = tryTargets(parent, step.targets.with(at, { ...target, spin }), comment, budget)
      step = spun ?? step
      if (spun) break
    }
  }
  return step
}
