import { describe, expect, it } from 'vitest'
import { bucketView, currentView, judgeTurns, listBucketTurns } from '../../../../../src/shared/ai/bucket'
import { NEWCOMER } from '../../../../../src/shared/ai/bucket/person'
import { bucketMode } from '../../../../../src/shared/engine'
import { variantRules } from '../../../../support/play'
import { historyOf, position } from '../support'

const DIG = bucketMode.start(variantRules('dig'), 1)
const MARATHON = bucketMode.start(variantRules('marathon'), 1)

describe('the turns of a game', () => {
  it('hold nothing that is hidden from the player', () => {
    const history = historyOf(DIG, 'lx hrx')
    const views = [
      ...Array.from(listBucketTurns(history), ({ view }) => view),
      currentView(history, 5),
      bucketView(history.state),
    ]
    for (const view of views) {
      expect(JSON.stringify(view)).not.toMatch(/"random"|"garbage":/)
      expect(view.queue).toHaveLength(5)
    }
  })

  it('show each piece the previews that were on screen for it', () => {
    const turns = listBucketTurns(historyOf(MARATHON, 'x x x x'), [
      { from: 1, shown: 0 },
      { from: 3, shown: 2 },
    ])
    expect(Array.from(turns, ({ view }) => view.queue.length)).toEqual([5, 0, 0, 2])
  })

  it('let the review see the held piece', () => {
    const start = position(
      variantRules('marathon'),
      Array.from({ length: 4 }, () => '#########.'),
      'IOOOOOOO',
    )
    const [, second] = judgeTurns(listBucketTurns(historyOf(start, 'hlLLLx rRRRx'), [{ from: 0, shown: 0 }]))
    expect(second!.mistake?.better).toMatchObject({ hold: true, piece: { shape: 'I' } })
    expect(second!.within).toEqual(['tetris'])
  })

  it('tell deciding, dropping and extra keys apart', () => {
    const [turn] = listBucketTurns(historyOf(MARATHON, '30l5r5l7d3D4x'))
    expect(turn).toMatchObject({ timing: { whole: 54, deciding: 30, dropping: 14 }, extraKeys: 2 })
  })
})

describe('the person', () => {
  const personAfter = (log: string) => currentView(historyOf(MARATHON, log), 5).person

  it('has the pace of their own keys, whatever they spend on thought', () => {
    expect(personAfter('90l6L1L7x 200r6R1R7x 50c7l6L1L7x')?.pace).toEqual({ press: 7, delay: 6, repeat: 1 })
  })

  it('is not misread from turning a piece as it slides', () => {
    expect(personAfter('l1c5L5x r1c5R5x l1c5L5x')?.pace.delay).toBe(NEWCOMER.pace.delay)
  })

  it('is a newcomer until they have played, and autoplay is not they', () => {
    expect(personAfter('')).toEqual(NEWCOMER)
    expect(personAfter('l2L2L2x r2R2R2x c2l2L2L2x')).toEqual(NEWCOMER)
  })

  it('is known to spin once they have', () => {
    const start = position(variantRules('marathon'), ['####......', '###...####', '####.#####'], 'TO')
    expect(currentView(historyOf(start, `c9d${'D'.repeat(20)}9c9x`), 5).person?.spins).toBe(true)
  })
})
