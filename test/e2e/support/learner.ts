// A simulated learner, who asks for each hint and follows it with the default keys.

import { expect } from '@playwright/test'
import type { Tilefall } from './tilefall'

/** Enough to cross the bucket in any direction. Taps end where a held key would, and need no waiting. */
const TAPS_FOR_A_HELD_KEY = 24

const toTaps = (stroke: string): string[] =>
  stroke.startsWith('hold ') ? Array<string>(TAPS_FOR_A_HELD_KEY).fill(stroke.slice('hold '.length)) : [stroke]

/** Plays the exercise on screen to its end. */
export async function followHints(app: Tilefall): Promise<void> {
  const exercise = app.page.locator('.exercise')
  const keys = exercise.locator('.keys')
  while ((await exercise.getAttribute('data-word')) !== 'met') {
    await exercise.getByRole('button', { name: 'Hint' }).click()
    await expect(keys).toHaveText(/Slide|Space/)
    const slide = /Slide (.)(\w+)/.exec((await keys.textContent())!)
    const strokes = slide ? [slide[1]!.toUpperCase() + slide[2]!] : await keys.locator('kbd').allTextContents()
    await app.burst(strokes.flatMap(toTaps))
    // The hint goes when the turn ends.
    await expect(keys).toBeEmpty()
  }
}
