// What a player may be in the middle of when the app is killed.

import { expect } from '@playwright/test'
import { bucketMode, type BucketState, type Rng, mergeMode, type ModeId } from '../../../src/shared/engine'
import { type Game, getStanding } from '../../../src/shared/save/game'
import { replays } from '../../support/games'
import { tidyMove } from '../../support/play'
import { learnRecords, puzzles } from './kill-learn'
import type { Activity, Press, Round } from './kill-round'
import { currentGame } from './live'
import type { Tilefall } from './tilefall'

const SLIDE_KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' }
const KEYS: Record<string, string> = { ...SLIDE_KEYS, l: 'ArrowLeft', r: 'ArrowRight', c: 'x', a: 'z', x: 'Space' }
const LONGEST_GAME = 60

/** The player's key presses in a log. Waits and repeats depend on the clock, so they are left out. */
function loggedKeys({ mode, history }: Game): string[] {
  return (history.log.match(mode === '1024' ? /[LRUD]/g : /[lrdcafxh]/g) ?? []).map((letter) => KEYS[letter]!)
}

/** Stops before the game can end, because a finished game ignores keys. */
function* bucketPresses(state: BucketState): Generator<Press> {
  while (state.piece && state.field.length < 10 && state.lines < 20) {
    const taps = tidyMove(state)
      .toLowerCase()
      .replace(/(.)\1{5,}/, '$1$1$1$1$1')
    for (const letter of taps) {
      yield { key: KEYS[letter]!, endsTurn: letter === 'x' }
      state = bucketMode.step(state, letter as never).state
    }
  }
}

function* pressesFrom({ position }: Game, rng: Rng): Generator<Press> {
  if ('sides' in position) return yield* bucketPresses(position.sides[0].bucket)
  if ('field' in position) return yield* bucketPresses(position)
  for (let state = position; ;) {
    const slides = (['L', 'R', 'U', 'D'] as const).filter((slide) => mergeMode.step(state, slide).state !== state)
    const slide = slides[rng.below(slides.length)]
    if (!slide) return
    yield { key: KEYS[slide]!, endsTurn: true }
    state = mergeMode.step(state, slide).state
  }
}

/** The same game must come back, whole, with nothing but its last inputs missing. */
function createRound(from: Game, rng: Rng): Round {
  return {
    presses: pressesFrom(from, rng),
    async keptIn(app, sent) {
      const resumed = await currentGame(app, from.mode)
      expect(resumed.id, 'the game that is resumed').toBe(from.id)
      expect(replays(resumed), 'its history leads to its position').toBe(true)
      const [kept, before] = [loggedKeys(resumed), loggedKeys(from)]
      const all = [...before, ...sent.map(({ key }) => key)]
      expect(kept).toEqual(all.slice(0, Math.max(kept.length, before.length)))
      return kept.length - before.length
    },
  }
}

async function storedGameToPlay(app: Tilefall, mode: ModeId, rng: Rng): Promise<Game> {
  const resumed = await currentGame(app, mode)
  if (pressesFrom(resumed, rng).next().done || getStanding(resumed).turns > LONGEST_GAME) {
    await app.menu('newGame')
    await expect.poll(async () => (await currentGame(app, mode)).id).not.toBe(resumed.id)
  }
  const game = await currentGame(app, mode)
  await expect.poll(() => app.stored(mode)?.id).toBe(game.id)
  return game
}

function solo(mode: ModeId, title: string): Activity {
  return async (app, rng) => {
    await app.menu(`mode:${mode}`)
    await expect.poll(() => app.title()).toContain(title)
    const game = await storedGameToPlay(app, mode, rng)
    if (mode === 'bucket') await app.menu('resume')
    await expect(app.card).toBeHidden()
    return createRound(game, rng)
  }
}

const versus: Activity = async (app, rng) => {
  if (!(await app.page.locator('#stage .plate').count())) {
    await app.menu('mode:versus')
    await app.panel.getByRole('button', { name: 'Start', exact: true }).click()
    await expect(app.page.locator('#stage .plate')).toHaveCount(2)
  }
  const game = await storedGameToPlay(app, 'versus', rng)
  if (await app.card.getByRole('button', { name: 'Resume' }).count()) await app.menu('resume')
  await expect(app.page.locator('#stage .overlay')).toBeHidden()
  await expect(app.page.locator('#stage .banner')).toBeHidden()
  return createRound(game, rng)
}

export const ACTIVITIES = {
  '1024': solo('1024', '1024'),
  bucket: solo('bucket', 'Marathon'),
  versus,
  puzzles,
  'learn records': learnRecords,
}
