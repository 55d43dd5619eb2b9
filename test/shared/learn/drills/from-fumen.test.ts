import { encoder, Field } from 'tetris-fumen'
import { describe, expect, it } from 'vitest'
import { earningsOf } from '../../../../bench/coach/bucket-drills'
import { clearFullRows, withPiece } from '../../../../src/shared/engine'
import { fumenDrill } from '../../../../src/shared/learn/drills/from-fumen'
import { openerDrill } from '../../../../src/shared/learn/drills/openers'
import { writeGameFumen } from '../../../../src/shared/share/bucket/fumen'

const drawn = (...pages: string[][]): string =>
  encoder.encode(pages.map((rows) => ({ field: Field.create(rows.join('').replaceAll('.', '_')) })))
const TKI = ['...JJJ....', 'L..ZZJS...', 'L...ZZSSOO', 'LL.IIIISOO']
const TKI_SPUN = ['...XXX....', 'X..XXXX...', 'XTTTXXXXXX', 'XXTXXXXXXX']

describe('a fumen as a drill', () => {
  it('follows pages that each play a shape, through their clears', () => {
    const { solution } = openerDrill('dt-cannon', false, 4)
    let field: readonly string[] = []
    const locks = solution.map(({ piece }) => {
      const before = field
      field = clearFullRows(withPiece(before, piece)).field
      return { before, piece }
    })
    const drill = fumenDrill(`https://example.org/?${writeGameFumen([], locks)}`)
    expect(drill.solution.map(({ piece }) => piece.shape)).toEqual(solution.map(({ piece }) => piece.shape))
    expect(earningsOf(drill)).toBe('spin 2, spin 3')
  })

  it.each([
    ['cleared', ['.OOXXX....', 'XOOXXXX...']],
    ['left standing', ['.OOXXX....', 'XOOXXXX...', 'XXXXXXXXXX', 'XXXXXXXXXX']],
  ])('follows pages that draw several shapes, with full rows %s', (_, last) => {
    const drill = fumenDrill(drawn(TKI, TKI_SPUN, last))
    expect(drill.solution).toHaveLength(8)
    expect(drill.solution.at(-1)!.piece).toMatchObject({ shape: 'O', x: 1, y: 0 })
    expect(earningsOf(drill)).toBe('spin 2')
  })

  it('builds on grey cells, and tells two like shapes apart', () => {
    const { position, solution } = fumenDrill(drawn(['OOOO......', 'OOOO.XXXXX']))
    expect(position.field).toEqual(['.....#####'])
    expect(solution).toHaveLength(2)
  })

  it.each([
    [drawn(TKI, ['IIII......']), 'Page 2 does not follow'],
    [drawn(TKI, ['TT.XXX....', ...TKI.slice(1)]), 'Page 2 does not follow'],
    [drawn(['XXXXXXXXX.', '....XXXXX.'], ['XXXXXXXXX.', 'IIIIXXXXX.']), 'page 2 cannot be reached'],
    [drawn(['XXXXXXXXX.']), 'no shapes'],
    [drawn(Array.from({ length: 6 }, () => 'OOOOOOOOOO')), 'more than 14 shapes'],
    [drawn(...Array.from({ length: 201 }, () => TKI)), 'more than 200 pages'],
    ['v115@9gF8', 'cut short'],
  ])('refuses what it cannot drill, and says why: %#', (text, cause) => {
    expect(() => fumenDrill(text)).toThrow(cause)
  })
})
