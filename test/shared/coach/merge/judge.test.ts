import { describe, expect, it } from 'vitest'
import {
  coachPlayer,
  cornerPlayer,
  loadNetwork,
  type Player,
  randomPlayer,
  turnsOf,
} from '../../../../bench/coach/merge-players'
import { playOut } from '../../../../bench/coach/merge-playouts'
import { adviseSlide, judgeSlide } from '../../../../src/shared/coach/merge'
import { reasonAgainst } from '../../../../src/shared/coach/merge/reasons'
import { accuracyOf, type Verdict } from '../../../../src/shared/coach/verdict'
import { type Board, diceFrom, type Direction, MERGE_VARIANTS, seedRandom } from '../../../../src/shared/engine'

const { rules } = MERGE_VARIANTS['1024']
const network = loadNetwork(rules)
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8]

const boardOf = (text: string): Board => text.split('/').map((row) => row.split(' ').map(Number))

function review(player: Player, seed: number): Verdict<Direction>[] {
  return turnsOf(rules, seed, player).map(({ view, played }) => judgeSlide(view, played, network))
}

describe('a verdict', () => {
  const avoidable = { rules, board: boardOf('4 8 16 32/8 4 64 8/16 8 2 16/8 1 1 4') }

  it('has nothing to say of a direction that cannot be played', () => {
    expect(judgeSlide(avoidable, 'up', network)).toMatchObject({ quality: null, mistake: null })
  })

  it('flags nothing on a safe board', () => {
    const view = { rules, board: boardOf('0 0 0 0/0 1 0 0/0 0 2 0/4 0 0 0') }
    for (const played of ['left', 'right', 'up', 'down'] as const)
      expect(judgeSlide(view, played, network).mistake).toBeNull()
  })

  it.each([
    ['with', network],
    ['without', null],
  ])('flags a move that ends the game, %s a network', (_, known) => {
    const { mistake, quality } = judgeSlide(avoidable, 'left', known)
    expect(mistake).toMatchObject({ better: 'right', reason: 'ends the game, whichever tile comes' })
    expect(quality).toBeLessThan(0.2)
  })

  it('shows health where there is no chance', () => {
    const outlookOf = (text: string): number => judgeSlide({ rules, board: boardOf(text) }, 'down', null).outlook
    const tidy = outlookOf('256 64 16 4/8 4 2 0/0 0 0 0/0 0 0 0')
    expect(tidy).toBeLessThanOrEqual(1)
    expect(outlookOf('4 64 16 4/8 256 2 0/0 0 0 0/0 0 0 0')).toBeLessThan(tidy)
    expect(outlookOf('256 64 16 4/8 4 2 1/4 2 1 0/2 1 0 0')).toBeLessThan(tidy)
  })
})

describe('a review', () => {
  it('puts a random, a corner-hugging and the coach’s own player in that order', () => {
    const accuracy = (player: Player): number => accuracyOf(SEEDS.flatMap((seed) => review(player, seed)))!
    expect(accuracy(randomPlayer(diceFrom(seedRandom(1))))).toBeLessThan(accuracy(cornerPlayer))
    expect(accuracy(cornerPlayer)).toBeLessThan(accuracy(coachPlayer(network)))
  })

  it('finds a few blunders in a typical lost game, and names the hint as the better move', () => {
    let gamesWithBlunders = 0
    for (const seed of SEEDS) {
      const turns = turnsOf(rules, seed, cornerPlayer)
      const flagged = turns.filter(({ view, played }) => judgeSlide(view, played, network).mistake)
      if (flagged.length > 0) gamesWithBlunders++
      expect(flagged.length).toBeLessThan(turns.length / 5)
      for (const { view, played } of flagged) {
        expect(judgeSlide(view, played, network).mistake!.better).toBe(adviseSlide(view, network).ranking[0]!.direction)
      }
    }
    // Not all: a game can be lost to a rare tile after a slip that is under the floor.
    expect(gamesWithBlunders).toBeGreaterThanOrEqual(0.75 * SEEDS.length)
  })

  it('is borne out by playouts', () => {
    const dice = diceFrom(seedRandom(1))
    let gain = 0
    let pairs = 0
    for (const { view, played } of SEEDS.flatMap((seed) => turnsOf(rules, seed, cornerPlayer))) {
      const { mistake } = judgeSlide(view, played, network)
      if (!mistake) continue
      gain += Number(playOut(view, network, dice, mistake.better)) - Number(playOut(view, network, dice, played))
      pairs++
    }
    expect(gain / pairs).toBeGreaterThan(0.1)
  })
})

describe('a reason', () => {
  it.each<[string, string, Direction, Direction]>([
    ['misses the merge that makes 1024', '512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0', 'down', 'left'],
    ['ends the game, whichever tile comes', '4 8 16 32/8 4 64 8/16 8 2 16/8 1 1 4', 'left', 'right'],
    ['lets the next tile end the game (10% likely)', '4 8 16 32/8 4 64 8/16 8 2 1/8 1 1 4', 'left', 'right'],
    ['pulls your 256 out of its corner', '256 4 0 0/0 2 0 0/0 0 0 0/0 0 0 0', 'right', 'left'],
    ['pulls your 256 away from the edge', '2 256 0 0/0 4 0 0/0 0 0 0/0 0 0 0', 'down', 'left'],
    ['leaves two 32s unmerged', '0 0 0 0/0 32 32 0/0 0 0 0/0 0 0 0', 'up', 'left'],
    ['misses bringing two 32s together', '0 2 0 0/0 32 0 0/0 0 0 32/0 0 0 0', 'up', 'left'],
    ['leaves 1 free cell instead of 2', '1 1 4 2/4 8 2 4/2 4 8 0/4 2 4 0', 'down', 'left'],
  ])('%s', (words, text, played, better) => {
    const view = { rules, board: boardOf(text) }
    expect(reasonAgainst(view, played, better)).toBe(words)
    expect(reasonAgainst(view, better, played)).not.toBe(words)
  })
})
