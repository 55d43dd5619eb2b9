// Which format a file claims. Older releases set a file aside as damaged if it claims one that they know and holds
// something that they do not.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import { fitsFormat1 } from '../../../src/shared/save/format-1'
import type { Game } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { FORMAT } from '../../../src/shared/save/file-content'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, dealt, mergeGame, NOW, playedOn } from '../../support/games'
import { matchRules } from '../../support/matches'

const FIXTURES = join(import.meta.dirname, '../../fixtures')
const formatIn = (game: Game) => JSON.parse(writeGame(game)).format

const released = ['format-1/saves', 'release-2/saves'].flatMap((folder) =>
  readdirSync(join(FIXTURES, folder)).map((name) => `${folder}/${name}`),
)

// If this fails, a new key is probably written even where it has its default. Leave it out there.
it.each(released)('%s is still format 1 after playing on', (path) => {
  const { game } = readGame(readFileSync(join(FIXTURES, path), 'utf8'), NOW)
  expect(formatIn(playedOn(game, game.mode === '1024' ? ['L', 'U'] : [40, 'c', 'x', 3]))).toBe(1)
})

it('writes a game that format 1 cannot hold with a higher number, and reads that', () => {
  const game = mergeGame(5)
  const text = writeGame({ ...game, position: { ...game.position, rules: { ...game.position.rules, walls: 2 } } })
  expect([JSON.parse(text).format, FORMAT]).toEqual([2, 2])
  expect(readGame(text, NOW).game).toEqual(game)
})

describe('format 1', () => {
  const GAMES = {
    merge: mergeGame(5),
    marathon: bucketGame(3),
    dig: bucketGame(3, {}, BUCKET_VARIANTS.dig),
    versus: dealt('versus', matchRules()),
  }

  function fitsWith(game: keyof typeof GAMES, path: string, value: unknown) {
    const content = JSON.parse(writeGame(GAMES[game]))
    const keys = path.split('.')
    keys.slice(0, -1).reduce((part, key) => part[key], content)[keys.at(-1)!] = value
    return fitsFormat1(content)
  }

  it.each([
    ['merge', 'mode', 'threes'],
    ['merge', 'origin', 'imported'],
    ['merge', 'help', ['coach']],
    ['merge', 'rules.revision', 2],
    ['merge', 'rules.size', 9],
    ['merge', 'position.board.0.0', 3],
    ['merge', 'position.script', [1, 2]],
    ['merge', 'history.start.script', [1, 2]],
    ['merge', 'history.log', 'L3 R '],
    ['marathon', 'rules.goal', { of: 'waves', count: 3 }],
    ['marathon', 'rules.deal', 'given'],
    ['marathon', 'rules.risesEvery', 60],
    ['marathon', 'position.garbage', [3]],
    ['marathon', 'position.queue', 'I'.repeat(10_001)],
    ['marathon', 'position.field.0', '##########'],
    ['marathon', 'history.log', 'xg '],
    ['marathon', 'result.ending', 'drawn'],
    ['dig', 'rules.goal.count', 1001],
    ['versus', 'rules.players.1.computer', 9],
    ['versus', 'rules.players.1.pace', 2],
    ['versus', 'position.left.bucket.garbage', [3]],
  ] as const)('does not hold a %s game with another %s', (game, path, value) => {
    expect(fitsWith(game, path, value)).toBe(false)
  })

  it.each([
    ['merge', 'note', 'From a friend'],
    ['marathon', 'rules.goal', null],
    ['dig', 'position.garbage', [3]],
    ['versus', 'rules.players.1.computer', 8],
  ] as const)('holds a %s game with another %s', (game, path, value) => {
    expect(fitsWith(game, path, value)).toBe(true)
  })
})
