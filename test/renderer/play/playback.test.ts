import { expect, test } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import type { Game } from '../../../src/shared/save/game'
import { Playback } from '../../../src/renderer/play/playback'
import { FakeClock } from '../../support/fake-clock'
import { dealt, mergeGame, playedOn } from '../../support/games'

function watch(game: Game, inputMs: number) {
  const clock = new FakeClock()
  const shown: { state: unknown; isAnimated: boolean }[] = []
  const playback = new Playback(game, {
    clock,
    inputMs,
    show: (state, events) => shown.push({ state, isAnimated: !!events }),
  })
  return { playback, clock, shown }
}

const marathon = playedOn(dealt('bucket', BUCKET_VARIANTS.marathon), [60, 'l', 'x', 120, 'x'])

test('a log with its own timing takes as long as it did, and ends at the game’s position', () => {
  const { playback, clock, shown } = watch(marathon, 0)
  playback.play()
  expect([900, 200, 1800, 200].map((ms) => (clock.pass(ms), playback.turn))).toEqual([0, 1, 1, 2])
  expect([shown.at(-1)!.state, playback.isPlaying, clock.pending]).toEqual([marathon.position, false, 0])
})

test.each([
  [1, 4],
  [4, 13],
])('at %i× speed, a second shows %i slides', (speed, turns) => {
  const { playback, clock } = watch(mergeGame(30), 320)
  playback.speed = speed
  playback.play()
  clock.pass(1000)
  expect(playback.turn).toBe(turns)
})

test('a step forward finishes the turn under way, shown event, and pauses', () => {
  const { playback, clock, shown } = watch(marathon, 0)
  playback.play()
  clock.pass(500)
  expect(playback.isAtTurnStart).toBe(false)
  playback.stepForward()
  expect([playback.turn, playback.state.ticks, shown.at(-1)!.isAnimated, clock.pending]).toEqual([1, 60, true, 0])
})

test('seeking stays within the game and is shown at once, and playing from the end begins again', () => {
  const game = mergeGame(10)
  const { playback, shown } = watch(game, 320)
  playback.seek(99)
  expect([playback.turn, shown]).toEqual([10, [{ state: game.position, isAnimated: false }]])
  playback.play()
  expect([playback.turn, playback.state]).toEqual([0, game.history.start])
})
