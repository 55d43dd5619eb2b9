// Measures the bucket's hint and review on simulated people.

import {
  type BucketReport,
  buildReport,
  currentView,
  findHint,
  type HabitKind,
  type JudgedTurn,
  judgeTurns,
  listBucketTurns,
} from '../../src/shared/ai/bucket'
import { BUCKET_VARIANTS, bucketMode, type BucketVariant, type History, placementKey } from '../../src/shared/engine'
import { type Match, playAsPerson, type Played, type Traits } from './bucket-people'
import { average, type OnProgress, percent, type Row } from './report'

export const BEGINNER: Traits = { thinkMs: 2200, pressMs: 350, blur: 14 }
const REGULAR: Traits = { thinkMs: 450, pressMs: 180, blur: 7 }
export const EXPERT: Traits = { thinkMs: 130, pressMs: 90, blur: 0 }
const GAMES = 5
const FRAME_MS = 1000 / 60

export function judgeAll(history: History<'bucket'>, previews = 5): JudgedTurn[] {
  return judgeTurns(listBucketTurns(history, [{ from: 0, shown: previews }]))
}

function reviewPlayed({ history }: Played): BucketReport {
  return buildReport(judgeAll(history), bucketMode.standing(history.state).ending)!
}

function play(
  traits: Traits,
  variant: BucketVariant,
  seed: number,
  changes: Partial<Match> & { level?: number } = {},
): Played[] {
  const rules = { ...BUCKET_VARIANTS[variant], startLevel: changes.level ?? 1 }
  return Array.from({ length: GAMES }, (_, game) =>
    playAsPerson(traits, { rules, seed: seed + game, pieces: 400, ...changes }),
  )
}

function oneAnswer(seed: number): Row[] {
  const agreed: boolean[] = []
  const holds: boolean[] = []
  const blamed: boolean[] = []
  for (const [variant, previews] of [
    ['marathon', 5],
    ['sprint', 1],
    ['dig', 0],
  ] as const) {
    for (const { history, hints } of play({ ...BEGINNER, blur: 25, hints: 0.3 }, variant, seed, {
      pieces: 80,
      previews,
    })) {
      const turns = judgeAll(history, previews)
      for (const { turn, arrived } of hints) if (arrived) blamed.push(turns[turn]!.mistake !== null)
      for (const { turn, mistake } of turns) {
        if (!mistake) continue
        history.seek(turn)
        agreed.push(placementKey(findHint(currentView(history, previews))!.placement) === placementKey(mistake.better))
        holds.push(mistake.better.hold)
      }
    }
  }
  const count = (flags: boolean[]): string => `${flags.filter(Boolean).length} of ${flags.length}`
  return [
    {
      what: 'Better move is the hint, with 5, 1 and no previews',
      result: `${count(agreed)} mistakes; ${count(holds)} by hold`,
      target: 'all',
      met: agreed.length > 0 && agreed.every(Boolean),
    },
    {
      what: 'Followed hints that the review flags',
      result: count(blamed),
      target: 'none',
      met: !blamed.includes(true),
    },
  ]
}

function measureHintsCarriedOut(seed: number): Row[] {
  const times: number[] = []
  const settings = [
    ['marathon', 1],
    ['marathon', 10],
    ['marathon', 18],
    ['classic', 10],
  ] as const
  const rows = Object.entries({ beginner: BEGINNER, regular: REGULAR, expert: EXPERT }).map(([name, traits]) => {
    const shares = settings.map(([variant, level]) => {
      const hints = play({ ...traits, hints: 1 }, variant, seed, { level, pieces: 60 }).flatMap((game) => game.hints)
      times.push(...hints.map(({ ms }) => ms))
      return average(hints.map(({ arrived }) => Number(arrived)))
    })
    return {
      what: `Hints carried out at ${traits.pressMs} ms a key (${name}): levels 1, 10, 18, Classic 10`,
      result: shares.map((share) => percent(share)).join(', '),
      target: '97% each',
      met: Math.min(...shares) >= 0.97,
    }
  })
  const p95 = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]!
  const target = `one frame, ${FRAME_MS.toFixed(1)} ms`
  return [...rows, { what: 'Processor time a hint, p95', result: `${p95.toFixed(1)} ms`, target, met: p95 <= FRAME_MS }]
}

function meanScore(games: readonly Played[]): number {
  return average(games.map(reviewPlayed).flatMap((report) => (report.aim === 'speed' ? [] : report.score!)))
}

function skills(seed: number): Row[] {
  return (['dig', 'ultra'] as const).map((variant) => {
    const players = [
      { ...REGULAR, blur: 25 },
      { ...REGULAR, blur: 0 },
      { ...REGULAR, hints: 1 },
    ]
    const scores = players.map((traits) => meanScore(play(traits, variant, seed, { pieces: 150 })))
    // Careful singles pay no more than careless ones, so for points only the last step must be a rise.
    const rises = scores[2]! > Math.max(scores[0]!, scores[1]!) && (variant !== 'dig' || scores[1]! > scores[0]!)
    return {
      what: `${variant} score: careless, careful for any line, following hints`,
      result: scores.map((score) => percent(score, 0)).join(', '),
      target: variant === 'dig' ? 'rises' : 'the last is highest',
      met: rises,
    }
  })
}

const FLAWS: readonly [BucketVariant, HabitKind, Traits][] = [
  ['sprint', 'look-ahead', { ...EXPERT, thinkMs: 900 }],
  ['sprint', 'hard-drop', { ...EXPERT, neverDrops: true }],
  ['sprint', 'finesse', { ...EXPERT, fidgets: true }],
  ['sprint', 'quick-keys', { ...EXPERT, pressMs: 400 }],
  ['sprint', 'no-holes', { ...EXPERT, blur: 60 }],
  ['ultra', 'build-tetrises', { ...REGULAR, blur: 0 }],
]

function habits(seed: number): Row[] {
  const named = FLAWS.map(
    ([variant, habit, traits]) =>
      play(traits, variant, seed).filter((game) => reviewPlayed(game).habit?.kind === habit).length,
  )
  return [
    {
      what: `The habit names the one planted flaw, of ${GAMES} games each`,
      result: FLAWS.map(([, habit], at) => `${habit} ${named[at]}`).join(', '),
      target: '4 each',
      met: Math.min(...named) >= 0.8 * GAMES,
    },
  ]
}

export function bucketReviewTable(seed: number, onProgress: OnProgress): Row[] {
  const parts = [oneAnswer, measureHintsCarriedOut, skills, habits]
  return parts.flatMap((part, done) => {
    const rows = part(seed)
    onProgress(done + 1, parts.length)
    return rows
  })
}
