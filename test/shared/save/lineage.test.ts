import { expect, it } from 'vitest'
import type { Game } from '../../../src/shared/save/game'
import { containsGame } from '../../../src/shared/save/lineage'
import { mergeGame, playedOn } from '../../support/games'

const [early, late] = [mergeGame(10), mergeGame(30)]

it.each<[string, Game, Game, boolean]>([
  ['an earlier point of it', late, early, true],
  ['a later point of it', early, late, false],
  ['a branch', late, playedOn(early, ['U', 'U', 'L', 'L', 'U']), false],
  ['a copy whose position was edited', late, { ...late, position: early.position }, false],
  ['a copy that had help that it has not had', { ...late, help: ['undo'] }, { ...early, help: ['hint'] }, false],
  ['a copy that had less help', { ...late, help: ['undo', 'hint'] }, { ...early, help: ['hint'] }, true],
])('whether a game contains %s', (_, game, other, expected) => {
  expect(containsGame(game, other)).toBe(expected)
})
