import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type ActionOf, BUCKET_VARIANTS, MERGE_VARIANTS, type ModeId } from '../../../src/shared/engine'
import type { Game } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, changed, dealt, mergeGame, playedOn, replays } from '../../support/games'
import { anyBucketActions, anyBucketRules, anyMergeRules, anySeed, anySlides, seeded } from '../../support/play'

const LATER = '2030-01-01T00:00:00.000Z'

function expectSameAfterSaving<M extends ModeId>(game: Game<M>, next: readonly ActionOf<M>[]): void {
  const read = readGame(writeGame(game), LATER)
  expect(read).toEqual({ game, historyLost: false })
  expect(writeGame(read.game)).toBe(writeGame(game))
  expect(replays(read.game)).toBe(true)
  expect(playedOn(read.game as Game<M>, next)).toEqual(playedOn(game, next))
}

const undone = <M extends ModeId>(game: Game<M>, turns: number): Game<M> =>
  turns > 0 ? changed(game, (history) => history.seek(history.cursor - turns)) : game
const anyUndos = fc.constantFrom(0, 0, 0, 1, 4)

describe('saving, opening and playing on equals playing on', () => {
  it('in 1024', () => {
    fc.assert(
      fc.property(anyMergeRules, anySeed, anySlides, anyUndos, anySlides, (rules, seed, before, undos, after) =>
        expectSameAfterSaving(undone(playedOn(dealt('1024', rules, { seed }), before), undos), after),
      ),
      seeded(120),
    )
  })

  it('in the bucket, at any tick', () => {
    fc.assert(
      fc.property(
        anyBucketRules,
        anySeed,
        anyBucketActions,
        anyUndos,
        anyBucketActions,
        (rules, seed, before, undos, after) =>
          expectSameAfterSaving(undone(playedOn(dealt('bucket', rules, { seed }), before), undos), after),
      ),
      seeded(250),
    )
  })

  it.each(Object.entries(MERGE_VARIANTS))('in %s, in mid-game and once lost', (_, rules) => {
    for (const slides of [30, Infinity]) expectSameAfterSaving(mergeGame(slides, {}, rules), ['L', 'U', 'R', 'D'])
  })

  it.each(Object.entries(BUCKET_VARIANTS))('in %s, in mid-fall and far on', (_, rules) => {
    for (const shapes of [3, 130]) expectSameAfterSaving(bucketGame(shapes, {}, rules), [1, 'h', 400, 'a', 'x', 33])
  })
})

describe('the written file', () => {
  it('keeps all that is known about how the game was played', () => {
    const game = mergeGame(9, { origin: 'daily', day: '2026-03-01', firstAttempt: false })
    expectSameAfterSaving({ ...game, help: ['hint', 'undo'], playedMs: 4321, result: mergeGame(4).result }, [])
  })

  it('has one board row a line', () => {
    expect(writeGame(dealt('1024', MERGE_VARIANTS['2048-5x5']))).toContain(
      '"board": [\n      [0,4,2,4,0],\n      [0,0,0,0,0],\n      [2,0,2,0,2],\n',
    )
    expect(writeGame(bucketGame(5))).toMatch(/"field": \[\n( {6}"[.IOTJLSZ]{10}",?\n){2,} {4}\]/)
  })
})
