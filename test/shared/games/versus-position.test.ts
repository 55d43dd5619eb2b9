import fc from 'fast-check'
import { expect, it } from 'vitest'
import { History, versusMode } from '../../../src/shared/engine'
import { beginGame } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { readVersusPosition } from '../../../src/shared/games/versus/position'
import { writeGame } from '../../../src/shared/save/write-game'
import { openHistory, NOW } from '../../support/games'
import { anyMoments, anyTenseMatch, by } from '../../support/matches'
import { seeded } from '../../support/play'

it('opens a match at any moment, with a log that leads to it', () => {
  const stages = new Set<string>()
  fc.assert(
    fc.property(anyTenseMatch, anyMoments, (start, moments) => {
      const played = new History('versus', start)
      for (const { inputs, wait } of moments)
        for (const action of [wait, ...by(0, inputs[0].join('')), ...by(1, inputs[1].join(''))]) played.play(action)
      const history = { start, cursor: played.cursor, log: played.logFrom(0) }
      const game = {
        ...beginGame('versus', played.state, { id: 'a-match-1', origin: 'edited', startedAt: NOW }),
        history,
      }
      const read = readGame(writeGame(game), NOW)
      expect(read).toMatchObject({ historyLost: false, game: { position: played.state, history } })
      const check = openHistory(read.game).check()
      let step = check.next()
      while (!step.done) step = check.next()
      expect(step.value).toBe(true)
      stages.add(played.state.stage)
    }),
    seeded(40),
  )
  expect(stages.size).toBe(3)
})

const RULES = { players: [{ name: ' Ann ' }, { computer: 3 }] }
const SIDE = { bucket: { field: [] } }
const WON = { winner: 0, ticks: 1, pieces: [0, 0], attack: [0, 0] }

it('needs only the players and their fields', () => {
  const match = readVersusPosition(RULES, { left: SIDE, right: SIDE })
  expect(match.rules.players[0]).toEqual({ name: 'Ann', computer: null, handicap: 0 })
  expect(versusMode.step(match, 'x').state.sides[0].bucket.pieces).toBe(1)
})

it.each([
  [{ players: [{}] }, {}, /“players” in “rules”/],
  [{ players: [{}, {}, {}] }, {}, /a list of two/],
  [{ players: [{ name: 'x'.repeat(17) }, {}] }, {}, /at most 16 characters/],
  [{ players: [{}, { computer: 9 }] }, {}, /“computer”/],
  [{ ...RULES, firstTo: 4 }, {}, /“firstTo”/],
  [RULES, { right: { ...SIDE, waiting: [{ rows: 2, hole: 10 }] } }, /“hole”/],
  [RULES, { right: { bucket: { field: ['##########'] } } }, /is full/],
  [RULES, { stage: 'ready', ticks: 72 }, /break/],
  [RULES, { rounds: [WON] }, /enough rounds/],
  [RULES, { stage: 'decided', rounds: [WON, { ...WON, winner: 1 }] }, /enough rounds/],
])('refuses %j with %j', (rules, position, cause) => {
  expect(() => readVersusPosition(rules, { left: SIDE, right: SIDE, ...position })).toThrow(cause)
})
