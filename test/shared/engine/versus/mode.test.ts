import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  BUCKET_VARIANTS,
  eventsIn,
  TIMED_GARBAGE_START,
  INPUT,
  INPUT_MEANINGS,
  MATCH_LENGTHS,
  nextTimedGarbageTick,
  otherSide,
  type Side,
  STAGE_TICKS,
  versusMode,
  type VersusState,
  countWins,
} from '../../../../src/shared/engine'
import { anyMoments, anyTenseMatch, by, matchRules, matchWith, playMatch } from '../../../support/matches'
import { after, seeded } from '../../../support/play'

const TOP_OUT = 'x'.repeat(20)
const BREAK = STAGE_TICKS.decided + STAGE_TICKS.ready
const start = (firstTo: 1 | 2 | 3 | 5 = 2) => versusMode.start(matchRules({ firstTo }), 7)
const dealtPieces = ({ sides }: VersusState) => sides.map(({ bucket }) => bucket.piece!.shape + bucket.queue.join(''))

describe('a round', () => {
  it('deals both players the same pieces, and other ones the next time', () => {
    const [left, right] = dealtPieces(start())
    const next = dealtPieces(playMatch(start(), by(0, TOP_OUT), 1, BREAK).state)
    expect(left).toBe(right)
    expect(next[0]).toBe(next[1])
    expect(next[0]).not.toBe(left)
  })

  it.each([0, 1] as const)('plays side %i as Marathon would, and leaves the other alone', (side) => {
    const log = '12lLLcx40rRRahx7fdDDx100'
    const { bucket } = start().sides[side]
    const solo = after({ ...bucket, rules: BUCKET_VARIANTS.marathon }, log)
    const { sides } = playMatch(start(), by(side, log)).state
    expect(sides[side].bucket).toEqual({ ...solo, rules: bucket.rules })
    expect(sides[otherSide(side)].bucket).toEqual(after(bucket, '159'))
  })

  it('raises gravity a level every 30 seconds', () => {
    const before = playMatch(matchWith({}, {}, { ticks: 1790 }), 9).state
    const { state, events } = playMatch(before, 1)
    expect([before, state].map(({ sides }) => sides[1].bucket.rules.startLevel)).toEqual([1, 2])
    expect(eventsIn(0, events)).toContainEqual({ type: 'levelled', level: 2 })
  })

  it('floods both buckets alike from three minutes', () => {
    const before = playMatch(matchWith({}, {}, { ticks: 10_790 }), 9).state
    const [left, right] = playMatch(before, 1).state.sides
    expect(before.sides[0].bucket.field).toEqual([])
    expect(left.bucket.field).toEqual([expect.stringMatching(/^#*\.#*$/)])
    expect(right.bucket.field).toEqual(left.bucket.field)
  })

  it('floods ever faster, until a row comes every tick', () => {
    const gaps = []
    for (let at = TIMED_GARBAGE_START; at < TIMED_GARBAGE_START + 5000; at = nextTimedGarbageTick(at))
      gaps.push(nextTimedGarbageTick(at) - at)
    expect(gaps.slice(0, 3)).toEqual([480, 432, 388])
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a))
    expect(gaps.at(-1)).toBe(1)
  })

  it('lifts a piece that timed garbage would run into, and no other', () => {
    const at = (y: number) => ({ piece: { shape: 'O', facing: 0, x: 0, y } as const })
    const { sides } = playMatch(matchWith(at(0), at(5), { ticks: TIMED_GARBAGE_START - 1 }), 1).state
    expect(sides.map(({ bucket }) => bucket.piece!.y)).toEqual([1, 5])
  })

  it('ends in timed garbage even if a player never lets a piece lock', () => {
    const { state } = playMatch(matchWith({}, {}, { ticks: 20_000 }), 45)
    expect(state.rounds).toHaveLength(1)
    expect(state.sides[0].bucket).toMatchObject({ piece: null, pieces: 0 })
  })

  it.each([0, 1] as const)('goes to the last one standing when side %i tops out', (side) => {
    const { state, events } = playMatch(start(), 5, by(side, TOP_OUT), 1)
    expect(state.rounds).toMatchObject([{ winner: otherSide(side), ticks: 5 }])
    expect(events.at(-1)).toEqual({ type: 'decided', winner: otherSide(side) })
  })

  it('is played again when both top out on one tick, but not a tick apart', () => {
    const drawn = playMatch(start(1), by(0, TOP_OUT), by(1, TOP_OUT), 1, BREAK).state
    expect(drawn).toMatchObject({ stage: 'playing', ticks: 0, rounds: [{ winner: null }] })
    expect(countWins(drawn)).toEqual([0, 0])
    expect(countWins(playMatch(start(1), by(0, TOP_OUT), 1, by(1, TOP_OUT), 1).state)).toEqual([0, 1])
  })

  it('is a draw between two players who touch no key', () => {
    expect(playMatch(start(), 9000).state.rounds[0]).toMatchObject({ winner: null })
  })
})

describe('a match', () => {
  it.each(MATCH_LENGTHS)('is won with round %i', (firstTo) => {
    const round = (loser: Side) => [...by(loser, TOP_OUT), 1, BREAK]
    const level = playMatch(
      start(firstTo),
      ...Array.from({ length: firstTo - 1 }, () => [...round(0), ...round(1)]),
    ).state
    expect(versusMode.standing(level)).toMatchObject({ over: false, ending: null })
    for (const [loser, ending] of [
      [1, 'won'],
      [0, 'lost'],
    ] as const) {
      const { state, events } = playMatch(level, round(loser))
      expect(versusMode.standing(state)).toMatchObject({ over: true, ending })
      expect(events.at(-1)).toEqual({ type: ending })
      expect(playMatch(state, 500, by(0, 'x'), by(1, 'x')).state).toBe(state)
    }
  })

  it('takes no input in a break, and does not count its time', () => {
    const decided = playMatch(start(), 60, by(0, TOP_OUT), 1).state
    const ready = playMatch(decided, STAGE_TICKS.decided).state
    for (const state of [decided, ready]) {
      expect(playMatch(state, by(1, 'lx')).state).toBe(state)
      expect(versusMode.standing(state).clockMs).toBe(1000)
    }
    expect(ready).toMatchObject({ stage: 'ready', sides: [{ bucket: { field: [] } }, { bucket: { field: [] } }] })
  })

  it('gives each input of each side one letter of its own', () => {
    expect(INPUT_MEANINGS.size).toBe(2 * Object.keys(INPUT).length)
    expect([...INPUT_MEANINGS.keys()].join('')).toMatch(/^[a-zA-Z]{22}$/)
  })

  it('is the same whichever player’s keys are read first within a tick', () => {
    let crossings = 0
    fc.assert(
      fc.property(anyTenseMatch, anyMoments, (from, moments) => {
        let match = from
        for (const { inputs, wait } of [{ inputs: [['x'], ['x']] as const, wait: 1 }, ...moments]) {
          const [left, right] = [by(0, inputs[0].join('')), by(1, inputs[1].join(''))]
          const { state, events } = playMatch(match, left, right, wait)
          const attackers = new Set(events.flatMap((event) => (event.type === 'attacked' ? event.side : [])))
          if (attackers.size === 2) crossings++
          expect(playMatch(match, right, left, wait).state).toEqual(state)
          match = state
        }
      }),
      seeded(30),
    )
    expect(crossings).toBeGreaterThanOrEqual(30)
  })

  it('is its own mirror image when the players change sides', () => {
    const mirrored = (match: VersusState) => ({
      ...match,
      sides: [match.sides[1], match.sides[0]] as const,
      rounds: match.rounds.map(({ winner, ticks, pieces, attack }) => ({
        winner: winner === null ? null : otherSide(winner),
        ticks,
        pieces: pieces.toReversed(),
        attack: attack.toReversed(),
      })),
    })
    fc.assert(
      fc.property(anyTenseMatch, anyMoments, (from, moments) => {
        const actions = (first: Side) =>
          moments.flatMap(({ inputs, wait }) => [
            ...by(0, inputs[first].join('')),
            ...by(1, inputs[otherSide(first)].join('')),
            wait,
          ])
        const swapped = playMatch({ ...from, sides: mirrored(from).sides }, actions(1)).state
        expect(mirrored(swapped)).toEqual(playMatch(from, actions(0)).state)
      }),
      seeded(30),
    )
  })

  it('passes a wait as it would pass its single ticks', () => {
    fc.assert(
      fc.property(anyTenseMatch, anyMoments, fc.integer({ min: 1, max: 6 }), (from, moments, times) => {
        const played = (pass: (ticks: number) => number[]) =>
          playMatch(
            from,
            moments
              .slice(0, 25)
              .flatMap(({ inputs, wait }) => [
                ...by(0, inputs[0].join('')),
                ...by(1, inputs[1].join('')),
                ...pass(wait * times),
              ]),
          ).state
        expect(played((ticks) => [ticks])).toEqual(played((ticks) => Array.from({ length: ticks }, () => 1)))
      }),
      seeded(15),
    )
  })

  // Stored matches replay by these draws, so this may never change.
  it('is dealt as it was when released', () => {
    const { state } = playMatch(start(), by(1, TOP_OUT), 1, BREAK)
    const attacked = playMatch(
      matchWith({ rows: ['####..####', '####..####'], queue: 'O' }, {}, { ticks: 10_799 }),
      by(0, 'x'),
      1,
    ).state
    expect([dealtPieces(start())[0], dealtPieces(state)[0], attacked.sides[1].waiting, attacked.sides[1].bucket.field])
      .toMatchInlineSnapshot(`
      [
        "TIJSOLZ",
        "IOSTJLZ",
        [
          {
            "hole": 9,
            "rows": 10,
            "sentAt": 10799,
          },
        ],
        [
          "##.#######",
        ],
      ]
    `)
  })
})
