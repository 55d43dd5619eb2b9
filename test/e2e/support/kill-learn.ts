// What Learn may be storing when the app is killed.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { LearnChange } from '../../../src/shared/learn/learned'
import { puzzle, study, tried } from '../../shared/learn/studies'
import type { Activity, Press } from './kill-round'
import type { PageWindow } from './live'
import type { Tilefall } from './tilefall'

const PUZZLES_A_GAME = 8

async function loadPuzzles({ page }: Tilefall) {
  return page.evaluate(() => (window as PageWindow).tilefall.request('puzzles'))
}

/** Answers the same puzzle many times over, with Left. Being the newest, these are set first. */
export const puzzles: Activity = async (app) => {
  await app.menu('mode:1024')
  await expect.poll(() => app.stored('1024')).toBeDefined()
  const before = (await loadPuzzles(app)).tried
  const firstTurn = Math.max(0, ...before.map((one) => one.puzzle.turn)) + 1
  const fresh = study({
    game: app.stored('1024')!.id,
    turns: app.stored('1024')!.result.turns,
    playedAt: new Date().toISOString(),
    puzzles: Array.from({ length: PUZZLES_A_GAME }, (_, at) => puzzle({ turn: firstTurn + at })),
  })
  const change = { type: 'study', study: fresh } as const
  await app.page.evaluate((change) => (window as PageWindow).tilefall.request('changeLearn', change), change)
  await app.menu('puzzles')
  await app.panel.locator('.next-up button').click()
  const exercise = app.page.locator('.exercise')
  await exercise.and(app.page.locator('[data-word=find]')).waitFor()
  async function* presses(): AsyncGenerator<Press> {
    for (let left = PUZZLES_A_GAME; left > 0; left--) {
      await exercise.and(app.page.locator('[data-word=find]')).waitFor()
      yield { key: 'ArrowLeft', endsTurn: true }
      await exercise.locator('.primary:focus').waitFor()
      yield { key: 'Enter', endsTurn: false }
    }
  }
  return {
    presses: presses(),
    async keptIn(next) {
      const all = (await loadPuzzles(next)).tried
      const kept = all.map((one) => one.puzzle).filter(({ turn }) => turn >= firstTurn)
      expect(all.length - kept.length, 'earlier answers are all there').toBe(before.length)
      expect(kept.toSorted((a, b) => a.turn - b.turn)).toEqual(fresh.puzzles.slice(0, kept.length))
      // Each try is a slide and an Enter.
      return 2 * kept.length
    },
  }
}

/** Each key stores a lesson, a drill's skill or an opener, while a file of the second release is being taken in. */
export const learnRecords: Activity = async (app) => {
  const prefix = crypto.randomUUID().slice(0, 8)
  const card = { ...tried().schedule, due: '2999-01-01' }
  const puzzles = Array.from({ length: PUZZLES_A_GAME }, (_, turn) => ({ ...puzzle({ turn }), card }))
  const studies = [1, 2, 3].map((number) => study({ game: `${prefix}-${number}`, isSimulated: true, puzzles }))
  writeFileSync(join(app.profile, 'puzzles.json'), JSON.stringify({ studies }, null, 2))

  const changes = Array.from({ length: 300 }, (_, at): Extract<LearnChange, { id: string }> => {
    const id = `${prefix}-${at}`
    if (at % 3 === 0) return { type: 'lesson', id }
    if (at % 3 === 1) return { type: 'drill', id, progress: { skill: 1, schedule: card } }
    return { type: 'opener', id, opener: { name: id, fumen: 'v115@vhAAgH', isMirrored: false } }
  })
  await app.page.evaluate((changes) => {
    const { tilefall } = window as PageWindow
    addEventListener('keydown', () => void tilefall.request('changeLearn', changes.shift()!), true)
    addEventListener('keydown', () => void tilefall.request('puzzles'), { capture: true, once: true })
  }, changes)
  return {
    presses: changes.map(() => ({ key: 'F9', endsTurn: true })),
    async keptIn(next) {
      const moved = (await loadPuzzles(next)).tried.filter(({ game }) => game.startsWith(prefix))
      expect(moved, 'the old file’s puzzles are all there').toHaveLength(studies.length * PUZZLES_A_GAME)
      const learned = await next.page.evaluate(() => (window as PageWindow).tilefall.request('learned'))
      const ids = new Set([...learned.lessons, ...Object.keys({ ...learned.drills, ...learned.openers })])
      return changes.findIndex(({ id }) => !ids.has(id))
    },
  }
}
