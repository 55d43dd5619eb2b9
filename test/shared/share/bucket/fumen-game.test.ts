import { encoder, Field } from 'tetris-fumen'
import { describe, expect, test } from 'vitest'
import { replayTurns } from '../../../../src/shared/ai/moves'
import { BUCKET_VARIANTS, fieldToRows, History, pieceCells } from '../../../../src/shared/engine'
import { BUCKET_GAME } from '../../../../src/shared/games/bucket'
import { listFumenUses } from '../../../../src/shared/share/bucket/fumen-uses'
import { bucketGame, changed, dealt, tidyActions } from '../../../support/games'
import { gameFumen, readImport } from '../../../support/replays'

const drawn = (...rows: string[]) => ({ field: Field.create(rows.join('')) })
const plays = (type: string, x: number, y: number) => ({ operation: { type, rotation: 'spawn', x, y } })
const read = (...pages) => readImport(encoder.encode(pages))

/** What the player had in hand at each turn, and where the piece went. */
const listTurns = ({ position, history }) =>
  Array.from(replayTurns(BUCKET_GAME, new History('bucket', position, history)), ({ before, move }) => ({
    field: before.field,
    hand: [before.piece.shape, before.held, move.hold],
    cells: pieceCells(move.piece),
  }))

describe('a game that Tilefall copied as a fumen', () => {
  test('comes back move for move, with the garbage that rose', () => {
    const game = bucketGame(40, {}, BUCKET_VARIANTS.dig)
    const imported = readImport(gameFumen(game))
    expect(imported.history.log).toContain('#')
    expect(listTurns(imported)).toEqual(listTurns(game))
  })

  test('keeps its holds, also past its first quiz comment', () => {
    const game = changed(dealt('bucket', BUCKET_VARIANTS.practice), (history) => {
      while (history.cursor < 210) {
        const { piece, held, queue } = history.state
        if (history.cursor % 3 === 1 && piece.shape !== (held ?? queue[0])) history.play('h')
        for (const action of tidyActions(history.state)) history.play(action)
      }
    })
    expect(listTurns(readImport(gameFumen(game)))).toEqual(listTurns(game))
  })

  test('is lost if it topped out', () => {
    const game = changed(dealt('bucket', BUCKET_VARIANTS.practice), (history) => {
      while (history.state.piece) history.play('x')
    })
    expect(readImport(gameFumen(game)).position).toMatchObject({ piece: null, field: game.position.field })
  })
})

describe('pages', () => {
  test('may turn grey, show a piece on its way, or only raise garbage', () => {
    const { position, history, stoppedAtPage } = read(
      plays('I', 1, 0),
      { ...drawn('XXXX______'), ...plays('O', 8, 9), flags: { lock: false } },
      drawn('XXXX______', 'XXXXX_XXXX'),
      plays('O', 8, 1),
    )
    expect(fieldToRows(position.field)).toEqual(['........OO', 'IIII....OO', '#####.####'])
    expect([history.cursor, stoppedAtPage]).toEqual([2, undefined])
  })

  test('may draw each piece instead of playing it', () => {
    const { position } = read(drawn('IIII______'), drawn('IIIIIIII__'), drawn('________OO', 'IIIIIIIIOO'))
    expect(position).toMatchObject({ field: ['........OO'], lines: 1, pieces: 3 })
  })

  test.each([
    ['a block that vanishes', { ...drawn('III_______'), ...plays('T', 8, 0) }],
    ['a piece in mid-air', plays('T', 8, 5)],
    ['a piece inside the stack', plays('T', 1, 0)],
    ['blocks that are no piece', drawn('T_T_T_T___', 'IIIIIIII__')],
  ])('end the game at %s', (_, page) => {
    expect(read(plays('I', 1, 0), plays('I', 5, 0), page)).toMatchObject({ history: { cursor: 2 }, stoppedAtPage: 3 })
  })

  test('count as previews only the pieces that they name', () => {
    const { previews } = read({ ...plays('I', 1, 0), comment: '#Q=[](I)IOT' }, plays('I', 5, 0))
    expect(previews).toEqual([
      { from: 0, shown: 3 },
      { from: 1, shown: 2 },
    ])
  })
})

const STACK = drawn('XXXXXX____')
const SOLUTIONS = [drawn('XXXXXXIIII', 'XXXXXXIIII'), drawn('XXXXXXOOOO', 'XXXXXXOOOO')]

test.each([
  ['a grey field', [STACK], 'position'],
  ['a field with a quiz', [{ ...drawn('IIII______'), comment: '#Q=[](T)O' }], 'position'],
  ['one picture in colour', [drawn('IIIIIIII__')], 'position drill'],
  ['pictures of an opener', [drawn('IIIIIIII__'), drawn('OO________', 'OOIIII____')], 'drill position'],
  ['a list of solutions', SOLUTIONS, 'position drill'],
  ['a puzzle with its solution', [{ ...STACK, ...plays('O', 0, 1) }, plays('I', 7, 0)], 'position drill game'],
  ['pieces played from an empty field', [plays('I', 1, 0), plays('I', 5, 0)], 'game position drill'],
])('the uses of %s are in order of likelihood', (_, pages, uses) => {
  expect(listFumenUses(encoder.encode(pages)).map((use) => use.as)).toEqual(uses.split(' '))
})

test('a long game is not offered as a drill', () => {
  expect(listFumenUses(gameFumen(bucketGame(30))).map((use) => use.as)).toEqual(['game', 'position'])
})
