// The player's lessons, drills and openers, as the page has them. They are loaded before the panel opens.

import { type KeptOpener, type LearnChange, type Learned, NOTHING_LEARNED } from '../../../shared/learn/learned'
import { nextSchedule } from '../../../shared/learn/schedule'
import type { Practice } from '../../../shared/learn/today/advice'
import { main } from '../../platform/bridge'
import { dateDaysAgo } from '../../play/new-games'

let current = NOTHING_LEARNED

function store(change: LearnChange, changed: Partial<Learned>): void {
  current = { ...current, ...changed }
  void main.request('changeLearn', change)
}

export async function loadLearned(): Promise<void> {
  current = await main.request('learned')
}

export function learned(): Learned {
  return current
}

/** Notes that the player has practised today, and returns the day. */
export function notePractice(): string {
  const today = dateDaysAgo(0)
  if (!current.days.includes(today)) store({ type: 'day', id: today }, { days: [...current.days, today].sort() })
  return today
}

/** Ticks off a lesson or a drill in the day's plan, and returns the day. */
export function noteDone(type: Practice['type'], id: string): string {
  const today = notePractice()
  store({ type: 'note', id: `${today}_done_${type}-${id}` }, {})
  return today
}

export function finishLesson(id: string): void {
  store({ type: 'lesson', id }, { lessons: [...new Set([...current.lessons, id])] })
  noteDone('lesson', id)
}

/** Only a day's first run moves the schedule: later ones show what was just seen, not what was remembered. */
export function recordDrill(id: string, skill: number, wasClean: boolean): void {
  const today = noteDone('drill', id)
  const last = current.drills[id]?.schedule ?? null
  const progress = { skill, schedule: last?.lastSeen === today ? last : nextSchedule(last, wasClean, today) }
  store({ type: 'drill', id, progress }, { drills: { ...current.drills, [id]: progress } })
}

/** Keeps, renames or mirrors an opener. Null deletes it, and saving it again brings back its progress too. */
export function saveOpener(id: string, opener: KeptOpener | null): void {
  const { [id]: _, ...others } = current.openers
  store({ type: 'opener', id, opener }, { openers: opener ? { ...others, [id]: opener } : others })
}
