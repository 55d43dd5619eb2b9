import { describe, expect, it } from 'vitest'
import { suggestOpponent } from '../../../../src/shared/ai/versus/even-level'
import { getSkill } from '../../../../src/shared/ai/versus/levels'
import { type Opponent, type Side, versusMode } from '../../../../src/shared/engine'
import { variantName } from '../../../../src/shared/games/variant-key'
import { computerMatch, VERSUS_GAME } from '../../../../src/shared/games/versus'
import { readGame } from '../../../../src/shared/save/read-game'
import { writeGame } from '../../../../src/shared/save/write-game'
import { dealt, NOW } from '../../../support/games'

/** Rounds of two minutes, in each of which the left player had this pace and attack. */
function suggest(played: Opponent, winners: Side[], piecesPerSecond: number, attackPerMinute: number) {
  const rounds = winners.map((winner) => ({
    winner,
    ticks: 7200,
    pieces: [120 * piecesPerSecond, 0] as const,
    attack: [2 * attackPerMinute, 0] as const,
  }))
  return suggestOpponent({ ...versusMode.start(computerMatch(played, 2), 1), stage: 'decided', rounds }, played)
}

describe('the suggested opponent', () => {
  it('is the level that plays as the player did', () => {
    expect(suggest(1, [0, 0], 1.15, 22)).toBe(4)
    expect(suggest(7, [1, 1], 0.7, 6)).toBe(2)
  })

  it('is a custom one for a player between two levels', () => {
    const opponent = suggest(3, [0, 0], 1.7, 55)
    expect(opponent).toMatchObject({ skill: 6 })
    expect(getSkill(opponent).attackPerMinute).toSatisfy((attack) => attack > 50 && attack < 65)
  })

  it('is stronger after a clear win than after a narrow one', () => {
    const pace = (winners: Side[]) =>
      getSkill(suggest({ skill: 6, piecesPerMinute: 99 }, winners, 1.7, 61)).piecesPerSecond
    expect(pace([0, 0])).toBeGreaterThan(pace([0, 1, 0]))
  })

  it('is not fooled by pieces that are dropped anyhow', () => {
    expect(suggest(5, [1, 1], 4, 0)).toBe(1)
  })

  it('is never weaker after a win, nor stronger after a loss', () => {
    expect(suggest(3, [0, 0], 0.5, 2)).toBe(3)
    expect(suggest(3, [1, 1], 2, 70)).toBe(3)
    const hasty = { skill: 2, piecesPerMinute: 150 } as const
    expect(suggest(hasty, [0, 0], 0.4, 6)).toBe(hasty)
  })
})

describe('a custom opponent', () => {
  const rules = computerMatch({ skill: 5, piecesPerMinute: 99 }, 1)

  it('is saved as format 2, and is kept for the next match', () => {
    const text = writeGame(dealt('versus', rules))
    expect(JSON.parse(text).format).toBe(2)
    expect(VERSUS_GAME.nextRules(readGame(text, NOW).game.position.rules)).toEqual(rules)
    expect(() => readGame(text.replace(/(piecesPerMinute": ?)99/, '$1 900'), NOW)).toThrow(/30 to 180/)
  })

  it('has a tally of its own', () => {
    const key = VERSUS_GAME.variantKey(rules)
    expect([key, variantName(key)]).toEqual(['versus.custom skill=5 pace=165', 'Versus skill 5, 1.65 PPS'])
  })
})
