// A mutated save is refused, or is a game that can be played, written and read again.

import { deepStrictEqual, ok } from 'node:assert/strict'
import { BUCKET_VARIANTS, deepEqual, fits, MERGE_VARIANTS, MODES, type Rng } from '../../src/shared/engine'
import { customBucketRules } from '../../src/shared/games/bucket/custom'
import { summarize } from '../../src/shared/records/summary'
import type { Game } from '../../src/shared/save/game'
import { readGame } from '../../src/shared/save/read-game'
import { writeGame } from '../../src/shared/save/write-game'
import { bucketGame, changed, dealt, mergeGame, NOW, playedOn, replays } from '../support/games'
import { by, matchRules, PERSON } from '../support/matches'
import { gameFumen, importText, sampleReplay } from '../support/replays'
import { simulatedMatch } from '../support/simulated-match'
import type { Fuzzer } from './fuzzer'
import { mutateJson, pick } from './mutations'

const WAITS = [1, 45, 600]
const ACTIONS = {
  '1024': Array.from('LRUD'),
  bucket: [...Array.from('lrdLRcafxxxh'), ...WAITS],
  versus: [...Array.from('lrdcxxxhjkmezzzg'), ...WAITS],
}

function playOn(game: Game, rng: Rng): Game {
  return changed(game, (history) => {
    for (let left = 8; left > 0; left--) history.play(pick(rng, ACTIONS[game.mode]) as never)
    if (rng.below(4) === 0) history.seek(history.cursor - 1)
  })
}

function bucketsIn({ position }: Game) {
  if ('sides' in position) return position.sides.map(({ bucket }) => bucket)
  return 'field' in position ? [position] : []
}

export function checkPlayable(opened: Game, rng: Rng): void {
  // Reading is most of a case's cost, so this extra round is left to a quarter of them.
  if (rng.below(4) === 0) ok(deepEqual(readGame(writeGame(opened), NOW).game, opened), 'it is read back as written')
  const game = playOn(replays(opened) ? opened : changed(opened, (history) => history.dropOldest(Infinity)), rng)
  const { game: reread, historyLost } = readGame(writeGame(game), NOW)
  ok(!historyLost, 'the history written after playing on can be read')
  deepStrictEqual(MODES[game.mode].standing(reread.position as never).over, summarize(game).over)
  for (const { field, piece } of bucketsIn(game)) ok(!piece || fits(field, piece), 'the shape overlaps nothing')
}

const createSaveFuzzer = (games: Game[], ...typed: string[]): Fuzzer<Game> => ({
  samples: [...games.map((game) => writeGame(game)), ...typed],
  mutate: mutateJson,
  read: (text) => readGame(text, NOW).game,
  use: checkPlayable,
})

const CUSTOM = { kind: 'dig', length: 5, startLevel: 20, previews: 0, hold: false, deal: 'any', fades: true } as const

export const SOLO_SAVES = createSaveFuzzer(
  [
    ...Object.values(MERGE_VARIANTS).map((rules) => mergeGame(12, {}, rules)),
    mergeGame(500, {}, { ...MERGE_VARIANTS['1024'], size: 3, goal: 16 }),
    changed(mergeGame(12), (history) => history.seek(5)),
    ...Object.values(BUCKET_VARIANTS).map((rules) => bucketGame(4, {}, rules)),
    bucketGame(20, {}, { ...BUCKET_VARIANTS.sprint, goal: { of: 'lines', count: 2 } }),
    await importText(sampleReplay(12).text),
    await importText(gameFumen(bucketGame(12, {}, BUCKET_VARIANTS.dig))),
    bucketGame(2, {}, customBucketRules(CUSTOM)),
  ],
  '{"app":"tilefall","format":1,"mode":"1024","position":{"board":[[0,1,0],[0,0,0],[0,2,0]],"score":0}}',
  '{"app":"tilefall","format":1,"mode":"bucket","position":{"field":["###....###","####.#####"],"score":0}}',
)

const friends = dealt('versus', matchRules({ players: [{ ...PERSON, name: 'Left' }, PERSON] }))
const roundLost = [...by(0, '200' + 'x'.repeat(15)), ...by(1, 'lx')]

export const MATCH_SAVES = createSaveFuzzer([
  friends,
  playedOn(friends, roundLost),
  playedOn(friends, [...roundLost, 400, ...by(1, '200lxcx')]),
  simulatedMatch(1, 500),
])
