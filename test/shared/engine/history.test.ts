import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  type ActionOf,
  History,
  measureLog,
  MERGE_VARIANTS,
  type MergeAction,
  type ModeId,
  MODES,
  type RulesOf,
  parseTokens,
} from '../../../src/shared/engine'
import {
  anyBucketActions,
  anyBucketRules,
  anyMergeRules,
  anySeed,
  anySlides,
  bucketWith,
  playAll,
  variantRules,
  seeded,
} from '../../support/play'

function played<M extends ModeId>(mode: M, rules: RulesOf<M>, seed: number, actions: readonly ActionOf<M>[]) {
  const history = new History(mode, MODES[mode].start(rules, seed))
  for (const action of actions) history.play(action)
  return history
}

function reopened<M extends ModeId>(mode: M, history: History<M>, state = history.state) {
  return new History(mode, state, { start: history.start, cursor: history.cursor, log: history.logFrom(0) })
}

function isSound(history: History<ModeId>) {
  const check = history.check()
  for (;;) {
    const { done, value } = check.next()
    if (done) return value
  }
}

/** A roomy board on which every slide counts, for games that pass several checkpoints. */
function longGame(turns: number) {
  const rules = { ...MERGE_VARIANTS['1024'], size: 8, blockedMoveAddsTile: true }
  const history = played('1024', rules, 3, [])
  const states = [history.state]
  for (let turn = 0; turn < turns; turn++) states.push(history.play('LDRU'[turn % 4] as MergeAction).state)
  return { history, states }
}

const games: { mode: ModeId; anyGame: fc.Arbitrary<[RulesOf<ModeId>, number, ActionOf<ModeId>[]]> }[] = [
  { mode: '1024', anyGame: fc.tuple(anyMergeRules, anySeed, anySlides) },
  { mode: 'bucket', anyGame: fc.tuple(anyBucketRules, anySeed, anyBucketActions) },
]

describe.each(games)('any $mode game', ({ mode, anyGame }) => {
  it('replays from its log to the same state', () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const history = played(mode, ...game)
        const logged = history.logFrom(0).split(' ').flatMap(parseTokens) as ActionOf<ModeId>[]
        expect(history.state).toEqual(playAll(mode, history.start, game[2]))
        expect(playAll(mode, history.start, logged)).toEqual(history.state)
        expect(isSound(reopened(mode, history))).toBe(true)
      }),
      seeded(60),
    )
  })

  it('is unchanged by undo and then redo', () => {
    fc.assert(
      fc.property(anyGame, fc.integer({ min: 1, max: 30 }), (game, turns) => {
        const history = played(mode, ...game)
        const now = () => [history.state, history.cursor, history.size, history.logFrom(0)]
        const before = now()
        history.seek(history.cursor - turns)
        history.seek(history.cursor + turns)
        expect(now()).toEqual(before)
      }),
      seeded(60),
    )
  })

  it('stays sound and measured through seeks, new play and dropped turns', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(12), fc.nat(6), (game, seekTo, dropped) => {
        const history = played(mode, ...game)
        expect(history.size).toEqual(measureLog(history.logFrom(0)))
        history.seek(seekTo)
        for (const action of game[2].slice(-20)) history.play(action)
        expect(history.size).toEqual(measureLog(history.logFrom(0)))
        expect(isSound(history)).toBe(true)
        history.dropOldest(dropped)
        expect(history.size).toEqual(measureLog(history.logFrom(0)))
        expect(isSound(history)).toBe(true)
      }),
      seeded(60),
    )
  })
})

describe('undo and redo', () => {
  it('takes back one slide, and the same slide brings the same tile', () => {
    const { history, states } = longGame(2)
    history.seek(1)
    expect(history.state).toEqual(states[1])
    expect(history.play('D').state).toEqual(states[2])
  })

  it('logs nothing for a blocked slide, which leaves redo alone', () => {
    const start = {
      ...MODES['1024'].start(MERGE_VARIANTS['1024'], 1),
      board: [
        [1, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
      ],
    }
    const history = new History('1024', start)
    history.play('R')
    history.seek(0)
    history.play('L')
    expect([history.cursor, history.logFrom(0)]).toEqual([0, 'R '])
  })

  it('takes back one piece, and redo returns to the very tick in mid-fall', () => {
    const history = played('bucket', variantRules('marathon'), 1, ['l', 'x', 40, 50, 'r'])
    const midFall = history.state
    expect([history.logFrom(0), history.actionsInTurn(1)]).toEqual(['lx 90r', [90, 'r']])
    history.seek(0)
    expect(history.state).toEqual(history.start)
    history.seek(1)
    expect(history.state).toEqual(midFall)
  })

  it.each<[ModeId, RulesOf<ModeId>, string]>([
    ['1024', { ...MERGE_VARIANTS['1024'], size: 3 }, 'LDRU'],
    ['bucket', variantRules('marathon'), 'x'],
  ])('works after a loss in %s', (mode, rules, keys) => {
    const history = played(mode, rules, 1, keys.repeat(100).split('') as ActionOf<ModeId>[])
    const lost = history.state
    expect(MODES[mode].standing(lost)).toMatchObject({ ending: 'lost', turns: history.length })
    history.seek(history.length - 1)
    expect(MODES[mode].standing(history.state)).toMatchObject({ ending: null, over: false })
    history.seek(history.length)
    expect(history.state).toEqual(lost)
  })

  it('takes back a hold that topped out', () => {
    const start = bucketWith({ rows: Array(21).fill('...#......'), queue: 'OT' })
    const history = new History('bucket', start)
    expect(history.play('h').events.at(-1)).toEqual({ type: 'lost' })
    history.seek(history.cursor - 1)
    expect(history.state).toEqual(start)
  })
})

describe('a long game', () => {
  it('seeks to any turn in any order, and no further than its ends', () => {
    const { history, states } = longGame(400)
    for (const turn of [399, 0, 128, 127, 257, 256, 129, 400]) {
      history.seek(turn)
      expect([history.cursor, history.state]).toEqual([turn, states[turn]])
    }
    history.seek(-5)
    expect(history.cursor).toBe(0)
    history.seek(1000)
    expect(history.cursor).toBe(400)
  })

  it.each([127, 128, 129])('forgets the undone turns and their checkpoints when play goes on from turn %d', (turn) => {
    const { history, states } = longGame(300)
    history.seek(299)
    history.seek(turn)
    const others = 'RRD'.repeat(60).split('') as MergeAction[]
    for (const action of others) history.play(action)
    history.seek(history.length - 1)
    expect(history.length).toBe(turn + others.length)
    expect(history.state).toEqual(playAll('1024', states[turn]!, others.slice(0, -1)))
  })

  it('is checked in stretches, between which play may go on', () => {
    const history = reopened('1024', longGame(400).history)
    const check = history.check()
    let pauses = 0
    let result = check.next()
    for (; !result.done; result = check.next()) {
      pauses++
      history.play('L')
    }
    expect([pauses, result.value]).toEqual([3, true])
  })

  it('fails the check when the log leads elsewhere', () => {
    const { history } = longGame(200)
    expect(isSound(reopened('1024', history, { ...history.state, score: 1 }))).toBe(false)
  })

  it('drops its oldest turns and keeps the rest, undone ones too', () => {
    const { history, states } = longGame(400)
    history.seek(350)
    history.dropOldest(150)
    expect([history.start, history.state, history.cursor, history.length]).toEqual([states[150], states[350], 200, 250])
    history.seek(250)
    expect(history.state).toEqual(states[400])
  })

  it.each([0, 11])('starts afresh at its position when told to drop %d of the 10 turns that lead to it', (turns) => {
    const { history, states } = longGame(20)
    history.seek(10)
    history.dropOldest(turns)
    expect([history.start, history.state, history.cursor, history.logFrom(0)]).toEqual([states[10], states[10], 0, ''])
  })
})
