import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  type Attack,
  bucketMode,
  type BucketState,
  DEFAULT_SURVIVAL,
  survivalRateAt,
  type SurvivalRules,
  waitingGarbage,
} from '../../../../src/shared/engine'
import { readBucketPosition } from '../../../../src/shared/games/bucket/position'
import { readGame } from '../../../../src/shared/save/read-game'
import { writeGame } from '../../../../src/shared/save/write-game'
import { writeGameCode } from '../../../../src/shared/share/codes/game-code'
import { bucketGame, NOW, replays } from '../../../support/games'
import { after, anySeed, bucketWith, filterEvents, play, seeded, tidyMove, variantRules } from '../../../support/play'

const rulesWith = (changes: Partial<SurvivalRules>) =>
  variantRules('survival', { survival: { ...DEFAULT_SURVIVAL, ...changes } })
const MINUTE = 3600

/** What the clock sends in some minutes, when the meter and the bucket are kept empty. */
function sentIn(minutes: number, changes: Partial<SurvivalRules>): Attack[] {
  const start = bucketMode.start(rulesWith(changes), 2026)
  const sent: Attack[] = []
  for (let state = start; state.ticks < minutes * MINUTE;) {
    state = after({ ...state, piece: start.piece, survival: { ...state.survival!, waiting: [] } }, '300')
    sent.push(...state.survival!.waiting)
  }
  return sent
}
const rowsIn = (attacks: Attack[]) => attacks.reduce((sum, { rows }) => sum + rows, 0)

function facing(waiting: Attack[], rows: string[] = [], queue = 'I'): BucketState {
  const state = bucketWith({ rules: rulesWith({}), rows, queue })
  return { ...state, ticks: 100, survival: { ...state.survival!, waiting } }
}

describe('the garbage that is sent', () => {
  it.each([5, 37, 200])('comes at a steady rate of %d rows a minute', (rate) => {
    const expected = rate * (10 - 5 / 60)
    expect(Math.abs(rowsIn(sentIn(10, { rate, climbs: false })) - expected)).toBeLessThan(4 + expected / 200)
  })

  it('climbs by 5 rows a minute every 20 seconds', () => {
    expect([0, 1199, 1200, 3 * MINUTE].map((ticks) => survivalRateAt(DEFAULT_SURVIVAL, ticks))).toEqual([
      10, 10, 15, 55,
    ])
    const fourthMinute = rowsIn(sentIn(4, {}).filter(({ sentAt }) => sentAt >= 3 * MINUTE))
    expect(Math.abs(fourthMinute - 60)).toBeLessThan(5)
  })

  it('has one hole an attack when clean, and moves the hole with each row when messy', () => {
    const clean = sentIn(2, { rate: 60 })
    expect(new Set(clean.map(({ rows }) => rows))).toEqual(new Set([1, 2, 3, 4]))
    expect(new Set(clean.map(({ sentAt }) => sentAt)).size).toBe(clean.length)
    const messy = sentIn(2, { rate: 60, messy: true })
    const pairs = messy.flatMap((row, at) => (row.sentAt === messy[at + 1]?.sentAt ? [[row, messy[at + 1]]] : []))
    expect(pairs.length).toBeGreaterThan(40)
    expect(pairs.filter(([a, b]) => a.rows > 1 || a.hole === b.hole)).toEqual([])
  })

  it('is the same for one seed, with the same pieces, however the game is played', () => {
    const start = bucketMode.start(rulesWith({ rate: 20 }), 7)
    const run = (pause: number) => {
      const [sent, pieces] = [[], []] as [number[], string[]]
      for (let state = start; state.ticks < 1800;) {
        pieces.push(state.piece!.shape)
        const step = play(state, `${pause} ${tidyMove(state)}`)
        sent.push(...filterEvents(step.events, 'incoming').map(({ rows }) => rows))
        state = step.state
      }
      return { sent, pieces: pieces.slice(0, 20) }
    }
    expect(run(30).sent.length).toBeGreaterThan(2)
    expect(run(30)).toEqual(run(60))
  })

  it('is the same whether time passes at once or tick by tick', () =>
    fc.assert(
      fc.property(anySeed, fc.boolean(), (seed, messy) => {
        const start = bucketMode.start(rulesWith({ rate: 40, messy }), seed)
        expect(play(start, '1 '.repeat(3000).trim())).toEqual(play(start, '3000'))
      }),
      seeded(4),
    ))

  it('stops while the meter is full, so that a game without gravity stays small', () => {
    const state = after(bucketMode.start({ ...rulesWith({ rate: 200 }), gravity: 'off' }, 1), '90000000')
    expect(waitingGarbage(state)).toBeLessThan(104)
  })
})

describe('waiting garbage', () => {
  it('rises after a lock that clears nothing, at most 8 rows, once it has waited 20 ticks', () => {
    const { state, events } = play(
      facing([
        { rows: 6, hole: 0, sentAt: 0 },
        { rows: 4, hole: 9, sentAt: 80 },
      ]),
      'x',
    )
    expect(state.field.slice(0, 8).map((row) => row.indexOf('.'))).toEqual([9, 9, 0, 0, 0, 0, 0, 0])
    expect(waitingGarbage(state)).toBe(2)
    expect(events.map(({ type }) => type)).toEqual(['dropped', 'locked', 'rose', 'spawned'])
    expect(after(facing([{ rows: 4, hole: 9, sentAt: 81 }]), 'x').field).toHaveLength(1)
  })

  it('is cancelled by attack, and held back by any clear', () => {
    const waiting = [{ rows: 5, hole: 0, sentAt: 0 }]
    const tetris = after(facing(waiting, [...Array(4).fill('#####.####'), '.#########']), 'cx')
    expect([waitingGarbage(tetris), tetris.survival!.attack, tetris.field.length]).toEqual([1, 4, 1])
    const single = after(facing(waiting, ['###....###', '.#########']), 'x')
    expect([waitingGarbage(single), single.field.length]).toEqual([5, 1])
  })

  it('ends the game when it leaves no room, with the time survived as the score', () => {
    const { state, events } = play(facing([{ rows: 8, hole: 0, sentAt: 0 }], Array(14).fill('.#########')), '20x')
    expect(events.at(-1)).toEqual({ type: 'lost' })
    expect(bucketMode.standing(state)).toMatchObject({ over: true, score: 2000 })
    expect(bucketMode.rankedBy(state.rules)).toBe('duration')
  })
})

describe('a game of Survival', () => {
  const game = bucketGame(70, {}, rulesWith({ rate: 45, messy: true }))

  it('is saved as format 2, and opens and replays as it was', () => {
    const text = writeGame(game)
    expect(JSON.parse(text).format).toBe(2)
    expect(game.position.survival.nextAt).toBeGreaterThan(300)
    expect(readGame(text, NOW).game).toEqual(game)
    expect(replays(game)).toBe(true)
  })

  it('can be typed by hand, with the garbage left out or given in part', () => {
    const read = (position: object) => readBucketPosition({ survival: {} }, { field: [], ...position })
    expect(waitingGarbage(after(read({}), '300'))).toBeGreaterThan(0)
    expect(after(read({ survival: { waiting: [{ rows: 3, hole: 0 }] } }), '20x').field[2]).toBe('.#########')
  })

  it.each([
    [DEFAULT_SURVIVAL, '603NQ-K8N7P'],
    [{ rate: 200, climbs: true, messy: true }, '2RAW-3NQK-8NMT'],
  ])('keeps its game code with %j', (survival, code) => {
    expect(writeGameCode({ mode: 'bucket', rules: rulesWith(survival), seed: 123_456_789 })).toBe(code)
  })
})
