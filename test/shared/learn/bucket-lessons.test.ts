import { expect, test } from 'vitest'
import { BUCKET_LESSONS } from '../../../src/shared/learn/bucket/lessons'
import { ruleOn, testLessons } from './support'

const taskOf = (id: string) =>
  BUCKET_LESSONS.flatMap(({ steps }) => steps)
    .find((step) => step.id === id)!
    .taskFor(1)

testLessons(BUCKET_LESSONS, [['x', 'x', 'x', 'x']])

test.each([
  ['finesse.wall', 'llllx', { kind: 'finesse', used: 4, fewest: 1 }],
  ['finesse.turn', 'cccx', { kind: 'finesse', used: 3, fewest: 1 }],
  // Too many keys as well, but the place is what is wrong.
  ['finesse.wall', 'rrrrx', { kind: 'missed.lines' }],
  ['finesse.back', 'lllx', { kind: 'missed.lines' }],
  ['well.wait', 'crRRRx', { kind: 'spends', shape: 'I' }],
  ['well.open', 'ccrRRRx', { kind: 'blocks-well' }],
  ['holes.lid', 'lLLx', { kind: 'buries-hole' }],
  ['flat.ahead', 'rRRRx', { kind: 'too-high' }],
  ['t-spins.slot', 'cx', { kind: 'missed.spin', isLast: true }],
  ['back-to-back.between', 'crRRRx ccrRRRx', { kind: 'covers-holes' }],
])('%s names what is wrong with %s', (id, line, why) => {
  expect(ruleOn(taskOf(id), line.split(' '))).toMatchObject({ kind: 'wrong', why })
})

test('another way to the goal passes too', () => {
  expect(ruleOn(taskOf('perfect-clear.two'), ['rx', 'ccx']).kind).toBe('met')
  expect(ruleOn(taskOf('moving.shift'), ['rlrrx']).kind).toBe('met')
})
