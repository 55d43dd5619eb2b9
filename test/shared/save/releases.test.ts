// These saves hold what the second and third releases added, and are never written again.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getStanding, gameVariantName } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { afterAFewMoves, NOW, replays } from '../../support/games'

const FIXTURES = join(import.meta.dirname, '../../fixtures')
const open = (release: number, name: string) =>
  readGame(readFileSync(join(FIXTURES, `release-${release}/saves/${name}.tilefall`), 'utf8'), NOW)

// Release, file, variant, score, turns, ending, and what playing on gives unless it is over.
const SAVES = [
  [2, '1024-assisted', '1024', 76, 25, null, '1 2 16 1'],
  [2, '1024-finished', '1024', 1552, 266, 'lost', null],
  [2, 'custom-dig-fading', 'Dig of 30 rows, no hold, fading', 410, 4, null, 'I......... J'],
  [2, 'marathon-previews-changed', 'Marathon', 916, 13, null, '..ZZ...... O'],
  [2, 'versus-computer-finished', 'Versus level 6', 0, 36, 'lost', null],
  [2, 'versus-computer-playing', 'Versus level 7', 0, 46, null, '...OO..... L'],
  [2, 'versus-friends-playing', 'Zoë versus 右', 1, 16, null, '..IIII.... J'],
  [3, '1024-continued-autoplayed', '1024', 50, 23, null, '0 1 8 1'],
  [3, '2048-imported-claimed', '2048', 216, 34, null, '4 2 64 16'],
  [3, 'fumen-imported-garbage', 'Practice', 1714, 20, null, '....L..... I'],
  [3, 'survival-garbage-waiting', 'Survival, 40 APM, messy', 14_383, 24, null, '..IIII.... Z'],
  [3, 'versus-custom-opponent', 'Versus skill 5, 1.65 PPS', 0, 39, null, 'LL........ J'],
] as const

it.each([2, 3])('has a row for every save of release %i', (release) => {
  const names = SAVES.filter((row) => row[0] === release).map(([, name]) => `${name}.tilefall`)
  expect(readdirSync(join(FIXTURES, `release-${release}/saves`)).toSorted()).toEqual(names)
})

it.each(SAVES)('opens release %i’s %s', (release, name, ...expected) => {
  const { game, historyLost } = open(release, name)
  const { score, turns, ending, over } = getStanding(game)
  expect([gameVariantName(game), score, turns, ending, over ? null : afterAFewMoves(game)]).toEqual(expected)
  expect([historyLost, replays(game)]).toEqual([false, true])
})

it('keeps how each game was played', () => {
  expect(open(2, '1024-assisted').game.help).toEqual(['undo', 'hint'])
  expect(open(2, 'marathon-previews-changed').game.previews).toEqual([{ from: 7, shown: 2 }])
  expect(open(2, 'versus-computer-playing').game.position).toMatchObject({
    rules: { firstTo: 2, players: [{ computer: null }, { computer: 7 }] },
    sides: [{ bucket: { pieces: 25 } }, { bucket: { pieces: 21 } }],
  })
})

it('keeps who played which turns', () => {
  expect(open(3, '1024-continued-autoplayed').game).toMatchObject({
    origin: 'continued',
    help: ['autoplay'],
    autoplayed: [{ from: 14, to: 20 }],
    sharedTurns: 10,
    result: { score: 28, turns: 14 },
  })
  expect(open(3, '2048-imported-claimed').game).toMatchObject({ origin: 'imported', isOwn: true, playedMs: 8800 })
  const { origin, isOwn } = open(3, 'fumen-imported-garbage').game
  expect([origin, isOwn]).toEqual(['imported', undefined])
})

it('keeps garbage, risen or waiting, and a custom opponent', () => {
  expect(open(3, 'fumen-imported-garbage').game.position).toMatchObject({
    field: ['####.#####', '######.###', '#.########', 'OOZT....JJ', '..ZZ......', '...Z......'],
  })
  expect(open(3, 'survival-garbage-waiting').game.position).toMatchObject({
    rules: { survival: { rate: 40, climbs: false, messy: true } },
    survival: { waiting: [6, 9, 2, 8].map((hole) => ({ rows: 1, hole, sentAt: 840 })), nextAt: 1200, attack: 1 },
  })
  expect(open(3, 'versus-custom-opponent').game.position).toMatchObject({
    rules: { firstTo: 2, players: [{ computer: null }, { computer: { skill: 5, piecesPerMinute: 99 } }] },
    sides: [{ bucket: { pieces: 14 } }, { bucket: { pieces: 25 } }],
  })
})
