import { describe, expect, it } from 'vitest'
import { findHoles } from '../../../../src/shared/ai/bucket/health'
import { Computer, QUICKEST_GAP, type Think } from '../../../../src/shared/ai/versus/computer'
import { type Skill, SKILLS } from '../../../../src/shared/ai/versus/levels'
import { choosePlan, listRoutes } from '../../../../src/shared/ai/versus/plan'
import { versusView } from '../../../../src/shared/ai/versus/view'
import {
  type ComputerLevel,
  eventsIn,
  placementKey,
  seedRandom,
  type VersusEvent,
  versusMode,
  type VersusState,
} from '../../../../src/shared/engine'
import { matchRules, matchWith, playMatch, type SideScene } from '../../../support/matches'
import { filterEvents } from '../../../support/play'

const thinkingAt =
  (level: ComputerLevel): Think =>
  (view, seed, answer) =>
    answer(choosePlan(view, SKILLS[level], seed)?.keys ?? [])

/** The computer plays the left side for some pieces. The right side stays as it is, so that the round goes on. */
function watch(from: VersusState, pieces: number, pace: number, think: Think, mostTicks = 10_000) {
  const computer = new Computer(0, pace, 1, think)
  const events: VersusEvent[] = []
  const presses: number[] = []
  let match = from
  while (match.sides[0].bucket.piece && match.sides[0].bucket.pieces < pieces && match.ticks < mostTicks) {
    const inputs = computer.inputsAt(match)
    for (const input of inputs) if (/[a-z]/.test(input)) presses.push(match.ticks)
    const step = playMatch(match, inputs, 1)
    events.push(...step.events)
    match = { ...step.state, sides: [step.state.sides[0], from.sides[1]] }
  }
  return { match, side: match.sides[0], presses, locks: filterEvents(eventsIn(0, events), 'locked') }
}

const fresh = versusMode.start(matchRules(), 3)
const played = (level: ComputerLevel, pieces: number) =>
  watch(fresh, pieces, SKILLS[level].piecesPerSecond, thinkingAt(level))

describe('the computer’s view', () => {
  it('is the same whatever is hidden from a player', () => {
    const seen = matchWith({ queue: 'TIOJLSZZ', waiting: [{ rows: 3, hole: 1, sentAt: 0 }] })
    const hidden = matchWith({
      queue: 'TIOJLSII',
      waiting: [{ rows: 3, hole: 8, sentAt: 0 }],
      bucket: { random: seedRandom(9) },
    })
    const other = {
      ...hidden,
      random: seedRandom(5),
      sides: [{ ...hidden.sides[0], holes: seedRandom(6) }, hidden.sides[1]] as const,
    }
    expect(versusView(other, 0)).toEqual(versusView(seen, 0))
    expect(versusView(seen, 0).bucket.waiting).toBe(3)
  })
})

describe('the computer’s keys', () => {
  it.each([0.69, 2.76])('take a piece to every place that it plans for, at %f pieces a second', (pace) => {
    const match = matchWith({ rows: ['##......##', '#...###..#', '##.####..#'], queue: 'TJ' })
    const plans = listRoutes(versusView(match, 0), SKILLS[8])
    expect(plans.some(({ placement }) => placement.spin === 'full')).toBe(true)
    expect(plans.some(({ placement }) => placement.hold)).toBe(true)
    for (const plan of plans) {
      const { piece, award } = watch(match, 1, pace, (_view, _seed, answer) => answer(plan.keys)).locks[0]!
      expect(placementKey({ ...plan.placement, piece, spin: award.spin })).toBe(placementKey(plan.placement))
    }
  })

  it.each([1, 7] as const)('keep the pace of level %i, one press at a time', (level) => {
    const { match, presses } = played(level, 40)
    expect((40 * 60) / match.ticks / SKILLS[level].piecesPerSecond).toBeCloseTo(1, 0.8)
    expect(Math.min(...presses.slice(1).map((tick, index) => tick - presses[index]!))).toBeGreaterThanOrEqual(
      QUICKEST_GAP,
    )
  })

  it('wait for a plan that is late, and ignore one for a piece that has gone', () => {
    const answers: Parameters<Think>[2][] = []
    const { presses } = watch(fresh, 2, 2, (_view, _seed, answer) => {
      answers.at(-1)?.(['left'])
      answers.push(answer)
    })
    expect(answers.length).toBeGreaterThan(1)
    expect(presses).toEqual([])
  })
})

describe('the computer’s play', () => {
  it('is a learner’s at level 1: plain clears, no hold, and a stack that is no heap', () => {
    const { side, locks } = played(1, 50)
    expect(side.bucket).toMatchObject({ pieces: 50, held: null })
    expect(side.bucket.lines).toBeGreaterThanOrEqual(10)
    expect(findHoles(side.bucket.field).length).toBeLessThan(15)
    expect(locks.filter(({ award }) => award.spin !== 'none')).toEqual([])
  })

  it('attacks with T-spins at level 7', () => {
    const { side, locks } = played(7, 60)
    expect(side.attack).toBeGreaterThan(24)
    expect(locks.filter(({ award }) => award.spin === 'full' && award.lines > 0).length).toBeGreaterThan(2)
  })

  const blind = { ...SKILLS[8], watches: false }
  const well = (rows: number) => Array.from({ length: rows }, (_, row) => (row < 3 ? '#########.' : '.#########'))
  /** How often, over some deals, the first piece clears lines: the I could take three now, or wait for a Tetristh. */
  const clearsIn = (skill: Skill, left: SideScene, right: SideScene = {}) =>
    ['IOJLSZ', 'ILJOZS', 'IJLOSZ', 'IOLJZS'].filter((queue) => {
      const match = matchWith({ ...left, queue }, right)
      const think: Think = (view, seed, answer) => answer(choosePlan(view, skill, seed)?.keys ?? [])
      return watch(match, 1, 2.76, think).locks[0]!.award.lines > 0
    }).length

  it('cancels as Coach, where one blind to the meter would build on', () => {
    const threatened = { rows: well(7), waiting: [{ rows: 8, hole: 0, sentAt: 0 }] }
    expect(clearsIn(SKILLS[8], threatened)).toBeGreaterThan(clearsIn(blind, threatened))
  })

  it('strikes sooner as Coach when the other stack is high', () => {
    expect(clearsIn(SKILLS[8], { rows: well(4) }, { rows: well(18) })).toBeGreaterThan(
      clearsIn(SKILLS[8], { rows: well(4) }),
    )
  })
})
