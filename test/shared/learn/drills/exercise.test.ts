import { describe, expect, it } from 'vitest'
import { createExercise } from '../../../../src/shared/learn/drills/exercise'
import type { Drill } from '../../../../src/shared/learn/drills/drill'
import { after } from '../../../support/play'
import { findDeal, fumenWith, rulingsOn } from './support'

const commentAtStart = (drill: Drill) => createExercise(drill).getComment(drill.start)

describe('an opener', () => {
  it('may be built in any order that the deal allows', () => {
    const drill = findDeal(fumenWith('....OO.... IIIIOO....'), /IO/)
    expect(rulingsOn(drill, 'lLLx x')).toEqual(['on', 'met'])
    expect(rulingsOn(drill, 'x hx hlLLx')).toEqual(['off-plan', 'on', 'met'])
  })

  it('accepts each branch that the deal allows, and no other', () => {
    const fumen = fumenWith('IIII......', '....OO.... ####OO....', '........OO ####....OO', '.....T.... ####TTT...')
    const drill = findDeal(fumen, /IO[^T]/)
    expect(rulingsOn(drill, 'lLLx x')).toEqual(['on', 'met'])
    expect(rulingsOn(drill, 'lLLx rx rRRRx')).toEqual(['on', 'off-plan', 'met'])
  })

  it('lets the next page begin before this one is finished', () => {
    const drill = findDeal(fumenWith('IIII......', '....OO.... ####OO....'), /OI/)
    expect(rulingsOn(drill, 'x lLLx')).toEqual(['on', 'met'])
  })

  it('ends at a page from which this deal cannot go on', () => {
    const fumen = fumenWith('IIII......', '....OO.... ####OO....', '......IIII', '.T........ TTT...####')
    expect(rulingsOn(findDeal(fumen, /IO[^T]/), 'rRRx')).toEqual(['met'])
  })

  it('accepts the other way that a legend shows', () => {
    const legend = 'JJJ....... OOJ....... OOL....... LLL....... .......... '
    const page = '.......LLL .......LOO .......JOO .......JJJ'
    expect(rulingsOn(findDeal(fumenWith(legend + page), /L(OJ|JO)/), 'rRRRx')).toEqual(['on'])
    expect(rulingsOn(findDeal(fumenWith(page), /L(OJ|JO)/), 'rRRRx')).toEqual(['off-plan'])
    expect(rulingsOn(findDeal(fumenWith(legend + page), /LJO/), 'rRRRx hrRRx hrRRRccx')).toEqual(['on', 'on', 'met'])
  })

  it('stops a piece that is in its place but shuts another out', () => {
    const drill = findDeal(fumenWith('IIII...... OO######.. OO######..'), /IO/)
    expect(rulingsOn(drill, 'lLLx')).toEqual(['dead-end'])
  })

  it('wants its T spun in, and only once both lines are ready', () => {
    const drill = findDeal(fumenWith('####...... ###TTT##OO ####T###OO'), /TO/)
    const spin = `c${'D'.repeat(20)}cx`
    expect(rulingsOn(drill, `${spin} hrRRRx h${spin}`)).toEqual(['spun-early', 'on', 'met'])
  })

  it('wants a spin where the T could also be dropped in', () => {
    const drill = findDeal(fumenWith('T......... TT........ T#########'), /T/)
    expect(rulingsOn(drill, `clLLLx lLL${'D'.repeat(20)}cx`)).toEqual(['not-spun', 'met'])
  })

  it('is outlined a page at a time, as far as the first clear', () => {
    const outlined = (...pages: string[]) => {
      const drill = findDeal(fumenWith(...pages), /IO/)
      return createExercise(drill)
        .getOutlines(drill.start)
        .map(({ piece }) => piece.shape)
    }
    expect(outlined('....OO.... IIIIOO....')).toEqual(['I', 'O'])
    expect(outlined('IIII......', '....OO.... ####OO....')).toEqual(['I'])
    expect(outlined('....OO.... ....OO.... IIII######')).toEqual(['I'])
  })

  it('shows the comment of the page that is being built, and at the end that of its grey page', () => {
    const pages = [
      'IIII......|1st <b>bag',
      '####......|1st <b>bag',
      '....OO.... ####OO....|#Q=[](O)',
      '....##.... ######....|Freestyle',
    ]
    const drill = findDeal(fumenWith(...pages), /IO/)
    const exercise = createExercise(drill)
    expect(commentAtStart(drill)).toBe('1st <b>bag')
    expect(exercise.getComment(after(drill.start, 'lLLx'))).toBe('')
    expect(exercise.getComment(after(drill.start, 'lLLx x'))).toBe('Freestyle')
  })
})

describe('a list of solutions', () => {
  it('accepts a perfect clear that it does not list', () => {
    const drill = findDeal(fumenWith('##OOIIII## ##OOIIII##'), /IOI/)
    expect(rulingsOn(drill, 'rx llx rx')).toEqual(['on', 'on', 'met'])
    expect(rulingsOn(drill, 'lx rrx lx')).toEqual(['on', 'on', 'met'])
  })

  it('stops a move there that builds too high or leaves no way', () => {
    expect(rulingsOn(findDeal(fumenWith('#OOJJJJ### #OOJJJJ###'), /JOJ/), 'llx lllx x rx')).toEqual([
      'on',
      'too-high',
      'dead-end',
      'on',
    ])
  })
})
