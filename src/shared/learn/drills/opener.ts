// An opener is a tree. Each page grows from whichever earlier pages it fits, so pages that fit the same one are
// alternatives. A list of solutions is such a tree too, with every page on the same grey cells.

import { clearFullRows, EMPTY, type Field, pieceCells, WIDTH } from '../../engine'
import type { FumenPage } from '../../share/bucket/fumen'
import { type FirstBag, FULL_BAG, PARTLY_USED_BAGS } from './bags'
import { Budget } from './budget'
import {
  countCells,
  countFullRows,
  cutIntoPieces,
  findAddedCells,
  greyCells,
  greyOutSealed,
  isPerfectClear,
  splitLegends,
  withTargets,
} from './drawing'
import { findRoutes } from './routes'
import { createStart, createStep, type Step } from './step'
import { beforeClear, sortCells, type Target } from './target'

type SkipReason = 'unconnected' | 'broken-pieces' | 'out-of-reach' | 'too-complex'

export interface Opener {
  readonly starts: readonly Step[]
  /** The pages that could not be used, by their numbers from 1. */
  readonly skipped: ReadonlyMap<number, SkipReason>
}

/**
 * An opener starts with a new bag. One that follows a perfect clear may start in the middle of a bag. A game that was
 * not dealt from bags at all keeps its own order.
 */
type Dealing = 'new-bag' | 'mid-bag' | 'as-played'

const FIRST_BAGS: Record<Dealing, readonly FirstBag[]> = {
  'new-bag': [FULL_BAG],
  'mid-bag': PARTLY_USED_BAGS,
  'as-played': [null],
}
const WHOLE_BUDGET = 40_000
const PAGE_BUDGET = 10_000
/** Beyond this, a page grows from only one of the pages that it fits. Otherwise each page could double the branches. */
const MAX_STEPS = 300
const MAX_COMMENT_LENGTH = 200

interface Page {
  /** Without its legends, and with the piece that it plays. */
  readonly drawing: Field
  readonly legends: Step['legends']
  readonly comment: string
  readonly isPlayed: boolean
}

interface Fit {
  readonly parent: Step
  /** A T that comes between the parent and the page, and that neither of them draws. */
  readonly undrawn?: Target
  readonly added: Field
}

function findFitsAfterT(parent: Step, page: Field, budget: Budget): Fit[] {
  if (!budget.spend(0.3) || (countCells(page, /#/g) - countCells(parent.drawing) - 4) % WIDTH !== 0) return []
  const { field, cleared } = clearFullRows(parent.drawing)
  for (const { placement } of findRoutes(field, 'T', budget)) {
    const undrawn = beforeClear({ shape: 'T', cells: pieceCells(placement.piece) }, cleared)
    const added = budget.spend(0.5) && findAddedCells(page, withTargets(parent.drawing, [undrawn]))
    if (added) return [{ parent, undrawn, added }]
  }
  return []
}

class TreeBuilder {
  readonly starts: Step[] = []
  readonly #steps: Step[] = []
  /** The steps that the page before ended at. */
  #latest: Step[] = []
  readonly #dealing: Dealing

  constructor(dealing: Dealing) {
    this.#dealing = dealing
  }

  get isEmpty(): boolean {
    return this.starts.every(({ children }) => children.length === 0)
  }

  addStart(drawing: Field): Step {
    // Grey cells may have been left anywhere in a bag.
    const dealing = this.#dealing === 'new-bag' && drawing.length > 0 ? 'mid-bag' : this.#dealing
    const start = createStart(drawing, FIRST_BAGS[dealing])
    this.starts.push(start)
    this.#steps.push(start)
    this.#latest = [start]
    return start
  }

  /** Gives the reason if the page cannot be used. */
  addPage(page: Page, budget: Budget): SkipReason | undefined {
    let reason: SkipReason = 'unconnected'
    for (const fits of this.#findFits(page, budget)) {
      const grown: Step[] = []
      for (const fit of fits) {
        const step = this.#grow(fit, page, budget)
        if (typeof step === 'string') reason = step
        else grown.push(step)
        if (grown.length > 0 && this.#steps.length >= MAX_STEPS) break
      }
      if (grown.length === 0) continue
      this.#latest = grown
      return undefined
    }
    return budget.isSpent ? 'too-complex' : reason
  }

  /** What a page could grow from, in groups from the likeliest. */
  *#findFits({ drawing: page, isPlayed }: Page, budget: Budget): Generator<Fit[]> {
    const fitOn = (parents: readonly Step[]): Fit[] =>
      parents.flatMap((parent) => {
        const added = budget.spend(0.3) && findAddedCells(page, parent.drawing)
        return added ? { parent, added } : []
      })
    if (isPlayed) yield fitOn(this.#latest)
    // A page that fits the empty bucket after a perfect clear is another start.
    const open = this.#steps.filter((step) => !isPerfectClear(step.drawing))
    const fits = fitOn(open)
    for (const size of new Set(fits.map(({ added }) => countCells(added)).toSorted((a, b) => a - b)))
      yield fits.filter(({ added }) => countCells(added) === size)
    yield open.flatMap((parent) => findFitsAfterT(parent, page, budget))

    const grey = greyCells(page)
    const isList = isPerfectClear(page) && this.#steps.every((step) => !step.parent || isPerfectClear(step.drawing))
    const mayStart = grey.length === 0 || this.isEmpty || isList
    if (mayStart && !fits.some(({ parent }) => !parent.parent)) yield fitOn([this.addStart(grey)])
  }

  #grow({ parent, undrawn, added }: Fit, { comment, legends }: Page, budget: Budget): Step | SkipReason {
    const base = undrawn ? createStep(parent, [undrawn], parent.comment, budget) : parent
    if (!base) return 'out-of-reach'
    if (countCells(added) === 0) {
      if (comment !== base.comment) base.afterword ||= comment
      return undrawn ? this.#keep(base) : base
    }
    const whole = added.map((row, y) => row.replace(/\./g, (_, x: number) => base.drawing[y]?.[x] ?? EMPTY))
    let reason: SkipReason = 'broken-pieces'
    for (const targets of cutIntoPieces(added, whole, budget)) {
      const step = createStep(base, targets, comment, budget)
      reason = 'out-of-reach'
      if (!step) continue
      step.legends = legends
      if (undrawn) this.#keep(base)
      return this.#keep(step)
    }
    return reason
  }

  #keep(step: Step): Step {
    step.parent!.children.push(step)
    if (isPerfectClear(step.drawing))
      step.parent!.rowsToFill = step.drawing.length - countFullRows(step.parent!.drawing)
    this.#steps.push(step)
    return step
  }
}

/** A quiz is for a fumen's viewer, and not words to show. */
function tidyComment(comment: string): string {
  return comment
    .replace(/^#Q=[^;]*;?/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_COMMENT_LENGTH)
}

/** Undefined if the page floats as a whole, or plays a piece outside the bucket. */
function readPage({ field, locks, comment }: FumenPage, isGame: boolean, budget: Budget): Page | undefined {
  // What floats in a game was left there by a clear.
  const { stack, legends } = isGame ? { stack: field, legends: [] } : splitLegends(field)
  if (locks ? locks.cells.some(([x, y]) => x < 0 || x >= WIDTH || y < 0) : stack.length === 0 && field.length > 0)
    return undefined
  const played = locks ? [{ shape: locks.shape, cells: sortCells(locks.cells) }] : []
  return {
    drawing: withTargets(stack, played),
    legends: legends.flatMap((legend) => {
      const [pieces] = greyCells(legend).length > 0 ? [] : cutIntoPieces(legend, [], budget)
      return pieces ? [pieces] : []
    }),
    comment: tidyComment(comment),
    isPlayed: locks !== null,
  }
}

function growTree(pages: readonly FumenPage[], dealing: Dealing, isGame: boolean, whole: Budget): Opener {
  const tree = new TreeBuilder(dealing)
  const skipped = new Map<number, SkipReason>()
  if (isGame) tree.addStart(pages[0]!.field)
  for (const [at, drawn] of pages.entries()) {
    const budget = new Budget(PAGE_BUDGET, whole)
    const page = readPage(drawn, isGame, budget)
    const reason = page ? tree.addPage(page, budget) : 'out-of-reach'
    if (reason) skipped.set(at + 1, reason)
  }
  return { starts: tree.starts.filter(({ children }) => children.length > 0), skipped }
}

/** Never fails: what cannot be used is skipped. */
export function readOpener(pages: readonly FumenPage[]): Opener {
  const isGame = pages.length > 1 && pages.filter(({ locks }) => locks).length > pages.length / 2
  const budget = new Budget(WHOLE_BUDGET)
  const first = growTree(pages, 'new-bag', isGame, budget)
  if (isGame ? first.skipped.size === 0 : first.starts.length > 0) return first
  const unsealed = pages.map((page) => ({ ...page, field: greyOutSealed(page.field) }))
  const second = isGame ? growTree(pages, 'as-played', isGame, budget) : growTree(unsealed, 'mid-bag', isGame, budget)
  return second.starts.length > 0 && second.skipped.size < first.skipped.size ? second : first
}
