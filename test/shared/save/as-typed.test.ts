// Files as people type, edit and pass them around, and as damage leaves them.
import { describe, expect, it } from 'vitest'
import type { Game } from '../../../src/shared/save/game'
import { setsRecords } from '../../../src/shared/records/summary'
import { readJson, salvageJson } from '../../../src/shared/save/json'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, mergeGame } from '../../support/games'

const LATER = '2030-01-01T00:00:00.000Z'
const read = (text: string) => readGame(text, LATER)
const edited = (changes: object) => JSON.stringify({ ...JSON.parse(writeGame(mergeGame(20))), ...changes })

describe.each([mergeGame(20), bucketGame(6)])('a $mode save', (game: Game) => {
  const text = writeGame(game)
  const words = (change: (word: string) => string) =>
    text.replaceAll(/(?<!"log": )"([^"\n]*)"(?=[,\n\]])/g, (_, word) => `"${change(word)}"`)

  it.each([
    ['keys in capitals', text.replaceAll(/"\w+":/g, (key) => key.toUpperCase())],
    ['spaces in its keys', text.replaceAll(/"(\w+)":/g, '" $1 " :')],
    ['words in capitals', words((word) => word.toUpperCase())],
    ['words in small letters', words((word) => word.toLowerCase())],
    ['spaces around its words', words((word) => ` ${word} `)],
    [
      'every number in quotes',
      JSON.stringify(JSON.parse(text), (_, value) => (typeof value === 'number' ? `${value}` : value)),
    ],
    ['True and False in quotes', text.replaceAll('true', '"True"').replaceAll('false', '"False"')],
    ['a Markdown fence', `\n\`\`\`json\r\n${text}\`\`\`\n`],
    ['a fence of tildes', `~~~\n${text}~~~`],
    ['the mode as the menu has it', text.replace('"bucket"', '"Tetris Bucket"')],
  ])('opens the same with %s', (_, variant) => {
    expect(read(variant)).toEqual({ game, historyLost: false })
  })

  it('is salvaged with no number read in part, whichever digit is spoilt', () => {
    const whole = JSON.parse(text)
    for (const { index } of text.matchAll(/(?<=: \d+)\d/g)) {
      for (const stranger of 'x ,}]":\uFFFD') {
        const salvaged = salvageJson(text.slice(0, index) + stranger + text.slice(index + 1))
        // A last digit that turns into a blank, comma or bracket can leave sound JSON, which no reader could doubt.
        if (!/\d/.test(text[index + 1]!) && ' ,}'.includes(stranger)) continue
        for (const key of Object.keys(whole))
          expect(salvaged[key] ?? whole[key], `${stranger} at ${index}`).toEqual(whole[key])
      }
    }
  })
})

it.each([
  ['2026-03-01T23:00:00+01:00', '2026-03-01T22:00:00.000Z'],
  ['2026-03-01 12:00:00+01', '2026-03-01T11:00:00.000Z'],
  ['2026-03-01 23:00:00,5-0530', '2026-03-02T04:30:00.500Z'],
  [' 2026-03-01t09:05z', '2026-03-01T09:05:00.000Z'],
  ['2026-03-01 23:00', new Date(2026, 2, 1, 23).toISOString()],
  ['2026-03-01', new Date(2026, 2, 1).toISOString()],
])('the time %s is read', (startedAt, utc) => {
  expect(read(edited({ startedAt })).game.startedAt).toBe(utc)
})

it.each(['2026-02-30T10:00:00Z', '2026-03-01T25:00:00Z', '01/03/2026', '2026-03-01 9:05 utc', '1772400000', '26'])(
  'the time %s is named, and is not now',
  (startedAt) => {
    expect(read(edited({ startedAt }))).toMatchObject({
      game: { startedAt: mergeGame(20).playedAt },
      badKeys: ['startedAt'],
    })
  },
)

it.each([
  [{ app: undefined }, '“app” is missing.'],
  [{ app: 'tilefal' }, '“app” should be “tilefall”.'],
  [{ format: undefined }, '“format” is missing.'],
  [{ mode: undefined }, '“mode” is missing.'],
])('a missing or wrong key is named: %j', (change, refusal) => {
  expect(() => read(edited(change))).toThrow(refusal)
})

it.each([
  { help: ['autoplax'] },
  { help: undefined },
  { help: ['autoplay'], result: 7 },
  { help: ['autoplay'], result: undefined },
  { help: [], result: mergeGame(3).result },
  { firstAttempt: 'flase' },
  { rules: undefined },
])('a game in doubt sets no record: %j', (damage) => {
  expect([setsRecords(read(edited({})).game), setsRecords(read(edited(damage)).game)]).toEqual([true, false])
})

it('leaves text in quotation marks as it is', () => {
  expect(readJson('{"name": "Team: TRUE\u00a0",}')).toEqual({ name: 'Team: TRUE\u00a0' })
})
