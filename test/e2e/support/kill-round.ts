// One round of kill -9: play, kill at a chosen moment, and learn from the next launch which moves are missing.

import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { type Dice, type MergeAction, mergeMode, type ModeId, type BucketInput } from '../../../src/shared/engine'
import { type Game, standingOf } from '../../../src/shared/game'
import { playedOn, replays } from '../../support/games'
import { tidyMove } from '../../support/play'
import { currentGame } from './live'
import { endedBy, pidOf } from './processes'
import type { Tilefall } from './tilefall'

const SLIDE_KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' }
const KEYS: Record<string, string> = { ...SLIDE_KEYS, l: 'ArrowLeft', r: 'ArrowRight', c: 'x', a: 'z', x: 'Space' }
const LONGEST_PAUSE_MS = 50

export interface Killed {
  /** The game before these inputs. */
  readonly from: Game
  /** `ageMs` is how long before the kill the page had taken it: 0 if it was still on its way. */
  readonly inputs: readonly { readonly letter: string; readonly ageMs: number }[]
}

export interface Loss {
  /** Slides or landed shapes. */
  readonly turns: number
  readonly oldestMs: number
}

/** The key presses in a log, without the waits and repeats, which depend on the clock. */
const pressesOf = ({ mode, history }: Game): string => history.log.replace(mode === '1024' ? / /g : /[^a-z]/g, '')

/** The next turn's inputs, or none when the game is near an end that would stop it taking keys. */
function nextTurn({ position }: Game, dice: Dice): string {
  if ('field' in position) {
    const hasRoom = position.piece && position.field.length < 10 && position.lines < 20
    return hasRoom
      ? tidyMove(position)
          .toLowerCase()
          .replace(/(.)\1{5,}/, '$1$1$1$1$1')
      : ''
  }
  const slides = (['L', 'R', 'U', 'D'] as const).filter((slide) => mergeMode.step(position, slide).state !== position)
  return slides[dice.below(slides.length)] ?? ''
}

async function gameToPlay(app: Tilefall, mode: ModeId, dice: Dice): Promise<Game> {
  await app.menu(`mode:${mode}`)
  await expect.poll(() => app.title()).toContain(mode === '1024' ? '1024' : 'Marathon')
  const resumed = await currentGame(app, mode)
  const isSpent = nextTurn(resumed, dice) === '' || standingOf(resumed).turns > 60
  if (isSpent) {
    await app.menu('newGame')
    await expect.poll(async () => (await currentGame(app, mode)).id).not.toBe(resumed.id)
  }
  const game = await currentGame(app, mode)
  await expect.poll(() => app.stored(mode)?.id).toBe(game.id)
  if (mode === 'bucket') await app.menu('resume')
  await expect(app.card).toBeHidden()
  return game
}

export async function playUntilKilled(app: Tilefall, mode: ModeId, playMs: number, dice: Dice): Promise<Killed> {
  const pid = await pidOf(app)
  const from = await gameToPlay(app, mode, dice)
  const sent: { letter: string; takenAt: number }[] = []
  let killedAt: number | undefined
  const play = async (): Promise<void> => {
    for (let game = from, turn; (turn = nextTurn(game, dice));) {
      for (const letter of turn) {
        if (killedAt !== undefined) return
        const input = { letter, takenAt: Infinity }
        sent.push(input)
        await app.keys(KEYS[letter]!)
        input.takenAt = performance.now()
        await sleep(dice.below(LONGEST_PAUSE_MS))
      }
      game = playedOn(game, Array.from(turn) as (MergeAction | BucketInput)[])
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
  return { from, inputs: sent.map(({ letter, takenAt }) => ({ letter, ageMs: Math.max(0, killedAt! - takenAt) })) }
}

/** Fails unless the app came back with the same game, whole, and with nothing but its last inputs missing. */
export async function lossAfter({ from, inputs }: Killed, app: Tilefall): Promise<Loss> {
  const resumed = await currentGame(app, from.mode)
  expect(resumed.id, 'the game that is resumed').toBe(from.id)
  expect(replays(resumed), 'its history leads to its position').toBe(true)
  expect(await app.notices.textContent()).toBe('')

  const kept = pressesOf(resumed)
  const before = pressesOf(from)
  const all = before + inputs.map(({ letter }) => letter).join('')
  expect(kept).toBe(all.slice(0, Math.max(kept.length, before.length)))
  const lost = inputs
    .slice(kept.length - before.length)
    .filter(({ letter, ageMs }) => ageMs > 0 && /[LRUDx]/.test(letter))
  return { turns: lost.length, oldestMs: lost[0]?.ageMs ?? 0 }
}
