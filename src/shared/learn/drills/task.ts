// A task is what a drill still asks for: some shapes to put in their places, and perhaps then a perfect clear.

import { clearFullRows, type Field, type Placement, withPiece } from '../../engine'
import { wayToEmpty } from './emptying'
import { choicesIn, type Hand } from './hand'
import { type Arrival, arrivalAt } from './reach'
import { afterClear, covers, type Target } from './target'

export interface Task {
  /** The targets of one stage may be filled in any order. Each stage is drawn on the field that the last one leaves. */
  readonly stages: readonly (readonly Target[])[]
  /** The rows to fill exactly once the stages are done, or 0. */
  readonly rowsToEmpty: number
}

/** What is known of where shapes can get to. One task tried with many hands meets the same fields again and again. */
export type Arrivals = Map<string, Arrival | null>

export type Slip = 'off-plan' | 'spun-early' | 'too-high' | 'dead-end'

/** What is left after a placement, or why it does not serve. Whether the rest can still be done is not asked. */
export function taskAfter(field: Field, task: Task, { piece, spin }: Placement): { field: Field; task: Task } | Slip {
  const { field: after, cleared } = clearFullRows(withPiece(field, piece))
  const [stage, ...later] = task.stages
  const rowsToEmpty = after.length === 0 ? 0 : Math.max(0, task.rowsToEmpty - cleared.length)
  if (!stage) return after.length > rowsToEmpty ? 'too-high' : { field: after, task: { stages: [], rowsToEmpty } }
  const target = stage.find((wanted) => covers(piece, wanted))
  if (!target) return 'off-plan'
  if (target.spinLines !== undefined && (spin !== 'full' || cleared.length !== target.spinLines)) return 'spun-early'
  const left = stage.filter((other) => other !== target).map((other) => afterClear(other, cleared))
  return { field: after, task: { stages: left.length > 0 ? [left, ...later] : later, rowsToEmpty } }
}

/** Placements that do the whole task, or null. Without a hand, the shapes come in whatever order suits. */
export function solve(
  start: Field,
  whole: Task,
  dealt: Hand | null,
  arrivals: Arrivals = new Map(),
): Placement[] | null {
  const deadEnds = new Set<string>()
  const search = (field: Field, task: Task, hand: Hand | null): Placement[] | null => {
    const [stage] = task.stages
    if (!stage) return task.rowsToEmpty > 0 ? hand && wayToEmpty(field, task.rowsToEmpty, hand) : []
    const drawn = field.join()
    const position = `${drawn} ${task.stages.length} ${stage.length} ${hand?.held}`
    if (deadEnds.has(position)) return null
    const choices = hand ? choicesIn(hand) : stage.map(({ shape }) => ({ shape, hold: false, left: null }))
    for (const { shape, hold, left } of choices) {
      for (const target of stage.filter((wanted) => wanted.shape === shape)) {
        const question = `${drawn} ${shape} ${target.cells.join()}`
        if (!arrivals.has(question)) arrivals.set(question, arrivalAt(field, target))
        const arrival = arrivals.get(question)
        if (!arrival) continue
        const next = taskAfter(field, task, { hold, ...arrival })
        const rest = typeof next !== 'string' && search(next.field, next.task, left)
        if (rest) return [{ hold, ...arrival }, ...rest]
      }
    }
    deadEnds.add(position)
    return null
  }
  return search(start, whole, dealt)
}
