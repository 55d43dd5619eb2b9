import { encoder } from 'tetris-fumen'
import { describe, expect, it } from 'vitest'
import { answerLine } from '../../../../bench/coach/merge-ask'
import { clearFullRows, type Field, fieldFromRows, type Piece, withPiece } from '../../../../src/shared/engine'
import { loadOpener } from '../../../../src/shared/learn/drills/load'
import { listLastSteps, listMoves } from '../../../../src/shared/learn/drills/step'
import { writeGameFumen } from '../../../../src/shared/share/bucket/fumen'
import { fumenWith } from './support'

interface Answer {
  branches: { field: string[]; placements: { shape: string; cells: number[][] }[] }[]
  skippedPages: number[]
  error?: string
}

const ask = (drill: unknown): Answer => JSON.parse(answerLine(JSON.stringify({ drill })))
/** Each branch as its pieces, each with the column and row of its first cell. */
const branchesIn = (...pages: string[]) =>
  ask(fumenWith(...pages)).branches.map(({ placements }) =>
    placements.map(({ shape, cells }) => shape + cells[0]!.join('')).join(' '),
  )
const listSpins = (...pages: string[]) =>
  listLastSteps(loadOpener({ fumen: fumenWith(...pages) }).starts).flatMap((end) =>
    listMoves(end).flatMap(({ target }) => target.spin ?? []),
  )

const TKI = '...JJJ.... L..ZZJS... L...ZZSSOO LL.IIIISOO'
const TKI_SPUN = '...###.... #..####... #TTT###### ##T#######'

function gameFumen(start: Field, pieces: Piece[]): string {
  let field = start
  const locks = pieces.map((piece) => {
    const before = field
    field = clearFullRows(withPiece(before, piece)).field
    return { before, piece }
  })
  return writeGameFumen(start, locks)
}

describe('the pages of an opener', () => {
  it('are answered as branches that the engine has played', () => {
    expect(ask(fumenWith('OO........ OO.#######', '..T.......'))).toEqual({
      // prettier-ignore
      branches: [{ field: ['...#######'], placements: [{ shape: 'O', cells: [[0, 0], [0, 1], [1, 0], [1, 1]] }] }],
      skippedPages: [2],
    })
  })

  it('are alternatives where they fit the same page', () => {
    const ways = ['OO........ OO........ ####......', '..OO...... ..OO...... ####......']
    expect(branchesIn('IIII......', '####......', ...ways)).toEqual(['I00 O01', 'I00 O21'])
  })

  it('grow from each earlier page that has their outline', () => {
    const firsts = ['LLL....... LOO....... JOO....... JJJ.......', 'JJJ....... OOJ....... OOL....... LLL.......']
    const branches = branchesIn(...firsts, '###....... ###....... ###....... ###IIII...')
    expect(branches).toEqual(['J00 O11 L02 I30', 'L00 O01 J03 I30'])
  })

  it('may show earlier pieces again in their colours', () => {
    expect(branchesIn('IIII......', 'OO........ OO........ IIII......')).toEqual(['I00 O01'])
  })

  it.each([
    ['cleared', '.OO###.... #OO####...'],
    ['left standing', '.OO###.... #OO####... ########## ##########'],
    ['left standing in colour', '.OO###.... #OO####... #TTT###### ##T#######'],
  ])('go on with full rows %s', (_, last) => {
    expect(branchesIn(TKI, TKI_SPUN, last)).toEqual([expect.stringMatching(/^(\w+ ){6}T11 O10$/)])
  })

  it('go on after a T that is left undrawn, and spin it', () => {
    const pages = [TKI, '...###.... #..####...', '.OO###.... #OO####...']
    expect(branchesIn(...pages)).toEqual([expect.stringMatching(/^(\w+ ){6}T11 O10$/)])
    expect(branchesIn(pages[0]!, pages[2]!)).toEqual(branchesIn(...pages))
    expect(listSpins(...pages)).toEqual([{ kind: 'full', lines: 2 }])
  })

  it('ask for no spin in a perfect clear, or of a T that clears nothing', () => {
    expect(listSpins('#OO####### #OO####### #TTT###### ##T#######')).toEqual([])
    expect(listSpins('.T........ TTT.......')).toEqual([])
  })

  it.each(['OO........ OO........ .......... IIII......', '......OO.. ......OO.. IIII......'])(
    'leave out a legend: %s',
    (page) => expect(branchesIn(page)).toEqual(['I00']),
  )

  it('may draw a piece in two parts', () => {
    expect(branchesIn('LLL....... ######IIII L#########')).toEqual(['I61 L00'])
  })

  it('take a piece that grey cells shut in as already there, if nothing else can be built', () => {
    expect(ask('v115@HhilM8zhglI8JeAgH').branches).toMatchObject([
      { field: ['...#######', '.#########'], placements: [{ shape: 'L' }] },
    ])
  })

  it('may each be a solution of one position, in the middle of a bag', () => {
    expect(branchesIn('######IIII ######IIII', '######JJJJ ######JJJJ')).toEqual(['I60 I60', 'J60 J71'])
  })

  it('may need a half turn', () => {
    const [end] = listLastSteps(loadOpener({ fumen: fumenWith('.J..###### #J######## JJ..######') }).starts)
    expect(listMoves(end!)[0]!.move.route.keys).toContain('half')
  })

  it('are skipped one by one where they cannot be used', () => {
    const unusable = [
      'ZZZ....... ####......',
      '.....OO... ####.OO###',
      'OOOOOO.... OOOOOO.... ####......',
      'OO........ OO........ ..........',
    ]
    const answer = ask(fumenWith('IIII......', ...unusable, '....OO.... ####OO....'))
    expect(answer.skippedPages).toEqual([2, 3, 4, 5])
    expect(answer.branches).toHaveLength(1)
  })

  it('are mirrored with their pieces', () => {
    const [end] = listLastSteps(
      loadOpener({ fumen: fumenWith('L......... L......... LL........'), isMirrored: true }).starts,
    )
    expect(end!.drawing).toEqual(fieldFromRows(['.........J', '.........J', '........JJ']))
  })
})

describe('a fumen that plays piece after piece', () => {
  const O = (x: number): Piece => ({ shape: 'O', facing: 0, x, y: 0 })

  it('goes on through a perfect clear, in its own order if no bags would deal it', () => {
    const { branches } = ask(gameFumen([], [0, 2, 4, 6, 8, 4].map(O)))
    expect(branches.map(({ placements }) => placements.map(({ cells }) => cells[0]![0]))).toEqual([[0, 2, 4, 6, 8, 4]])
  })

  it('does not take cells that a clear left floating for a legend', () => {
    expect(ask(gameFumen(['IIII......', '.........T'], [O(4), O(6)])).skippedPages).toEqual([])
  })

  it('starts on the colours of its first page', () => {
    const { branches } = ask(gameFumen(['IIII......'], [O(4), O(6)]))
    expect(branches).toMatchObject([{ field: ['IIII......'], placements: [{ shape: 'O' }, { shape: 'O' }] }])
  })
})

it.each([
  ['v115@Bg4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hAe4hKe?AgH', 'page 1 do not make whole pieces'],
  [fumenWith('.....OO... .....OO... #.........'), 'no pieces'],
  [fumenWith('OOOOOOOO.. OOOOOOOO..'), 'Page 1 cannot be built'],
  [fumenWith('LLLLLLLLLL '.repeat(20)), 'too many ways'],
  [fumenWith(...Array<string>(201).fill('IIII......')), 'more than 200 pages'],
  [encoder.encode([{ operation: { type: 'T', rotation: 'reverse', x: 4, y: 0 } }]), 'Page 1 cannot be built'],
  ['v115@9gF8', 'cut short'],
  [7, 'must be the text of a fumen'],
])('what cannot be drilled is refused with its cause: %#', (text, cause) => {
  expect(ask(text).error).toContain(cause)
})
