// Seeded mutations of real saves. The unit tests try a few thousand, and the soak a million.

import { deepStrictEqual, doesNotMatch, match, ok } from 'node:assert/strict'
import {
  BUCKET_VARIANTS,
  type Dice,
  diceFrom,
  fits,
  MERGE_VARIANTS,
  MODES,
  sameData,
  seedFromText,
  seedRandom,
} from '../../src/shared/engine'
import type { Game } from '../../src/shared/game'
import { summaryOf } from '../../src/shared/records/summary'
import { Refusal } from '../../src/shared/refusal'
import { readGame } from '../../src/shared/save/read-game'
import { writeGame } from '../../src/shared/save/write-game'
import { bucketGame, changed, mergeGame, NOW, replays } from './games'

const SAVES = [
  ...Object.values(MERGE_VARIANTS).map(({ rules }) => mergeGame(12, {}, rules)),
  mergeGame(500, {}, { ...MERGE_VARIANTS['1024'].rules, size: 3, goal: 16 }),
  changed(mergeGame(12), (history) => history.seek(5)),
  ...Object.values(BUCKET_VARIANTS).map(({ rules }) => bucketGame(4, {}, rules)),
  bucketGame(20, {}, { ...BUCKET_VARIANTS.sprint.rules, goal: { of: 'lines', count: 2 } }),
]
  .map((game) => writeGame(game))
  .concat(
    '{"app":"tilefall","format":1,"mode":"1024","position":{"board":[[0,1,0],[0,0,0],[0,2,0]],"score":0}}',
    '{"app":"tilefall","format":1,"mode":"bucket","position":{"field":["###....###","####.#####"],"score":0}}',
  )

const NUMBERS = [-3, -2, -1, 0, 1, 2, 3, 4, 7, 9, 10, 15, 19, 20, 21, 29, 30, 39, 40, 100, 1000, 1024, 0.5]
const EXTREMES = [2 ** 30, 2 ** 31, 2 ** 32, 21_600_000, 2_160_000_000, Number.MAX_SAFE_INTEGER, 1e300]
const WORDS = ['', 'I', 'T', 'full', 'off', 'beat', 'any', 'ticks', 'garbage', 'bucket', '1024', '__proto__', '<b>']
const VALUES = [...NUMBERS, ...EXTREMES, ...WORDS, null, true, false, [], {}, [[]], [3, 4], { shape: 'I' }]
const LETTERS = Array.from('{}[]",:\\/*-.e0129 \n\0#IOTlrxhLUß“😀')

const pick = <T>(dice: Dice, items: readonly T[]): T => items[dice.below(items.length)]!

function mutateText(text: string, dice: Dice): string {
  const at = dice.below(text.length + 1)
  const end = at + 1 + dice.below(dice.below(2) ? 2 : 60)
  return pick(dice, [
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, end) + text.slice(at),
    () => text.slice(0, at) + pick(dice, LETTERS) + text.slice(at),
    () => text.slice(0, at) + pick(dice, LETTERS) + text.slice(at + 1),
  ])()
}

type Place = [holder: Record<string, unknown>, key: string]

function placesIn(value: unknown, places: Place[] = []): Place[] {
  if (typeof value !== 'object' || value === null) return places
  for (const [key, entry] of Object.entries(value)) {
    places.push([value as Place[0], key])
    placesIn(entry, places)
  }
  return places
}

/** Leaves the JSON sound, so that the mutation gets past the parser to the checks behind it. */
function mutateData(text: string, dice: Dice): string {
  const data: unknown = JSON.parse(text)
  const places = placesIn(data)
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const [holder, key] = pick(dice, places)
    const [otherHolder, otherKey] = pick(dice, places)
    const old = holder[key]
    const similar = (): unknown => {
      if (typeof old === 'number') return pick(dice, dice.below(4) ? NUMBERS : EXTREMES)
      if (typeof old === 'string') return mutateText(old, dice)
      return Array.isArray(old) ? [...old, ...old] : !old
    }
    const value = pick(dice, [similar, similar, () => pick(dice, VALUES), () => otherHolder[otherKey], () => {}])()
    holder[key] = structuredClone(value)
  }
  return JSON.stringify(data)
}

function playOn(game: Game, dice: Dice): Game {
  const actions = game.mode === '1024' ? Array.from('LRUD') : [...Array.from('lrdLRcafxxxh'), 1, 45, 600]
  return changed(game, (history) => {
    for (let left = 8; left > 0; left--) history.play(pick(dice, actions) as never)
    if (dice.below(4) === 0) history.seek(history.cursor - 1)
  })
}

function checkPlayable(opened: Game, dice: Dice): void {
  // Reading is most of a case's cost, so this extra round is left to a quarter of them.
  if (dice.below(4) === 0) ok(sameData(readGame(writeGame(opened), NOW).game, opened), 'it is read back as written')
  const game = playOn(replays(opened) ? opened : changed(opened, (history) => history.dropOldest(Infinity)), dice)
  const { game: reread, historyLost } = readGame(writeGame(game), NOW)
  ok(!historyLost, 'the history written after playing on can be read')
  deepStrictEqual(MODES[game.mode].standing(reread.position as never).over, summaryOf(game).over)
  const { position } = game
  if ('field' in position && position.piece) ok(fits(position.field, position.piece), 'the shape overlaps nothing')
}

/** Throws unless the case ends in a clean refusal, or in a game that can be played, written and read again. */
export function fuzzCase(number: number): 'opened' | 'refused' {
  const dice = diceFrom(seedRandom(seedFromText(`case ${number}`)))
  const text = (dice.below(3) ? mutateData : mutateText)(pick(dice, SAVES), dice)
  let game: Game | undefined
  try {
    game = readGame(text, NOW).game
    checkPlayable(game, dice)
    return 'opened'
  } catch (error) {
    if (game || !(error instanceof Refusal)) throw new Error(`Case ${number} failed on:\n${text}`, { cause: error })
    match(error.message, /^[A-Z“].{8,200}\.$/su, `case ${number}: ${error.message}`)
    doesNotMatch(error.message, /Invalid |undefined|NaN|\[object/, `case ${number}: ${error.message}`)
    return 'refused'
  }
}
