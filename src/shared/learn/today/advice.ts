// Chooses the day's one lesson or drill.

import { mean } from '../../base/sums'
import type { ModeId } from '../../engine'
import type { GoalKind } from '../../records/goals'
import type { LessonId } from '../lesson'
import type { Habit } from '../progress'
import type { Theme } from '../themes'
import { GOAL_MODES } from './goal'

export type DrillId = 'endgame' | 'finesse' | 'perfect-clears' | 'tki' | 'mko' | 'dt-cannon' | 'perfect-clear'

export type Practice =
  | { readonly type: 'lesson'; readonly id: LessonId }
  | { readonly type: 'drill'; readonly id: DrillId }

type TargetedPractice = Practice & {
  /** The lowest and the highest level of player that it has something for. */
  readonly levels: readonly [number, number]
  /** The habit that it works on. */
  readonly theme?: Theme
  /** Left out, it serves every goal in its game. */
  readonly goals?: readonly GoalKind[]
}

const ATTACK: readonly GoalKind[] = ['lines', 'versus']

/** In the order to take them, for a player whose games show no habit. */
export const AUDIENCES: Readonly<Partial<Record<ModeId, readonly TargetedPractice[]>>> = {
  '1024': [
    { type: 'lesson', id: 'sliding', levels: [0, 0] },
    { type: 'lesson', id: 'corner', levels: [0, 2], theme: 'corner' },
    { type: 'lesson', id: 'three-ways', levels: [0, 2], theme: 'three-ways' },
    { type: 'lesson', id: 'home-row', levels: [0, 3], theme: 'home-row' },
    { type: 'lesson', id: 'order', levels: [0, 3], theme: 'order' },
    { type: 'lesson', id: 'chains', levels: [0, 4], theme: 'chains' },
    { type: 'lesson', id: 'recovery', levels: [1, 4], theme: 'recovery' },
    { type: 'lesson', id: 'crowded', levels: [1, 4], theme: 'crowded' },
    { type: 'lesson', id: 'snake', levels: [2, 4], theme: 'snake' },
    { type: 'lesson', id: 'displaced', levels: [3, 4], theme: 'recovery' },
    { type: 'lesson', id: 'last-merges', levels: [3, 4], theme: 'last-merges' },
    { type: 'drill', id: 'endgame', levels: [3, 4] },
  ],
  bucket: [
    { type: 'lesson', id: 'moving', levels: [0, 0] },
    { type: 'lesson', id: 'flat', levels: [0, 3], theme: 'flat' },
    { type: 'lesson', id: 'hold', levels: [0, 3], theme: 'hold' },
    { type: 'lesson', id: 'well', levels: [0, 3], theme: 'well' },
    { type: 'lesson', id: 'holes', levels: [0, 4], theme: 'holes' },
    { type: 'lesson', id: 'finesse', levels: [1, 4], theme: 'finesse' },
    { type: 'drill', id: 'finesse', levels: [2, 4], theme: 'finesse', goals: ['sprint', 'versus'] },
    { type: 'lesson', id: 'tucks', levels: [1, 4] },
    { type: 'lesson', id: 't-spins', levels: [2, 4], theme: 't-spins', goals: ATTACK },
    { type: 'drill', id: 'tki', levels: [3, 4], theme: 't-spins', goals: ['versus'] },
    { type: 'lesson', id: 'back-to-back', levels: [2, 4], goals: ATTACK },
    { type: 'lesson', id: 'combos', levels: [2, 4], goals: ATTACK },
    { type: 'lesson', id: 'perfect-clear', levels: [3, 4] },
    { type: 'drill', id: 'perfect-clears', levels: [3, 4] },
    { type: 'drill', id: 'perfect-clear', levels: [4, 4] },
    { type: 'drill', id: 'mko', levels: [4, 4], goals: ['versus'] },
    { type: 'drill', id: 'dt-cannon', levels: [4, 4], goals: ['versus'] },
  ],
}

/** A lesson or a drill stays away for this many plans after it was advised, whether or not it was taken. */
const REST = { lesson: 3, drill: 2 }
/** A habit is let go once it has been advised on this often in the last plans, and has not faded by this share. */
const PATIENCE = { times: 3, plans: 14, fading: 0.15 }
const BEGINNER = 1
/** More than this many levels above a lesson's lowest, it is advised only for a habit. */
const OUTGROWN_AFTER = 2
/** A habit with a smaller share of what the mistakes cost is not worth a day. */
export const MIN_SHARE = 0.1

/** The key under which a lesson or a drill is stored. */
export function practiceKey({ type, id }: Practice): string {
  return `${type}-${id}`
}

export function listPractice(kind: GoalKind): TargetedPractice[] {
  return AUDIENCES[GOAL_MODES[kind]]!.filter(({ goals }) => goals?.includes(kind) ?? true)
}

interface PlayerProfile {
  readonly goal: GoalKind
  readonly level: number
  /** The costliest first. Empty if there are too few games to tell. */
  readonly habits: readonly Habit[]
  /** The keys of the lessons and drills that they have done. */
  readonly taken: readonly string[]
  /** What the earlier plans advised, newest first. */
  readonly advised: readonly { readonly day: string; readonly key: string }[]
}

function isStuck({ theme, rates }: Habit, { goal, advised }: PlayerProfile): boolean {
  const keys = listPractice(goal).flatMap((practice) => (practice.theme === theme ? practiceKey(practice) : []))
  const tries = advised.slice(0, PATIENCE.plans).filter(({ key }) => keys.includes(key))
  if (tries.length < PATIENCE.times) return false
  const meanRate = (isSince: boolean): number =>
    mean(rates.filter(({ day }) => day >= tries.at(-1)!.day === isSince).map(({ rate }) => rate))
  // With no games on either side there is no sign that it helped, and the comparison is false.
  return !(meanRate(true) <= meanRate(false) * (1 - PATIENCE.fading))
}

export function chooseAdvice(player: PlayerProfile): TargetedPractice {
  const { goal, level, habits, taken, advised } = player
  const plansSince = (practice: Practice): number => {
    const at = advised.findIndex(({ key }) => key === practiceKey(practice))
    return at < 0 ? advised.length + PATIENCE.plans : at
  }
  const stuck = habits.filter((habit) => isStuck(habit, player)).map(({ theme }) => theme)
  const costly = habits.filter(({ share }) => share >= MIN_SHARE).map(({ theme }) => theme)
  const suitable = listPractice(goal)
    .filter(({ levels: [lowest, highest] }) => lowest <= level && level <= highest)
    .toSorted((a, b) => plansSince(b) - plansSince(a))
  const useful = suitable.filter(({ theme }) => !theme || !stuck.includes(theme))
  const rested = useful.filter((one) => plansSince(one) >= REST[one.type])
  // A beginner who never holds or builds a well makes no mistakes with them, and has still to learn them.
  const hasRecord = level > BEGINNER && habits.length > 0
  const isKnown = ({ theme, levels: [lowest] }: TargetedPractice): boolean =>
    level > lowest + OUTGROWN_AFTER ||
    (hasRecord && theme !== undefined && theme !== 'finesse' && !costly.includes(theme))
  const forHabits = costly.flatMap((theme) => rested.filter((one) => one.theme === theme))
  const untaken = rested.filter((one) => !taken.includes(practiceKey(one)) && !isKnown(one))
  return forHabits[0] ?? untaken[0] ?? rested.find(({ type }) => type === 'drill') ?? useful[0] ?? suitable[0]!
}
