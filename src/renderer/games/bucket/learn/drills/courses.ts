// A course is something to drill again and again: an opener, built in or pasted, or the endless perfect clears.

import { InputError } from '../../../../../shared/base/input-error'
import { seedFromText } from '../../../../../shared/engine'
import { OPENER_IDS, type OpenerId } from '../../../../../shared/games/bucket/openers'
import { say } from '../../../../../shared/i18n/say'
import type { Drill } from '../../../../../shared/learn/drills/drill'
import type { OpenerSource } from '../../../../../shared/learn/drills/load'
import { MASTERED, perfectClearSize } from '../../../../../shared/learn/drills/skill'
import type { KeptOpener } from '../../../../../shared/learn/learned'
import { learned } from '../../../../features/learn/learned'
import { createWorkerClient } from '../../../../platform/worker'
import type { DrillApi, Reply } from './worker'

export interface Course {
  /** The player's skill is stored under this. */
  readonly id: string
  readonly title: string
  readonly prompt: string
  /** A pasted fumen that has not been kept. Until it is, its skill lasts only as long as the screen. */
  readonly unkeptFumen?: string
  deal(seed: number, skill: number): Promise<{ drill: Drill; skippedPages?: number }>
}

const ask = createWorkerClient<DrillApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))

function unwrap<T>(reply: Reply<T>): T {
  if ('value' in reply) return reply.value
  throw new InputError(reply.kind, reply.values)
}

function openerCourse(id: string, name: string, prompt: string, source: OpenerSource): Course {
  return {
    id,
    title: source.isMirrored ? say('drill.mirrorOf', { name }) : name,
    prompt,
    deal: async (seed) => unwrap(await ask(async (api) => api.dealOpener(source, seed))),
  }
}

export function builtInCourse(id: OpenerId, isMirrored: boolean): Course {
  const [name, prompt] = [say(`opener.${id}`), say(`drill.${id}.ask`)]
  return openerCourse(isMirrored ? `${id}-mirrored` : id, name, prompt, { id, isMirrored })
}

export function keptCourse(id: string, { name, fumen, isMirrored }: KeptOpener): Course {
  return openerCourse(id, name, say('drill.fumen.ask'), { fumen, isMirrored })
}

/** Throws an `InputError` if no drill can be made of the text. A fumen that was kept before is that opener again. */
export async function pastedCourse(text: string): Promise<Course> {
  const fumen = unwrap(await ask(async (api) => api.check(text)))
  const id = `opener-${seedFromText(fumen)}-${fumen.length}`
  const kept = learned().openers[id]
  if (kept) return keptCourse(id, kept)
  return { ...keptCourse(id, { name: say('drill.fumen.title'), fumen, isMirrored: false }), unkeptFumen: fumen }
}

export function perfectClearsCourse(): Course {
  return {
    id: 'perfect-clears',
    title: say('drill.perfectClears.title'),
    prompt: say('drill.perfectClears.ask'),
    deal: async (seed, skill) => ({ drill: await ask((api) => api.dealPerfectClear(perfectClearSize(skill), seed)) }),
  }
}

export function storedSkill({ id }: Course): number {
  return Math.max(0, Math.min(MASTERED, Math.floor(learned().drills[id]?.skill ?? 0)))
}

/** The course that is stored under an id: a kept opener, a built-in one, or else the perfect clears. */
export function findCourse(id: string): Course {
  const kept = learned().openers[id]
  if (kept) return keptCourse(id, kept)
  const builtIn = OPENER_IDS.find((opener) => id === opener || id === `${opener}-mirrored`)
  return builtIn ? builtInCourse(builtIn, id !== builtIn) : perfectClearsCourse()
}
