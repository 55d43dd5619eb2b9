import { describe, expect, it } from 'vitest'
import { buildReport, judgeTurns, listBucketTurns } from '../../../../src/shared/ai/bucket'
import type { BucketVariant, Ending } from '../../../../src/shared/engine'
import { variantRules } from '../../../support/play'
import { historyOf, position } from './support'

const repeated = (row: string, count: number): string[] => Array.from({ length: count }, () => row)

function report(variant: BucketVariant, rows: string[], pieces: string, log: string, ending: Ending | null = null) {
  return buildReport(judgeTurns(listBucketTurns(historyOf(position(variantRules(variant), rows, pieces), log))), ending)
}

describe('a Sprint', () => {
  /** Five Os side by side, which clear two lines. `turn` gives a piece's log from the keys that steer it. */
  const sprint = (turn: (keys: string) => string) =>
    report('sprint', [], 'OOOOOO', ['lLLL', 'll', '', 'rr', 'rRRR'].map(turn).join(' '), 'won')

  it('has no score, and names the habit that would save most', () => {
    expect(sprint((keys) => `24${keys}x`)).toEqual({
      aim: 'speed',
      habit: null,
    })
    expect(sprint((keys) => `192${keys}x`)).toMatchObject({
      habit: { kind: 'look-ahead', gain: 14, unit: 'seconds' },
    })
  })

  it('tells waiting for the drop from extra keys', () => {
    expect(sprint((keys) => `${keys}d120x`)?.habit).toMatchObject({ kind: 'hard-drop', gain: 8 })
    expect(sprint((keys) => `24l12r12${keys}x`)).toMatchObject({
      habit: { kind: 'finesse' },
    })
  })

  it('puts down to repairs what pieces take longer while there is a hole', () => {
    expect(report('sprint', [], 'OSOOO', '24lLLLx 24x 144rRRRx 144rRRRx')).toMatchObject({
      habit: { kind: 'no-holes', gain: 4 },
    })
  })

  it('goes by finesse faults in a run too fast to gain a second', () => {
    expect(sprint((keys) => `1lr${keys}x`)?.habit).toEqual({ kind: 'finesse', gain: 5, unit: 'mistakes' })
  })

  it('makes no habit of one mistake', () => {
    const turns = judgeTurns(listBucketTurns(historyOf(position(variantRules('sprint'), ['....#.....'], 'IOOO'), 'x')))
    expect(turns[0].mistake).toBeTruthy()
    expect(buildReport(turns, null)?.habit).toBeNull()
  })

  it('tells someone who topped out to mend their mistakes first', () => {
    expect(report('sprint', [], 'OOOOOOOOOOOO', 'x '.repeat(11), 'lost')).toMatchObject({
      habit: { unit: 'mistakes' },
    })
  })
})

describe('Dig', () => {
  it('counts the pieces for each row of garbage, and blames covering the gap', () => {
    const dug = report('dig', ['###....###', '#.########'], 'OOOOIO', 'lLLLx lLLLx lLLLx lLLLx x')
    expect(dug).toMatchObject({ aim: 'digging', pieces: 5, rows: 1, score: 0.5 })
    const covered = report('dig', ['..........', '#########.', '.#########'], 'OOOO', 'lLLLx lLLLx lLLLx')
    expect(covered?.habit).toEqual({ kind: 'keep-gap', gain: 3, unit: 'pieces' })
  })
})

describe('a game for points', () => {
  const WELL = ['#.........', ...repeated('#########.', 4)]

  it('counts a Tetris that is made, even when it was put off', () => {
    expect(report('ultra', WELL, 'IOSZ', 'hx hcrRRRx x')).toMatchObject({
      pointsALine: 200,
      made: { tetris: 1 },
      missed: { tetris: 0 },
    })
  })

  it('counts a Tetris and a spin that go by', () => {
    expect(report('ultra', WELL, 'IOOO', 'x x')).toMatchObject({
      missed: { tetris: 1, spin: 0 },
      habit: { kind: 'take-tetrises', gain: 400, unit: 'points' },
    })
    const slot = ['####......', '###...####', '####.#####']
    expect(report('marathon', slot, 'TOOO', 'rRRRx lLLLx')).toMatchObject({ missed: { tetris: 0, spin: 1 } })
  })

  it('tells a player of singles to build for fours', () => {
    expect(report('marathon', ['#.........', '###....###'], 'IO', 'x')).toMatchObject({
      pointsALine: 100,
      habit: { kind: 'build-tetrises', gain: 200 },
    })
  })
})

describe('the habit against mistakes', () => {
  it('is hold only where the piece in play had no clean place', () => {
    expect(report('marathon', ['#.#.#.#.#.'], 'OTTT', 'x', 'lost')?.habit?.kind).toBe('use-hold')
    expect(report('marathon', ['....#.....'], 'IOOO', 'x', 'lost')?.habit?.kind).toBe('no-holes')
  })

  it('is all that Classic is judged by, beside accuracy', () => {
    expect(report('classic', ['....#.....'], 'IO', 'x')).toMatchObject({
      aim: 'lasting',
      mistakes: 1,
      habit: { kind: 'no-holes', gain: 1 },
    })
    expect(report('classic', [], 'IO', '')).toBeNull()
  })
})
