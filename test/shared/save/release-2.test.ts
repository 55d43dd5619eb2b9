// These saves hold what the second release added to format 1, and are never written again.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getStanding, gameVariantName } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { afterAFewMoves, NOW, replays } from '../../support/games'

const FOLDER = join(import.meta.dirname, '../../fixtures/release-2/saves')
const open = (name: string) => readGame(readFileSync(join(FOLDER, `${name}.tilefall`), 'utf8'), NOW)

// File, variant, score, turns, ending, and what playing on gives unless it is over.
const SAVES = [
  ['1024-assisted', '1024', 76, 25, null, '1 2 16 1'],
  ['1024-finished', '1024', 1552, 266, 'lost', null],
  ['custom-dig-fading', 'Dig of 30 rows, no hold, fading', 410, 4, null, 'I......... J'],
  ['marathon-previews-changed', 'Marathon', 916, 13, null, '..ZZ...... O'],
  ['versus-computer-finished', 'Versus level 6', 0, 36, 'lost', null],
  ['versus-computer-playing', 'Versus level 7', 0, 46, null, '...OO..... L'],
  ['versus-friends-playing', 'Zoë versus 右', 1, 16, null, '..IIII.... J'],
] as const

it('has a row for every save', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(SAVES.map(([name]) => `${name}.tilefall`))
})

it.each(SAVES)('opens %s', (name, ...expected) => {
  const { game, historyLost } = open(name)
  const { score, turns, ending, over } = getStanding(game)
  expect([gameVariantName(game), score, turns, ending, over ? null : afterAFewMoves(game)]).toEqual(expected)
  expect([historyLost, replays(game)]).toEqual([false, true])
})

it('keeps how each game was played', () => {
  expect(open('1024-assisted').game.help).toEqual(['undo', 'hint'])
  expect(open('marathon-previews-changed').game.previews).toEqual([{ from: 7, shown: 2 }])
  expect(open('versus-computer-playing').game.position).toMatchObject({
    rules: { firstTo: 2, players: [{ computer: null }, { computer: 7 }] },
    sides: [{ bucket: { pieces: 25 } }, { bucket: { pieces: 21 } }],
  })
})
