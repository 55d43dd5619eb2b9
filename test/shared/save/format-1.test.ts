// These saves were written by the first release and are never written again: every later one must open them, replay
// their histories and play on from them just the same.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getStanding, gameVariantName } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { afterAFewMoves, NOW, replays } from '../../support/games'

const FOLDER = join(import.meta.dirname, '../../fixtures/format-1/saves')
const open = (name: string) => readGame(readFileSync(join(FOLDER, `${name}.tilefall`), 'utf8'), NOW)

// File, variant, origin, score, turns, ending, and what playing on gives unless it is over.
const SAVES = [
  ['1024-playing', '1024', 'new', 110, 40, null, '2 2 1 4'],
  ['1024-finished', '1024', 'new', 194, 64, 'lost', null],
  ['2048-playing', '2048', 'new', 276, 40, null, '2 4 2 4'],
  ['2048-finished', '2048', 'new', 920, 112, 'lost', null],
  ['2048-5x5-playing', '2048 5×5', 'new', 336, 40, null, '8 4 8 16 16'],
  ['2048-5x5-finished', '2048 5×5', 'new', 3912, 264, 'lost', null],
  ['custom-board-playing', '3×3 to 16, 25% 4s', 'new', 8, 4, null, '4 8 8'],
  ['custom-board-finished', '3×3 to 16, 25% 4s', 'new', 80, 19, 'won', null],
  ['marathon-playing', 'Marathon', 'new', 548, 8, null, '....L..... S'],
  ['marathon-finished', 'Marathon', 'new', 173088, 400, 'won', null],
  ['classic-playing', 'Classic', 'new', 500, 8, null, '...OO..... I'],
  ['classic-finished', 'Classic', 'new', 2468, 41, 'lost', null],
  ['sprint-playing', 'Sprint', 'new', 2666, 32, null, '...SS..... J'],
  ['sprint-finished', 'Sprint', 'new', 8596, 105, 'won', null],
  ['ultra-playing', 'Ultra', 'new', 386, 8, null, '....L..... T'],
  ['ultra-finished', 'Ultra', 'new', 10284, 128, 'won', null],
  ['dig-playing', 'Dig', 'new', 1088, 8, null, '..J....... S'],
  ['dig-finished', 'Dig', 'new', 13458, 155, 'won', null],
  ['practice-playing', 'Practice', 'new', 538, 8, null, '...OO..... S'],
  ['practice-finished', 'Practice', 'new', 2386, 40, 'lost', null],
  ['custom-bucket-playing', 'Sprint of 5 lines, 2 previews, no hold', 'new', 536, 8, null, '...OO..... Z'],
  ['custom-bucket-finished', 'Sprint of 5 lines, 2 previews, no hold', 'new', 1224, 16, 'won', null],
  ['marathon-level-5', 'Marathon from level 5', 'new', 186, 5, null, '..J....... L'],
  ['practice-with-gravity', 'Practice with gravity', 'new', 186, 5, null, '....L..... J'],
  ['origin-daily', '1024', 'daily', 62, 25, null, '1 1 16 2'],
  ['origin-code', 'Marathon', 'code', 218, 6, null, '..IIII.... O'],
  ['origin-edited', '1024', 'edited', 6, 3, null, '0 2 4 2'],
  ['origin-continued', '1024', 'continued', 82, 30, null, '0 1 2 1'],
  ['undone', '1024', 'new', 86, 24, null, '1 2 16 8'],
  ['typed-board', '1024', 'edited', 0, 0, null, '0 1 4 2'],
  ['typed-field', 'Marathon', 'edited', 0, 0, null, '....L..... T'],
] as const

it('has a row for every save', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(SAVES.map(([name]) => `${name}.tilefall`).toSorted())
})

it.each(SAVES)('opens %s', (name, ...expected) => {
  const { game, historyLost } = open(name)
  const { score, turns, ending, over } = getStanding(game)
  expect([gameVariantName(game), game.origin, score, turns, ending, over ? null : afterAFewMoves(game)]).toEqual(
    expected,
  )
  expect([historyLost, replays(game)]).toEqual([false, true])
  expect(game.history.log === '').toBe(name.startsWith('typed'))
})

it('keeps how each game was played', () => {
  expect(open('origin-daily').game).toMatchObject({ day: '2026-03-02', firstAttempt: true, playedMs: 10_500 })
  expect(open('origin-code').game.firstAttempt).toBe(false)
  expect(open('undone').game).toMatchObject({ help: ['undo', 'hint'], result: { score: 98, turns: 30 } })
  expect(open('sprint-finished').game.result).toMatchObject({ splits: [2833, 4933, 7667, 10_033], winMs: 10_033 })
  expect(open('sprint-playing').game).toMatchObject({
    id: '002bc2c7-1029-486d-b1c4-d43efd874a0e',
    seed: 112,
    startedAt: '2026-03-01T22:00:00.000Z',
    playedAt: '2026-03-01T22:00:04.400Z',
    position: { held: 'T', piece: { shape: 'Z', x: 4, y: 18, fall: 9_000_000, swapped: true } },
  })
})
