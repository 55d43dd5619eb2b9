// Measures the review on real people's matches. A file's attack a minute only decides which group it is counted in.

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { addHindsight, findHint, judgePlacement, judgeTurns, type PlayedPiece } from '../../src/shared/ai/bucket'
import { findRoutes } from '../../src/shared/ai/bucket/routes'
import type { Verdict } from '../../src/shared/ai/verdict'
import { createRng, seedRandom } from '../../src/shared/engine'
import { readBucketGame } from './bucket-question'
import { read } from './read'
import { average, type OnProgress, percent, type Row } from './report'

export interface StackerGame {
  readonly isStrong: boolean
  readonly turns: readonly PlayedPiece[]
}

const TARGETS = { strong: 0.05, opening: 0.03, middling: 0.04, qualityGap: 0.02, random: 0.7 }
const OPENING_PIECES = 14
const STRONG_ATTACK_PER_MINUTE = 60
/** One turn in so many is also tried with a random drop, and timed for its hint. */
const SAMPLE_EVERY = 4
const FRAME_MS = 1000 / 60

const HEAD = v.object({ variant: v.string('must be a string'), attackPerMinute: v.number('must be a number') })

/** The matches among a folder's JSON files. */
export function readStackers(folder: string): StackerGame[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
  const games = names.toSorted().flatMap((name) => {
    try {
      const data: unknown = JSON.parse(readFileSync(join(folder, name), 'utf8').trim())
      const { variant, attackPerMinute } = read(HEAD, data)
      const isStrong = attackPerMinute >= STRONG_ATTACK_PER_MINUTE
      return variant === 'versus' ? [{ isStrong, turns: readBucketGame(data) }] : []
    } catch (error) {
      throw new Error(`${join(folder, name)}: ${(error as Error).message}`, { cause: error })
    }
  })
  if (games.some(({ isStrong }) => isStrong) && games.some(({ isStrong }) => !isStrong)) return games
  throw new Error(`${folder} needs matches both above and below ${STRONG_ATTACK_PER_MINUTE} attack a minute`)
}

function timed<T>(work: () => T): [result: T, ms: number] {
  const before = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(before)
  return [result, (user + system) / 1000]
}

const flagged = (verdicts: readonly Verdict<unknown>[]): number => average(verdicts.map(({ mistake }) => +!!mistake))
const meanQuality = (verdicts: readonly Verdict<unknown>[]): number =>
  average(verdicts.flatMap(({ quality }) => quality ?? []))

function flaggedRow(what: string, verdicts: readonly Verdict<unknown>[], bound: 'most' | 'least', target: number): Row {
  const share = flagged(verdicts)
  return {
    what,
    result: `${percent(share)} of ${verdicts.length}`,
    target: `at ${bound} ${percent(target, 0)}`,
    met: bound === 'most' ? share <= target : share >= target,
  }
}

export function stackersTable(games: readonly StackerGame[], seed: number, onProgress: OnProgress): Row[] {
  const reviews = games.map(({ isStrong, turns }, done) => {
    const [verdicts, ms] = timed(() => judgeTurns(addHindsight(turns)))
    onProgress(done + 1, games.length + 1)
    return { isStrong, verdicts, ms }
  })
  const group = (wanted: boolean, most?: number): Verdict<unknown>[] =>
    reviews.flatMap(({ isStrong, verdicts }) => (isStrong === wanted ? verdicts.slice(0, most) : []))
  const [strong, middling] = [group(true), group(false)]

  const rng = createRng(seedRandom(seed))
  const sample = games.flatMap(({ turns }) => turns).filter((_, at) => at % SAMPLE_EVERY === 0)
  const random = sample.flatMap(({ view }) => {
    const drops = findRoutes(view, { hold: false, softDrop: 'never' })
    return drops.length > 0 ? judgePlacement(view, drops[rng.below(drops.length)]!.placement) : []
  })
  const hintTimes = sample.map(({ view }) => timed(() => findHint(view))[1]).toSorted((a, b) => a - b)
  const hintMs = hintTimes[Math.floor(hintTimes.length * 0.95)]!
  const reviewSeconds = (0.3 * reviews.reduce((sum, { ms }) => sum + ms, 0)) / (strong.length + middling.length)
  return [
    flaggedRow('Strong players’ placements flagged', strong, 'most', TARGETS.strong),
    flaggedRow(`The same, in a round’s first ${OPENING_PIECES}`, group(true, OPENING_PIECES), 'most', TARGETS.opening),
    flaggedRow('Middling players’ placements flagged', middling, 'least', TARGETS.middling),
    {
      what: 'Mean quality: strong, middling, a random drop',
      result: [strong, middling, random].map((verdicts) => meanQuality(verdicts).toFixed(3)).join(', '),
      target: `strong ${TARGETS.qualityGap} above middling`,
      met: meanQuality(strong) - meanQuality(middling) >= TARGETS.qualityGap,
    },
    flaggedRow('Random drops flagged', random, 'least', TARGETS.random),
    {
      what: 'Processor time a hint, p95',
      result: `${hintMs.toFixed(1)} ms`,
      target: 'one frame',
      met: hintMs <= FRAME_MS,
    },
    {
      what: 'Processor time to review 300 pieces',
      result: `${reviewSeconds.toFixed(1)} s`,
      target: '5 s',
      met: reviewSeconds <= 5,
    },
  ]
}
