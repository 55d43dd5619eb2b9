// The day's plan. What it asks for follows from earlier days alone, so playing only ever ticks its steps off.

import { sum } from '../../base/sums'
import type { ModeId, RankedBy } from '../../engine'
import { SOLO_MODE_IDS } from '../../games/games'
import { isEndgameKey } from '../../games/merge'
import { findBests, scoreOrTime } from '../../records/bests'
import type { Goal, GoalKind } from '../../records/goals'
import { rankValue, type Summary } from '../../records/summary'
import { addDays, toDay } from '../days'
import { countTried, isDue, listDueOpeners, listOpeners, PUZZLES_A_DAY, puzzlesWaiting } from '../due'
import type { Learned } from '../learned'
import { findHabits, findTrend, type Habit, listFinishedGames } from '../progress'
import { type GamePuzzle, listPuzzles, type StoredPuzzles } from '../study'
import type { Theme } from '../themes'
import { chooseAdvice, listPractice, MIN_SHARE, type Practice, practiceKey } from './advice'
import { type DailyMark, estimateDailyMinutes, findDailyResult, findMark, measureLead } from './daily'
import { estimateLevel, findGoalKind, findNextGoal, findReached, GOAL_MODES, guessGoalKind, isReached } from './goal'

export type PlanStep = { readonly mode: ModeId; readonly isDone: boolean } & (
  | { readonly type: 'puzzles'; readonly count: number; readonly left: number }
  | { readonly type: 'openers'; readonly count: number; readonly left: readonly string[] }
  /** `habit` is set if it was chosen because the player's games show that habit. */
  | (Practice & { readonly habit: Theme | null })
  | { readonly type: 'daily'; readonly result: DailyMark | null }
)

export type Gain =
  | { readonly type: 'reached'; readonly goal: Goal }
  | { readonly type: 'best'; readonly variant: string; readonly figure: number; readonly rankedBy: RankedBy }
  | { readonly type: 'mark'; readonly rankedBy: DailyMark['rankedBy']; readonly by: number }
  | { readonly type: 'habit'; readonly theme: Theme }

export interface Plan {
  readonly day: string
  readonly goal: Goal
  /** There is neither a named goal nor an earlier game, so the plan is for the game on the stage. */
  readonly followsStage: boolean
  readonly steps: readonly PlanStep[]
  /** For the steps that are left. */
  readonly minutes: number
  /** The mark to beat in each mode's daily game. */
  readonly marks: Readonly<Partial<Record<ModeId, DailyMark>>>
  /** Days in a row with any practice. Today may still be to come. */
  readonly streak: number
  /** Whether each of the last seven days had any, ending with today. */
  readonly week: readonly boolean[]
  readonly gains: readonly Gain[]
}

export interface PlanInput {
  readonly day: string
  /** The mode on the stage. */
  readonly mode: ModeId
  readonly namedGoal: Goal | null
  /** Newest first. */
  readonly games: readonly Summary[]
  readonly learned: Learned
  readonly puzzles: StoredPuzzles
  /** Sorted. Each is `<day>_<goal kind>_<key>` for advice that was given, or `<day>_done_<key>`. */
  readonly notes: readonly string[]
}

const MINUTES = { plan: 10, puzzle: 0.5, opener: 1, practice: 2 }
const OPENERS_A_DAY = 3
/** There is always time for so many. The game that the goal is not in gets no more, and only ones that are due. */
const FEW_PUZZLES = 3
/** Only bests are looked for in older games, so that a long history costs little. */
const LATEST_GAMES = 500

/** A game that has ended still counts after the player undoes its last move. */
function hasEnded({ ending, result, assisted }: Summary): boolean {
  return Boolean(ending ?? result.ending ?? assisted?.ending)
}

function planPuzzles(
  mode: ModeId,
  most: number,
  takesNew: boolean,
  day: string,
  all: readonly GamePuzzle[],
): PlanStep[] {
  const puzzles = all.filter((puzzle) => puzzle.mode === mode && (puzzle.schedule || !puzzle.isSimulated))
  const waiting = puzzlesWaiting(day, puzzles).filter(({ schedule, playedAt }) =>
    schedule ? isDue(schedule, day) : takesNew && toDay(playedAt) < day,
  )
  const tried = countTried(day, puzzles)
  const count = Math.min(most, tried + waiting.length)
  const left = Math.max(0, count - tried)
  return count > 0 ? [{ type: 'puzzles', mode, count, left, isDone: left === 0 }] : []
}

function planOpeners(day: string, learned: Learned, advice: Practice): (PlanStep & { type: 'openers' })[] {
  const isNotAdvised = (id: string): boolean => advice.type !== 'drill' || id !== advice.id
  const played = listOpeners(learned).filter((id) => learned.drills[id]?.schedule?.lastSeen === day)
  const done = played.filter(isNotAdvised).slice(0, OPENERS_A_DAY).length
  const left = listDueOpeners(learned, day)
    .filter(isNotAdvised)
    .slice(0, OPENERS_A_DAY - done)
  const count = done + left.length
  return count > 0 ? [{ type: 'openers', mode: 'bucket', count, left, isDone: left.length === 0 }] : []
}

function planAdvice(
  input: PlanInput,
  today: readonly Summary[],
  goal: GoalKind,
  level: number,
  habits: readonly Habit[],
): PlanStep & Practice {
  const { day, learned } = input
  const notes = input.notes
    .map((note) => note.split('_'))
    .map(([on = '', about, key = '']) => ({ day: on, about, key }))
  const doneToday = notes.filter((note) => note.about === 'done' && note.day === day).map(({ key }) => key)
  // An endgame is a stored game, and needs no note.
  if (today.some((game) => isEndgameKey(game.variant) && hasEnded(game))) doneToday.push('drill-endgame')
  const taken = [
    ...learned.lessons.map((id) => `lesson-${id}`),
    ...Object.keys(learned.drills).map((id) => `drill-${id}`),
  ]
  const advised = notes.filter(({ about }) => about === goal)
  // If two computers advised differently on one day, both come to follow the first note.
  const given = advised.find((note) => note.day === day)?.key
  const {
    levels: _,
    goals: __,
    theme,
    ...practice
  } = listPractice(goal).find((one) => practiceKey(one) === given) ??
  chooseAdvice({
    goal,
    level,
    habits,
    taken: taken.filter((key) => !doneToday.includes(key)),
    advised: advised.filter((note) => note.day < day).reverse(),
  })
  const habit = habits.find((one) => one.theme === theme && one.share >= MIN_SHARE)?.theme ?? null
  return { ...practice, habit, mode: GOAL_MODES[goal], isDone: doneToday.includes(practiceKey(practice)) }
}

/** The first attempt that was played to an end. */
function planDaily(
  mode: ModeId,
  day: string,
  games: readonly Summary[],
  mark: DailyMark,
): PlanStep & { type: 'daily' } {
  const finished = games.findLast((game) => game.mode === mode && game.day === day && hasEnded(game))
  return {
    type: 'daily',
    mode,
    result: finished ? findDailyResult(finished, mark) : null,
    isDone: finished !== undefined,
  }
}

function findNewBests(today: readonly Summary[], earlier: readonly Summary[]): Gain[] {
  const variants = new Map(today.map(({ variant, rankedBy }) => [variant, rankedBy]))
  const [before, now] = [findBests(earlier.filter(({ variant }) => variants.has(variant))), findBests(today)]
  return [...variants].flatMap(([variant, rankedBy]): Gain[] => {
    const [old, best] = [before[variant], now[variant]]
    if (!old || !best || rankValue(best, rankedBy) <= rankValue(old, rankedBy)) return []
    return [{ type: 'best', variant, rankedBy, figure: scoreOrTime(best, rankedBy)! }]
  })
}

function findNewTarget(goal: Goal, games: readonly Summary[], earlier: readonly Summary[]): Gain[] {
  const target = findReached(goal.kind, games)
  const reached = target === undefined ? undefined : { kind: goal.kind, target }
  return reached && !isReached(reached, earlier) ? [{ type: 'reached', goal: reached }] : []
}

/** Returns the plan, and what must be stored for later ones: the day's advice, and days that only a game shows. */
export function planDay(input: PlanInput): { plan: Plan; note: string | null; newDays: string[] } {
  const { day, games, learned, namedGoal } = input
  const firstEarlier = games.findIndex(({ playedAt }) => toDay(playedAt) < day)
  const [today, earlier] = firstEarlier < 0 ? [games, []] : [games.slice(0, firstEarlier), games.slice(firstEarlier)]
  // Playing on at yesterday's game must not take it out of the guess.
  const begun = [...today.filter(({ startedAt }) => toDay(startedAt) < day), ...earlier]
  const guessed = guessGoalKind(begun)
  const kind = namedGoal?.kind ?? guessed ?? findGoalKind({ mode: input.mode, variant: '' })
  const goal = namedGoal && !isReached(namedGoal, earlier) ? namedGoal : findNextGoal(kind, earlier)
  const mode = GOAL_MODES[kind]

  const studies = input.puzzles.studies.filter((study) => study.mode === mode && !study.isSimulated)
  const findOwnHabits = (played: readonly Summary[], lastDay: string): Habit[] =>
    findHabits(
      studies.filter(({ playedAt }) => toDay(playedAt) <= lastDay),
      kind === 'sprint' ? listFinishedGames(played.slice(0, LATEST_GAMES)) : [],
    )
  const advice = planAdvice(input, today, kind, estimateLevel(mode, begun), findOwnHabits(earlier, addDays(day, -1)))
  const marks = Object.fromEntries(SOLO_MODE_IDS.map((each) => [each, findMark(each, earlier)]))
  const mark = marks[mode]!
  const daily = planDaily(mode, day, today, mark)
  const puzzles = listPuzzles(input.puzzles)
  const openers = planOpeners(day, learned, advice)
  const dailyMinutes = estimateDailyMinutes(mode, earlier)
  // Puzzles fill the time that the rest leaves.
  const spare = MINUTES.plan - MINUTES.practice - dailyMinutes - (openers[0]?.count ?? 0) * MINUTES.opener
  const room = Math.max(FEW_PUZZLES, Math.min(PUZZLES_A_DAY, Math.floor(spare / MINUTES.puzzle)))
  const steps = [
    ...SOLO_MODE_IDS.flatMap((each) =>
      planPuzzles(each, each === mode ? room : FEW_PUZZLES, each === mode, day, puzzles),
    ),
    ...openers,
    advice,
    daily,
  ]
  const countMinutes = (step: PlanStep): number => {
    if (step.type === 'puzzles') return step.left * MINUTES.puzzle
    if (step.type === 'openers') return step.left.length * MINUTES.opener
    return step.type === 'daily' ? dailyMinutes : MINUTES.practice
  }

  const played = games.slice(0, LATEST_GAMES).filter(({ turns, origin }) => turns > 0 && origin !== 'imported')
  const days = new Set([...learned.days, ...played.flatMap((game) => [toDay(game.startedAt), toDay(game.playedAt)])])
  const week = [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(day, -ago))
  let streak = Number(days.has(day))
  for (let ago = 1; days.has(addDays(day, -ago)); ago++) streak++

  const lead = measureLead(daily.result, mark)
  const fading = findOwnHabits(games, day).find(
    ({ rates }) => rates[0]!.day === day && findTrend(rates.map(({ rate }) => rate)) === 'falling',
  )
  const gains: Gain[] = [
    ...findNewTarget(goal, games, earlier),
    ...findNewBests(today, earlier),
    ...(lead > 0 ? [{ type: 'mark', rankedBy: mark.rankedBy, by: lead } as const] : []),
    ...(fading ? [{ type: 'habit', theme: fading.theme } as const] : []),
  ]
  const minutes = Math.ceil(sum(steps.filter(({ isDone }) => !isDone).map(countMinutes)))
  const followsStage = !namedGoal && !guessed
  const note = `${day}_${kind}_${practiceKey(advice)}`
  return {
    plan: { day, goal, followsStage, steps, minutes, marks, streak, week: week.map((one) => days.has(one)), gains },
    // Someone who has only looked has not been advised.
    note: days.size === 0 || input.notes.includes(note) ? null : note,
    newDays: week.filter((one) => days.has(one) && !learned.days.includes(one)),
  }
}
