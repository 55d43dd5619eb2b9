import { describe, expect, it } from 'vitest'
import { fieldFromRows, seedRandom, type PieceType } from '../../../../src/shared/engine'
import { drillAt } from '../../../../src/shared/learn/drills/drill'
import { exerciseOf } from '../../../../src/shared/learn/drills/exercise'
import { shapesDrawn } from '../../../../src/shared/learn/drills/target'
import type { Task } from '../../../../src/shared/learn/drills/task'
import { rulingsOn } from './support'

const EMPTY_TWO_ROWS: Task = { stages: [], rowsToEmpty: 2 }
const drillOf = (rows: string[], shapes: string, task: Task) =>
  drillAt({ field: fieldFromRows(rows), held: null, queue: shapes.split('') as PieceType[] }, task, seedRandom(1))
const rulings = (rows: string[], shapes: string, task: Task, log: string) =>
  rulingsOn(exerciseOf(drillOf(rows, shapes, task)!), log)
const toBuild = (...rows: string[]): Task => ({ stages: [shapesDrawn(fieldFromRows(rows))!], rowsToEmpty: 0 })

describe('a perfect clear', () => {
  const GAP = ['###....###', '###....###']

  it('passes by any way that works', () => {
    expect(rulings(GAP, 'OOIIZ', EMPTY_TWO_ROWS, 'lx rx')).toEqual(['on', 'met'])
    expect(rulings(GAP, 'OOIIZ', EMPTY_TWO_ROWS, 'rx lx')).toEqual(['on', 'met'])
    expect(rulings(GAP, 'OIIZ', EMPTY_TWO_ROWS, 'hx x')).toEqual(['on', 'met'])
  })

  it('stops a move that builds too high or leaves no way, and goes on after it', () => {
    expect(rulings(GAP, 'OOZZ', EMPTY_TWO_ROWS, 'lLLLx x lx rx')).toEqual(['too-high', 'dead-end', 'on', 'met'])
  })

  it('is not offered where a shape would fit but cannot get in', () => {
    expect(drillOf(['########..', '##....####', '########..'], 'IOOZ', { stages: [], rowsToEmpty: 3 })).toBeNull()
  })
})

describe('a set-up', () => {
  it('may be built in any order that the shapes allow', () => {
    const task = toBuild('....OO....', 'IIIIOO....')
    expect(rulings([], 'IOZ', task, 'lLLx x')).toEqual(['on', 'met'])
    expect(rulings([], 'IOZ', task, 'x hx hlLLx')).toEqual(['off-plan', 'on', 'met'])
  })

  it('is outlined as far as its first clear, and a perfect clear not at all', () => {
    const outlined = (rows: string[], shapes: string, task: Task) => {
      const exercise = exerciseOf(drillOf(rows, shapes, task)!)
      return exercise.outlinesAt(exercise.start).map(({ piece }) => piece.shape)
    }
    expect(outlined([], 'IOZ', toBuild('....OO....', 'IIIIOO....'))).toEqual(['I', 'O'])
    expect(outlined(['....######'], 'IOZ', toBuild('....OO....', '....OO....', 'IIII######'))).toEqual(['I'])
    expect(outlined(['..########', '..########'], 'OZ', EMPTY_TWO_ROWS)).toEqual([])
  })

  it('stops a shape that is in its place but shuts another out', () => {
    const task = toBuild('.IIII.....', 'OO........', 'OO........')
    expect(rulings(['..########', '..#######.'], 'IOZ', task, 'llx')).toEqual(['dead-end'])
  })

  it('wants its T spun in only once both lines are ready', () => {
    const [slot] = shapesDrawn(fieldFromRows(['...TTT....', '....T.....']))!
    const task: Task = {
      stages: [[...toBuild('........OO', '........OO').stages[0]!, { ...slot!, spinLines: 2 }]],
      rowsToEmpty: 0,
    }
    const spin = `c${'D'.repeat(20)}cx`
    const log = `${spin} hrRRRx h${spin}`
    expect(rulings(['####......', '###...##..', '####.###..'], 'TOZ', task, log)).toEqual(['spun-early', 'on', 'met'])
  })
})
