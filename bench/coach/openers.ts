// Openers and lists of solutions as people wrote them, and the `drill` question of `--ask`.

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { encoder, Field as FumenField } from 'tetris-fumen'
import { routeActions } from '../../src/shared/ai/bucket/routes'
import { bucketView } from '../../src/shared/ai/bucket/view'
import { InputError } from '../../src/shared/base/input-error'
import {
  BUCKET_VARIANTS,
  clearFullRows,
  createRng,
  fieldToRows,
  lockedPlacement,
  PIECE_TYPES,
  pieceCells,
  type PieceType,
  type Point,
  seedRandom,
  startBucketAt,
} from '../../src/shared/engine'
import { dealInOrder, dealOpener } from '../../src/shared/learn/drills/deal'
import { createExercise } from '../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../src/shared/learn/drills/load'
import type { Opener } from '../../src/shared/learn/drills/opener'
import { listLastSteps, listMoves, pathTo, type Step } from '../../src/shared/learn/drills/step'
import { findSolution, playTurn } from '../../src/shared/learn/exercise'
import { readFumenPages } from '../../src/shared/share/bucket/fumen'
import { type OnProgress, percent, type Row } from './report'
import * as v from 'valibot'

interface PlayedBranch {
  readonly field: string[]
  readonly placements: { shape: PieceType; cells: Point[] }[]
}

/** Plays a branch on the engine, with a deal that allows it, and gives what the engine locked. */
function playBranch(end: Step): PlayedBranch {
  const { field } = clearFullRows(pathTo(end)[0]!.drawing)
  const queue = dealInOrder(end, createRng(seedRandom(1)))
  let state = startBucketAt(BUCKET_VARIANTS.practice, { field, held: null, queue }, seedRandom(1))
  const placements = listMoves(end).map(({ move: { route } }) => {
    const { piece } = route.placement
    const keys = piece.shape === state.piece?.shape ? route.keys : (['hold', ...route.keys] as const)
    const turn = playTurn<'bucket'>({ mode: 'bucket' }, state, routeActions(bucketView(state), { ...route, keys }))
    const locked = lockedPlacement(turn.events)?.piece
    if (locked?.shape !== piece.shape || String(pieceCells(locked)) !== String(pieceCells(piece)))
      throw new Error('The engine did not play a branch as it was planned')
    state = turn.after
    return { shape: locked.shape, cells: pieceCells(locked) }
  })
  return { field: fieldToRows(field), placements }
}

export function isDrillQuestion(data: unknown): data is { drill: unknown } {
  return typeof data === 'object' && data !== null && 'drill' in data
}

export function answerDrillQuestion(question: { drill: unknown }): {
  branches: PlayedBranch[]
  skippedPages: number[]
} {
  if (typeof question.drill !== 'string') throw new Error('"drill" must be the text of a fumen')
  const { starts, skipped } = loadOpener({ fumen: question.drill })
  return { branches: listLastSteps(starts).map(playBranch), skippedPages: [...skipped.keys()] }
}

export interface RealFumens {
  readonly openers: readonly string[]
  readonly lists: readonly string[]
}

const FUMEN_LIST = v.array(v.object({ fumen: v.string() }))

/** From `--fumens`, or else from the folder `openers` among the real games. Undefined if there is neither. */
export function readRealFumens(
  named: string | undefined,
  people: string | undefined = process.env.TILEFALL_PEOPLE,
): RealFumens | undefined {
  const folder = named ?? (people && join(people, 'openers'))
  if (!folder || (!named && !existsSync(folder))) return undefined
  const read = (name: string): string[] => {
    try {
      return v.parse(FUMEN_LIST, JSON.parse(readFileSync(join(folder, name), 'utf8'))).map(({ fumen }) => fumen)
    } catch (error) {
      throw new Error(`${join(folder, name)} is not a list of { "fumen": … }: ${(error as Error).message}`)
    }
  }
  return { openers: read('openers.json'), lists: read('solution-lists.json') }
}

interface Trial {
  readonly pages: number
  /** Empty unless a deal was played to its end by its hints. */
  readonly branches: readonly PlayedBranch[]
  readonly loadMs: number
  readonly dealMs: number
}

function timed<T>(work: () => T): [T, number] {
  const began = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(began)
  return [result, (user + system) / 1000]
}

function tryToLoad(fumen: string): Opener | undefined {
  try {
    return loadOpener({ fumen })
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function tryFumen(fumen: string, seed: number): Trial {
  const [opener, loadMs] = timed(() => tryToLoad(fumen))
  if (!opener) return { pages: Infinity, branches: [], loadMs, dealMs: 0 }
  const [drill, dealMs] = timed(() => dealOpener(opener, seed))
  const branches = findSolution(createExercise(drill)) ? listLastSteps(opener.starts).map(playBranch) : []
  return { pages: readFumenPages(fumen, Infinity).length, branches, loadMs, dealMs }
}

function shareRow(what: string, trials: readonly Trial[], passes: (trial: Trial) => boolean, target: number): Row {
  const count = trials.filter(passes).length
  const result = `${count} of ${trials.length} (${percent(count / trials.length)})`
  return { what, result, target: percent(target, 0), met: count >= target * trials.length }
}

const encode = (pages: string[][]): string =>
  encoder.encode(pages.map((rows) => ({ field: FumenField.create(rows.join('')) })))
const repeat = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at))

/** Made to be slow: one colour that can be cut in many ways, pieces with many orders, and thousands of pages. */
const makeSlowFumens = (): string[] => [
  'v115@Bg4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hKe?AgH',
  ...['I', 'L', 'T'].map((letter) => encode([repeat(20, () => letter.repeat(10))])),
  encode([repeat(16, () => 'IIIIIIIII_')]),
  encode([repeat(16, () => 'I_I_I_I_I_')]),
  encode(repeat(200, () => repeat(12, () => 'LLLLLLLLLL'))),
  encode(
    repeat(200, (at) => [
      ...repeat(2, () => (at % 2 ? 'OOOO______' : 'IIII______')),
      ...repeat((at % 18) & ~1, () => 'XXXX______'),
    ]),
  ),
  encode(repeat(6000, () => ['IIII______'])),
]

export function openerRows(fumens: RealFumens | undefined, seed: number, onProgress: OnProgress): Row[] {
  const { openers = [], lists = [] } = fumens ?? {}
  const all = [...openers, ...lists, ...makeSlowFumens()].map((fumen, at, { length }) => {
    onProgress(at + 1, length)
    return tryFumen(fumen, seed + at)
  })
  const slowest = (what: string, times: number[]): Row => {
    const most = Math.max(...times)
    return { what, result: `${most.toFixed(0)} ms`, target: '1000 ms', met: most <= 1000 }
  }
  const times = [
    slowest(
      'Processor time to load or refuse a fumen, at most',
      all.map(({ loadMs }) => loadMs),
    ),
    slowest(
      'Processor time to deal a drill, at most',
      all.map(({ dealMs }) => dealMs),
    ),
  ]
  if (!fumens)
    return [{ what: 'Real fumens', result: 'none: name their folder with --fumens', target: '', met: true }, ...times]

  const tried = all.slice(0, openers.length)
  const isTree = ({ branches }: Trial): boolean =>
    branches.length > 1 && branches.some(({ placements }) => placements.length > PIECE_TYPES.length)
  const keepsHalf = ({ branches, pages }: Trial): boolean => branches.length >= pages / 2
  return [
    shareRow('Openers that load and are played to an end', tried, ({ branches }) => branches.length > 0, 0.9),
    shareRow(
      'Of several pages: past the first bag, with more than one branch',
      tried.filter(({ pages }) => pages > 1),
      isTree,
      0.75,
    ),
    shareRow(
      'Lists that keep half their solutions or more',
      all.slice(openers.length, openers.length + lists.length),
      keepsHalf,
      0.85,
    ),
    ...times,
  ]
}
