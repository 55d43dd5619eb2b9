// Measures both coaches against their targets, and exits with 1 if one is missed. With --variant it plays that alone.

import { parseArgs } from 'node:util'
import { MERGE_VARIANTS, type MergeVariant } from '../../src/shared/engine'
import { bucketTable, playBucketGames } from './bucket'
import { drillRows } from './bucket-drills'
import { bucketReviewTable } from './bucket-review'
import { readStackers, type StackerGame, stackersTable } from './bucket-stackers'
import { customOpponentTable } from './custom-opponent'
import { beyondTable, playMergeGames, strengthTable } from './merge'
import { answerQuestions } from './merge-ask'
import { chanceTable, wordsTable } from './merge-chance'
import { expertsTable } from './merge-experts'
import { hintsTable } from './merge-hints'
import { peopleTable } from './merge-people'
import { readRealGames, type RealGame } from './merge-real-games'
import { reviewTable } from './merge-review'
import { timeTable } from './merge-time'
import { openerRows, readRealFumens, type RealFumens } from './openers'
import { puzzlesTable } from './puzzles'
import { printTable, type Row, withProgress } from './report'
import { playVersusGames } from './versus'

const TABLES: Record<string, { title: string; rows: (seed: number, options: Options) => Row[] }> = {
  strength: { title: '1024: strength and speed', rows: strengthTable },
  beyond: { title: '1024: past the goal', rows: beyondTable },
  chance: { title: '1024: the chance that is shown', rows: (seed, { realGames }) => chanceTable(seed, realGames) },
  'chance-5x5': { title: '2048 5×5: no chance is shown', rows: wordsTable },
  review: { title: '1024: the review', rows: reviewTable },
  hints: { title: '1024: hints', rows: hintsTable },
  people: { title: '1024: real games', rows: (_, { realGames }) => peopleTable(realGames) },
  experts: { title: '1024: real experts', rows: (_, { realGames }) => expertsTable(realGames) },
  time: { title: '1024: time', rows: timeTable },
  bucket: {
    title: 'Tetris Bucket',
    rows: (seed) => withProgress('bucket', (onProgress) => bucketTable({ seed, onProgress })),
  },
  'bucket-review': {
    title: 'Tetris Bucket: hints and reviews',
    rows: (seed) => withProgress('bucket-review', (onProgress) => bucketReviewTable(seed, onProgress)),
  },
  'custom-opponent': {
    title: 'Versus: the custom opponent',
    rows: (seed) => withProgress('custom-opponent', (onProgress) => customOpponentTable(seed, onProgress)),
  },
  stackers: {
    title: 'Tetris Bucket: real people’s matches',
    rows: (seed, { stackers }) => withProgress('stackers', (onProgress) => stackersTable(stackers, seed, onProgress)),
  },
  drills: {
    title: 'Tetris Bucket: drills',
    rows: (seed) => withProgress('drills', (onProgress) => drillRows(seed, onProgress)),
  },
  openers: {
    title: 'Tetris Bucket: openers as people write them',
    rows: (seed, { fumens }) => withProgress('openers', (onProgress) => openerRows(fumens, seed, onProgress)),
  },
  puzzles: {
    title: 'Puzzles and drills',
    rows: (seed) => [
      ...withProgress('puzzles', (onProgress) => puzzlesTable(seed, onProgress)),
      ...withProgress('drills', (onProgress) => drillRows(seed, onProgress)),
    ],
  },
}
const VARIANTS = [...(Object.keys(MERGE_VARIANTS) as MergeVariant[]), 'marathon', 'classic', 'versus'] as const
type Variant = (typeof VARIANTS)[number]

const USAGE = `npm run bench:coach -- [--table ${Object.keys(TABLES).join('|')}] [--people FOLDER] [--stackers FOLDER] [--fumens FOLDER] [--seed 1] [--json]
npm run bench:coach -- --variant ${VARIANTS.join('|')} [--games 100] [--seed 1] [--json]
npm run -s bench:coach -- --ask < questions.jsonl`

interface Options {
  readonly variant: Variant | undefined
  readonly tables: readonly string[]
  readonly games: number
  readonly seed: number
  readonly json: boolean
  readonly asks: boolean
  readonly stackers: readonly StackerGame[]
  readonly realGames: readonly RealGame[]
  readonly fumens: RealFumens | undefined
}

function wholeNumber(name: string, text: string, least: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN
  if (value >= least && value < 2 ** 32) return value
  throw new Error(`--${name} must be a whole number from ${least} to ${2 ** 32 - 1}, not "${text}"`)
}

function readOptions(): Options {
  const { values } = parseArgs({
    options: {
      variant: { type: 'string' },
      table: { type: 'string', multiple: true },
      games: { type: 'string' },
      seed: { type: 'string', default: '1' },
      people: { type: 'string' },
      stackers: { type: 'string' },
      fumens: { type: 'string' },
      ask: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
    },
  })
  const variant = VARIANTS.find((known) => known === values.variant)
  const tables = values.table ?? Object.keys(TABLES).filter((table) => table !== 'stackers' || values.stackers)
  if (tables.includes('stackers') && !values.stackers) throw new Error('--table stackers needs --stackers FOLDER')
  const unknown = tables.find((table) => !Object.hasOwn(TABLES, table))
  if (unknown !== undefined) throw new Error(`There is no table "${unknown}"`)
  if (values.variant !== undefined && !variant) throw new Error(`There is no variant "${values.variant}"`)
  if (values.games !== undefined && !variant) throw new Error('--games needs --variant')
  if (values.table && variant) throw new Error('Give --table or --variant, not both')
  if (values.ask && (values.table || variant)) throw new Error('--ask goes with neither --table nor --variant')
  const realGames = values.ask ? [] : readRealGames(values.people)
  const games = wholeNumber('games', values.games ?? '100', 1)
  return {
    variant,
    tables,
    games,
    seed: wholeNumber('seed', values.seed, 0),
    json: values.json,
    asks: values.ask,
    stackers: values.stackers ? readStackers(values.stackers) : [],
    realGames,
    fumens:
      tables.includes('openers') && !values.ask && !variant ? readRealFumens(values.fumens, values.people) : undefined,
  }
}

async function runVariant(variant: Variant, { games, seed, json }: Options): Promise<void> {
  const result = await withProgress(variant, (onProgress) =>
    variant === 'versus'
      ? playVersusGames({ games, seed, onProgress })
      : variant === 'marathon' || variant === 'classic'
        ? playBucketGames({ variant, games, seed, onProgress })
        : playMergeGames({ variant, games, seed, onProgress }),
  )
  const line = { variant, seed, ...result }
  if (json) console.log(JSON.stringify(line))
  else
    for (const [key, value] of Object.entries(line))
      console.log(`${key.padEnd(18)}${typeof value === 'object' ? JSON.stringify(value) : value}`)
}

function runTables(options: Options): void {
  const { tables, seed, json } = options
  for (const table of tables) {
    const { title, rows: measure } = TABLES[table]!
    const rows = measure(seed, options)
    if (json) console.log(JSON.stringify({ table, seed, rows }))
    else printTable(title, rows)
    if (rows.some(({ met }) => !met)) process.exitCode = 1
  }
}

let options: Options
try {
  options = readOptions()
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`)
  process.exit(2)
}
if (options.asks) await answerQuestions()
else if (options.variant) await runVariant(options.variant, options)
else runTables(options)
