// Ways to set up and play games, shared by the tests of everything that is built on the engine.

import fc from 'fast-check'
import {
  type ActionOf,
  BUCKET_VARIANTS,
  type BucketAction,
  type BucketEvent,
  bucketMode,
  type BucketRules,
  type BucketState,
  type BucketVariant,
  pieceCells,
  clearFullRows,
  type Facing,
  fewestPresses,
  fieldFromRows,
  fits,
  INPUT,
  dropPosition,
  MERGE_VARIANTS,
  type MergeAction,
  type MergeRules,
  type ModeId,
  MODES,
  type Piece,
  type Press,
  seedRandom,
  startFalling,
  type PieceType,
  startBucketAt,
  type StateOf,
  parseTokens,
  withPiece,
} from '../../src/shared/engine'

/** Property tests draw the same cases on every run. */
export const seeded = (numRuns: number) => ({ seed: 1024, numRuns })

export const variantRules = (variant: BucketVariant, changes: Partial<BucketRules> = {}): BucketRules => ({
  ...BUCKET_VARIANTS[variant],
  ...changes,
})

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 })
export const anyMergeRules = fc.constantFrom<MergeRules>(...Object.values(MERGE_VARIANTS), {
  ...MERGE_VARIANTS['1024'],
  size: 3,
  goal: 16,
})
export const anyBucketRules = fc.constantFrom<BucketRules>(
  ...Object.values(BUCKET_VARIANTS),
  variantRules('marathon', { startLevel: 13 }),
  variantRules('marathon', { startLevel: 20 }),
  variantRules('classic', { startLevel: 12 }),
  variantRules('ultra', { goal: { of: 'ticks', count: 200 } }),
)
export const anySlides = fc.array(fc.constantFrom<MergeAction>('L', 'R', 'U', 'D'), { maxLength: 150, size: 'max' })
export const anyBucketActions = fc.array(
  fc.oneof(
    { arbitrary: fc.constantFrom<BucketAction>(...Object.values(INPUT)), weight: 4 },
    { arbitrary: fc.integer({ min: 1, max: 70 }), weight: 1 },
  ),
  { maxLength: 250, size: 'max' },
)
export const anyBoard = fc
  .integer({ min: 3, max: 8 })
  .chain((size) => {
    const cell = fc.oneof(
      fc.constantFrom(0, 0, 1, 2, 2, 4),
      fc.nat(30).map((power) => 2 ** power),
    )
    const exactly = { minLength: size, maxLength: size }
    return fc.array(fc.array(cell, exactly), exactly)
  })
  .filter((board) => board.flat().some(Boolean))

export function playAll<M extends ModeId>(mode: M, from: StateOf<M>, actions: readonly ActionOf<M>[]): StateOf<M> {
  return actions.reduce((state, action) => MODES[mode].step(state, action).state, from)
}

/** Plays actions written as in the log, such as "30llcx". Spaces are for the reader. */
export function play(from: BucketState, log: string): { state: BucketState; events: BucketEvent[] } {
  let state = from
  const events: BucketEvent[] = []
  for (const token of log.split(' ').flatMap(parseTokens)) {
    if (!bucketMode.isAction(token)) throw new Error(`${token} is not an action`)
    const step = bucketMode.step(state, token)
    state = step.state
    events.push(...step.events)
  }
  return { state, events }
}

export const after = (from: BucketState, log: string): BucketState => play(from, log).state

export function filterEvents<T extends BucketEvent['type']>(events: readonly BucketEvent[], type: T) {
  return events.filter((event): event is BucketEvent & { type: T } => event.type === type)
}

interface Scene {
  rules?: BucketRules
  /** Top first. */
  rows?: readonly string[]
  /** The first is in play, unless `piece` is given. */
  queue?: string
  piece?: Piece
}

export function bucketWith({ rules = variantRules('marathon'), rows = [], queue = '', piece }: Scene): BucketState {
  const field = fieldFromRows(rows)
  const shapes = `${piece?.shape ?? ''}${queue}`.split('') as PieceType[]
  const state = startBucketAt(rules, { field, queue: shapes, held: null }, seedRandom(1))
  if (piece && !fits(field, piece)) throw new Error('The piece overlaps the stack')
  return piece ? { ...state, piece: startFalling(field, piece, false) } : state
}

const KEYS: Record<Press, string> = {
  left: 'l',
  right: 'r',
  holdLeft: `l${'L'.repeat(8)}`,
  holdRight: `r${'R'.repeat(8)}`,
  cw: 'c',
  ccw: 'a',
}

export const keysFor = (presses: readonly Press[]): string => presses.map((press) => KEYS[press]).join('')

/** Edges between filled and empty cells, covered cells and deep wells all make a stack harder to clear. */
function untidiness(field: readonly string[]): number {
  const filled = (x: number, y: number) => x < 0 || x > 9 || y < 0 || (field[y]?.[x] ?? '.') !== '.'
  // Even an empty row has an edge at each wall.
  let cost = -6.4 * field.length
  for (let x = 0; x <= 10; x++) {
    let covered = false
    let well = 0
    for (let y = field.length; y >= 0; y--) {
      const here = filled(x, y)
      const left = filled(x - 1, y)
      if (here !== left) cost += 3.2
      if (here !== filled(x, y - 1)) cost += 9.3
      if (covered && !here) cost += 7.9
      covered ||= here
      well = !here && left && filled(x + 1, y) ? well + 1 : 0
      cost += 3.4 * well
    }
  }
  return cost
}

/** The keys of a clean placement, drop included. It plays well enough to finish a Sprint or a Dig. */
export function tidyMove({ field, piece, rules }: BucketState): string {
  let best = { cost: Infinity, keys: '' }
  for (const facing of [0, 1, 2, 3] as Facing[]) {
    for (let x = -2; x < 10; x++) {
      const above: Piece = { shape: piece!.shape, facing, x, y: field.length }
      if (!fits(field, above)) continue
      const landed = dropPosition(field, above)
      const next = clearFullRows(withPiece(field, landed))
      const height = pieceCells(landed).reduce((sum, [, y]) => sum + y, 0) / 4
      const cost = untidiness(next.field) + 4.5 * height - 3.4 * next.cleared.length
      if (cost < best.cost) best = { cost, keys: keysFor(fewestPresses(landed, rules.kicks)) }
    }
  }
  return `${best.keys}x`
}
