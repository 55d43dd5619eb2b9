import { expect, it } from 'vitest'
import { type Ending, versusMode, type VersusRules } from '../../../src/shared/engine'
import { variantName } from '../../../src/shared/games/variant-key'
import { computerMatch, VERSUS_GAME } from '../../../src/shared/games/versus'
import { say } from '../../../src/shared/i18n/say'
import { summarize } from '../../../src/shared/records/summary'
import { countMatchWins, findFriendNames, recordsKey } from '../../../src/shared/records/tally'
import { beginGame, type Origin } from '../../../src/shared/save/game'
import { NOW } from '../../support/games'
import { matchRules, PERSON } from '../../support/matches'

const between = (left: string, right: string) =>
  matchRules({
    players: [
      { ...PERSON, name: left },
      { ...PERSON, name: right },
    ],
  })

function played(rules: VersusRules, ending: Ending | null, origin: Origin = 'new') {
  const summary = summarize(
    beginGame('versus', versusMode.start(rules, 1), { id: 'a-match-1', origin, startedAt: NOW }),
  )
  return { ...summary, result: { ...summary.result, ending } }
}

it('counts finished matches by level, of any length, and none that was taken up from a replay', () => {
  const games = [
    played(computerMatch(3, 1), 'won'),
    played(computerMatch(3, 5), 'won'),
    played(computerMatch(3, 2), 'lost'),
    played(computerMatch(3, 2), null),
    played(computerMatch(3, 2), 'won', 'continued'),
    played(computerMatch(4, 2), 'lost'),
  ]
  expect(countMatchWins(games, computerMatch(3, 2))).toEqual([2, 1])
})

it('follows a pair of names to either side', () => {
  const games = [
    played(between('Ann', 'Bob'), 'won'),
    played(between('bob', 'ann'), 'lost'),
    played(between('Bob', 'Ann'), 'won'),
    played(between('Ann', 'Cy'), 'won'),
  ]
  expect(countMatchWins(games, between('Ann', 'Bob'))).toEqual([2, 1])
  expect(countMatchWins(games, between('Bob', 'Ann'))).toEqual([1, 2])
})

it('keeps a lone name’s matches apart from those of others who left a name blank', () => {
  const games = [played(between('Ann', ''), 'won'), played(between('Cy', ''), 'lost'), played(between('', ''), 'lost')]
  expect(countMatchWins(games, between('Ann', ''))).toEqual([1, 0])
  expect(countMatchWins(games, between('', ''))).toEqual([0, 1])
  expect(variantName(VERSUS_GAME.variantKey(between('', 'Ann')))).toBe('Player 1 versus Ann')
})

it.each(['007', '@versus.you', 'Mary Ann', 'a=b %20', '<b>{x}</b>', '"Zoë" 🙂'])(
  'keeps the name %s as it was typed',
  (name) => {
    expect(variantName(VERSUS_GAME.variantKey(between(name, 'Bob')))).toBe(`${name} versus Bob`)
  },
)

it('gives two friends one set of records, wherever they sat', () => {
  const keys = (...pairs: [string, string][]) => pairs.map((pair) => VERSUS_GAME.variantKey(between(...pair)))
  const countRecords = (...pairs: [string, string][]) => new Set(keys(...pairs).map(recordsKey)).size
  expect(countRecords(['Ann', 'Bob'], ['bob', 'ANN'])).toBe(1)
  expect(countRecords(['Ann', ''], ['', 'Ann'])).toBe(1)
  expect(countRecords(['Ann', 'Bob'], ['Ann', 'Cy'], ['Ann', ''], ['', ''])).toBe(4)
  expect(keys(['', 'Mary Ann']).map(findFriendNames)).toEqual([['Player 1', 'Mary Ann']])
  expect(findFriendNames(VERSUS_GAME.variantKey(computerMatch(3, 1)))).toBeUndefined()
})

it('isolates a right-to-left name from the sentence around it', () => {
  expect(say('versus.tally', { left: 2, leftName: 'דנה', right: 1, rightName: 'Bob' })).toBe(
    'Matches won: 2 by \u2068דנה\u2069, 1 by Bob',
  )
  expect(variantName(VERSUS_GAME.variantKey(between('ليلى', 'דנה')))).toBe('\u2068ليلى\u2069 versus \u2068דנה\u2069')
})
