// One round of kill -9: play, kill at a chosen moment, and learn from the next launch what is missing.

import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import type { Rng } from '../../../src/shared/engine'
import { endedBy, mainPid } from './processes'
import type { Tilefall } from './tilefall'

const LONGEST_PAUSE_MS = 50

export interface Press {
  readonly key: string
  /** It finishes something that must be kept: a slide, a landed piece, a try at a puzzle. */
  readonly endsTurn: boolean
}

export interface Round {
  readonly presses: Iterable<Press> | AsyncIterable<Press>
  /** Returns how many of the sent presses were stored. Fails if anything else is wrong. */
  keptIn(app: Tilefall, sent: readonly Press[]): Promise<number>
}

export type Activity = (app: Tilefall, rng: Rng) => Promise<Round>

export interface Loss {
  readonly turnsPlayed: number
  readonly turns: number
  readonly oldestMs: number
}

/** Returns a function that measures, in the next launch, what was lost. */
export async function playUntilKilled(app: Tilefall, activity: Activity, playMs: number, rng: Rng) {
  const pid = await mainPid(app)
  const round = await activity(app, rng)
  const sent: (Press & { takenAt: number })[] = []
  let killedAt: number | undefined
  const play = async (): Promise<void> => {
    for await (const press of round.presses) {
      if (killedAt !== undefined) return
      const input = { ...press, takenAt: Infinity }
      sent.push(input)
      await app.keys(press.key)
      input.takenAt = performance.now()
      await sleep(rng.below(LONGEST_PAUSE_MS))
    }
  }
  const playing = play().catch((error: unknown) => {
    if (killedAt === undefined) throw error
  })
  await sleep(playMs)
  await endedBy(app, () => {
    killedAt = performance.now()
    process.kill(pid, 'SIGKILL')
  })
  await playing

  const turnsIn = (presses: typeof sent) => presses.filter(({ endsTurn, takenAt }) => endsTurn && takenAt < killedAt!)
  return async (next: Tilefall): Promise<Loss> => {
    const lost = turnsIn(sent.slice(await round.keptIn(next, sent)))
    expect(await next.notices.textContent()).toBe('')
    return {
      turnsPlayed: turnsIn(sent).length,
      turns: lost.length,
      oldestMs: lost[0] ? killedAt! - lost[0].takenAt : 0,
    }
  }
}
