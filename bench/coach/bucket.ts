// Plays the bucket coach and its baseline on the real engine, as autoplay does: each plan exactly as it is given.

import { planAutoplay, type AutoplayPlan, type BucketView, bucketView } from '../../src/shared/ai/bucket'
import {
  BUCKET_VARIANTS,
  bucketMode,
  type BucketRules,
  type BucketState,
  TICKS_PER_SECOND,
} from '../../src/shared/engine'
import { adviseAsDellacherie } from './dellacherie'

export type BucketPlayer = (view: BucketView) => AutoplayPlan | null
type OnProgress = (done: number, total: number) => void

export interface BucketRun {
  readonly variant: 'marathon' | 'classic'
  readonly games: number
  /** The games use this seed and those that follow it. */
  readonly seed: number
  readonly onProgress?: OnProgress
}

export interface BucketResult {
  readonly games: number
  /** Marathons finished, or Classic games that lasted all their pieces. */
  readonly wins: number
  readonly msPerMove: number
  readonly meanScore: number
  readonly baselineMeanScore: number
}

export interface BucketRow {
  readonly what: string
  readonly result: string
  readonly target: string
  readonly met: boolean
}

const MARATHON_GAMES = 200
const CLASSIC_GAMES = 10
const CLASSIC_PIECES = 20_000
const FRAME_MS = 1000 / TICKS_PER_SECOND

const RULES: Record<BucketRun['variant'], BucketRules> = {
  marathon: BUCKET_VARIANTS.marathon,
  classic: { ...BUCKET_VARIANTS.classic, levelsUp: false },
}

/** Until the game is won or lost, or has had `pieces` pieces. */
export function playBucket(start: BucketState, player: BucketPlayer, pieces: number): BucketState {
  let state = start
  while (state.piece && state.wonAt === null && state.pieces < pieces) {
    for (const action of player(bucketView(state))!.actions) state = bucketMode.step(state, action).state
  }
  return state
}

function playAll({ variant, games, seed, onProgress }: BucketRun, player: BucketPlayer): BucketState[] {
  return Array.from({ length: games }, (_, game) => {
    const end = playBucket(bucketMode.start(RULES[variant], seed + game), player, CLASSIC_PIECES)
    onProgress?.(game + 1, games)
    return end
  })
}

/** The coach's games, and how many milliseconds each move took. */
function playCoach(run: BucketRun): { ends: BucketState[]; wins: number; times: number[] } {
  const times: number[] = []
  const ends = playAll(run, (view) => {
    const began = performance.now()
    const advice = planAutoplay(view)
    times.push(performance.now() - began)
    return advice
  })
  const wins = ends.filter((end) => (end.rules.goal ? end.wonAt : end.piece) !== null).length
  return { ends, wins, times }
}

const average = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length
const meanScore = (ends: readonly BucketState[]): number => average(ends.map(({ score }) => score))
const percentile95 = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)]!
const whole = (value: number): string => Math.round(value).toLocaleString('en')

export function playBucketGames(run: BucketRun): BucketResult {
  const { games, onProgress } = run
  const coach = playCoach({ ...run, onProgress: (done) => onProgress?.(done, 2 * games) })
  const baseline = playAll({ ...run, onProgress: (done) => onProgress?.(games + done, 2 * games) }, adviseAsDellacherie)
  return {
    games,
    wins: coach.wins,
    msPerMove: average(coach.times),
    meanScore: meanScore(coach.ends),
    baselineMeanScore: meanScore(baseline),
  }
}

export function bucketTable({ seed, onProgress }: Pick<BucketRun, 'seed' | 'onProgress'>): BucketRow[] {
  let done = 0
  const common = { seed, onProgress: () => onProgress?.(++done, 2 * MARATHON_GAMES + CLASSIC_GAMES) }
  const marathonRun: BucketRun = { ...common, variant: 'marathon', games: MARATHON_GAMES }
  const marathon = playCoach(marathonRun)
  const baseline = playAll(marathonRun, adviseAsDellacherie)
  const classic = playCoach({ ...common, variant: 'classic', games: CLASSIC_GAMES })

  const [score, baselineScore] = [meanScore(marathon.ends), meanScore(baseline)]
  const baselineWins = baseline.filter(({ wonAt }) => wonAt !== null).length
  const [marathonMs, classicMs] = [percentile95(marathon.times), percentile95(classic.times)]
  return [
    {
      what: `Marathon, ${MARATHON_GAMES} games`,
      result: `${marathon.wins} finished (baseline ${baselineWins})`,
      target: 'all finished',
      met: marathon.wins === MARATHON_GAMES,
    },
    {
      what: 'Marathon, mean score',
      result: `${whole(score)}, ${(score / baselineScore).toFixed(2)} × the baseline's ${whole(baselineScore)}`,
      target: 'twice the baseline',
      met: score >= 2 * baselineScore,
    },
    {
      what: `Classic at level 1, ${CLASSIC_GAMES} games of ${whole(CLASSIC_PIECES)} pieces`,
      result: `${CLASSIC_GAMES - classic.wins} top-outs`,
      target: 'no top-out',
      met: classic.wins === CLASSIC_GAMES,
    },
    {
      what: 'Time a move of autoplay, p95',
      result: `${marathonMs.toFixed(1)} ms in Marathon, ${classicMs.toFixed(1)} ms in Classic`,
      target: `one frame, ${FRAME_MS.toFixed(1)} ms`,
      met: Math.max(marathonMs, classicMs) <= FRAME_MS,
    },
  ]
}
