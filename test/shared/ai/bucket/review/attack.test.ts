import { describe, expect, it } from 'vitest'
import { answerLine } from '../../../../../bench/coach/merge-ask'
import { readBucketGame } from '../../../../../bench/coach/bucket-question'
import { addHindsight, findHighlights, findHint, judgeTurns } from '../../../../../src/shared/ai/bucket'
import { onlyDelays, paidOff } from '../../../../../src/shared/ai/bucket/review/plans'
import { clearFullRows, dropPosition, fieldFromRows, pieceCells, withPiece } from '../../../../../src/shared/engine'

/** A piece's facing and the left of its box. It is dropped, unless its row is given, which means that it is spun in. */
type Move = [facing: number, x: number, y?: number]

/** A game as `--ask` takes it, in which the pieces of `queue` are played in order without hold. */
function game(rows: string[], queue: string, moves: Move[], { waiting = 0, variant = 'versus', hold = null } = {}) {
  let field = fieldFromRows(rows)
  const turns = moves.map(([facing, x, y], at) => {
    const shape = queue[at]
    const piece = dropPosition(field, { shape, facing, x, y: y ?? 25 })
    const turn = { field: field.toReversed(), piece: shape, hold, queue: queue.slice(at + 1, at + 6), waiting }
    field = clearFullRows(withPiece(field, piece)).field
    return { ...turn, placed: shape, cells: pieceCells(piece), spin: y !== undefined }
  })
  return { variant, turns }
}

const review = (question) => judgeTurns(addHindsight(readBucketGame(question)))
const ask = (question) => JSON.parse(answerLine(JSON.stringify(question)))
const repeated = (row: string, count: number): string[] => Array(count).fill(row)

describe('a plan', () => {
  // The J roofs a slot, and the T comes only after the previews.
  const NOTCH = ['###...####', '####.#####']
  const QUEUE = 'JOOIIOTLSZJLS'
  const BUILD: Move[] = [
    [0, 1],
    [0, 8],
    [0, 6],
    [0, 6],
    [0, 6],
    [0, 8],
  ]

  it('has paid off once its T-spin is made, and not before', () => {
    const firstPaidOff = (moves: Move[]) => {
      const [first] = addHindsight(readBucketGame(game(NOTCH, QUEUE, moves)))
      return paidOff(first, first.hindsight)
    }
    expect(firstPaidOff([...BUILD, [2, 3, 0]])).toBe(true)
    expect(firstPaidOff(BUILD)).toBe(false)
  })

  it('is no mistake once the next piece is tucked under it', () => {
    const rows = ['##........', '##........', '########..']
    const verdict = (moves: Move[]) => review(game(rows, 'IOSZSZO', moves, { variant: 'sprint' }))[0]
    expect(verdict([[0, 0]]).mistake?.reason).toEqual({ kind: 'covers-holes', count: 4 })
    expect(
      verdict([
        [0, 0],
        [0, 8],
      ]).mistake,
    ).not.toBeNull()
    expect(
      verdict([
        [0, 0],
        [0, 2, 1],
      ]).mistake,
    ).toBeNull()
  })

  const firstOf = (question) => [...addHindsight(readBucketGame(question))][0]

  it('has not paid off with a tuck that makes holes of its own', () => {
    const paysOver = (floor: string) => {
      const first = firstOf(
        game(['###.......', floor], 'OI', [
          [0, 2],
          [0, 3, -1],
        ]),
      )
      return paidOff(first, first.hindsight)
    }
    expect([paysOver('#########.'), paysOver('#####.###.')]).toEqual([true, false])
  })

  it('is kept by a T that is spun in, even if it clears nothing', () => {
    const first = firstOf(
      game(['.##...####', '.###.#####', '####.#####'], 'JT', [
        [0, 1],
        [2, 3, 1],
      ]),
    )
    expect(paidOff(first, first.hindsight)).toBe(true)
  })

  it('has paid off with a combo of four clears, and not of three', () => {
    const paysWith = (clears: number) => {
      const first = firstOf(game(repeated('######....', 6), 'OIIIIJ', [[0, 0], ...Array(clears).fill([0, 6])]))
      return paidOff(first, first.hindsight)
    }
    expect([paysWith(3), paysWith(4)]).toEqual([false, true])
  })

  it('has paid off if the very next piece clears its overhang away', () => {
    const paysWith = (queue: string, ...later: Move[]) => {
      const first = firstOf(game(['....##....', '#.########'], queue, [[0, 0], ...later]))
      return paidOff(first, first.hindsight)
    }
    expect(paysWith('II', [0, 6])).toBe(true)
    expect(paysWith('IO', [0, 6])).toBe(false)
  })

  it('only puts a clear off if the next piece makes it, and no garbage waits to be cancelled', () => {
    const rows = repeated('########..', 3)
    const putsOff = (nextX: number, waiting = 0) => {
      const first = firstOf(
        game(
          rows,
          'OO',
          [
            [0, 0],
            [0, nextX],
          ],
          { waiting },
        ),
      )
      const better = firstOf(game(rows, 'O', [[0, 8]])).move
      return onlyDelays(first, better, first.hindsight)
    }
    expect([putsOff(8), putsOff(4), putsOff(8, 2)]).toEqual([true, false, false])
  })

  it('is no mistake on a high stack if its line is cleared one piece later', () => {
    const rows = [...repeated('########..', 2), ...repeated('.#########', 13)]
    const faultAfter = (...later: Move[]) => review(game(rows, 'JTZTSO', [[0, 3], ...later]))[0].mistake?.reason.kind
    expect(faultAfter()).toBe('passes-lines')
    expect(faultAfter([3, 8], [2, 5])).toBeUndefined()
  })

  it('may be a spinner’s overhang, if a longer search finds it sound', () => {
    const turn = firstOf(
      game(NOTCH, 'ZOSSSJOJT', [
        [3, 2],
        [2, 4],
        [2, 7],
      ]),
    )
    const faultFor = (spins: boolean) =>
      judgeTurns([{ ...turn, view: { ...turn.view, person: { ...turn.view.person!, spins } } }])[0].mistake?.reason.kind
    expect([faultFor(false), faultFor(true)]).toEqual(['covers-holes', undefined])
  })

  it('is flagged where it is dropped', () => {
    const [roof, spoiler] = review(
      game(NOTCH, 'JOTLSZI', [
        [0, 1],
        [0, 4],
      ]),
    )
    expect(roof.mistake).toBeNull()
    expect(spoiler.mistake?.reason).toEqual({ kind: 'blocks-slot' })
  })
})

describe('waiting garbage', () => {
  const HIGH = [...repeated('#########.', 3), ...repeated('.#########', 5)]
  const firstMove = (waiting: number) => review(game(HIGH, 'OIJLSZ', [[0, 3]], { waiting }))[0]

  it('makes it a mistake to build on instead of cancelling', () => {
    expect(firstMove(0).mistake).toBeNull()
    expect(firstMove(8).mistake?.reason).toEqual({ kind: 'misses-cancel', count: 2 })
  })

  it('is what the hint answers', () => {
    expect(findHint(firstMove(8).view)!.reason).toEqual({ kind: 'cancels', count: 2 })
  })
})

describe('in a match', () => {
  it('a hint takes a ready Tetris, though more I pieces are coming', () => {
    const rows = ['JJ........', ...repeated('#########.', 4)]
    const [{ view }] = readBucketGame(game(rows, 'ZSSJII', [[1, 6]], { hold: 'I' }))
    expect(findHint(view)!.reason).toEqual({ kind: 'tetris' })
  })

  it('a hint saves the I while there is room', () => {
    const [{ view }] = readBucketGame(game(['JJJ.......', 'JJJJJJJJ..', 'JJJJJJJJJ.'], 'ISZOJ', [[0, 3]]))
    expect(findHint(view)!.placement).toMatchObject({ hold: true, piece: { shape: 'S' } })
  })

  it('the better move is told by what it does about the fault', () => {
    const [{ mistake, remedy }] = review(game(repeated('JJJJJJJJJ.', 2), 'IOOSZO', [[1, 2]]))
    expect([mistake?.reason.kind, remedy?.kind]).toEqual(['builds-tower', 'stays-low'])
  })
})

describe('hindsight', () => {
  const pair = game(['####......'], 'OOTIJLS', [
    [0, 0],
    [0, 8],
  ])
  const [first, second] = pair.turns
  const hindsightWith = (next) => [...addHindsight(readBucketGame({ ...pair, turns: [first, next] }))][0].hindsight

  it('allows for garbage that rose in between', () => {
    const raised = {
      ...second,
      field: [...second.field, '#.########'],
      cells: second.cells.map(([x, y]) => [x, y + 1]),
    }
    expect(hindsightWith(raised)).toEqual({ ...hindsightWith(second), waiting: 1 })
    expect(hindsightWith(second).placements).toHaveLength(1)
  })

  it('lessens a loss only if the player really caught up', () => {
    const rows = [...repeated('########..', 2), ...repeated('.#########', 12)]
    const quality = (...later: number[]) => {
      const moves = [2, ...later].map((x): Move => [0, x])
      const [first] = addHindsight(readBucketGame(game(rows, 'OOOOO', moves)))
      return judgeTurns([first])[0].quality!
    }
    expect(quality(8, 4, 6, 8)).toBeGreaterThan(quality())
    expect(quality(0, 0, 6, 6)).toBe(quality())
  })

  it('waits only two pieces for a player whose stack is in danger', () => {
    const catchesUpOver = (garbage: number) => {
      const rows = [...repeated('########..', 2), ...repeated('.#########', garbage)]
      const quality = (...xs: number[]) =>
        review(
          game(
            rows,
            'OOOOOO',
            xs.map((x): Move => [0, x]),
          ),
        )[0].quality!
      return quality(2, 4, 6, 8, 8) > quality(2, 4, 6)
    }
    expect([catchesUpOver(12), catchesUpOver(13)]).toEqual([true, false])
  })

  it('stops where a turn does not follow from the one before', () => {
    expect(hindsightWith({ ...second, field: ['#.........'] }).placements).toEqual([])
  })
})

describe('a known opener', () => {
  it('is named, and none of its pieces is flagged', () => {
    const tki = game([], 'ILOSZJT', [
      [0, 3],
      [1, -1],
      [0, 8],
      [1, 5],
      [0, 3],
      [2, 3],
      [2, 1, 0],
    ])
    const { opener, turns, best } = ask(tki)
    expect(opener).toBe('tki')
    expect(turns).toEqual(Array(7).fill({ quality: 1, mistake: null }))
    expect(best).toEqual([{ at: 6, merit: { kind: 'spins', count: 2 }, attack: 4, cancelled: 0 }])
  })
})

describe('an opener without a name', () => {
  const isInOpener = (queue: string, moves: Move[]) =>
    Array.from(addHindsight(readBucketGame(game([], queue, moves))), ({ hindsight }) => hindsight.isInOpener)
  const FLAT: Move[] = [
    [0, 0],
    [0, 4],
    [0, 0],
    [0, 4],
    [0, 8],
    [0, 0],
  ]

  it('lasts until its perfect clear', () => {
    expect(isInOpener('IIIIOO', FLAT)).toEqual([true, true, true, true, true, false])
  })

  it('is none if a plain clear comes first', () => {
    expect(isInOpener('IIOII', [FLAT[0], FLAT[1], FLAT[4], FLAT[0], FLAT[1]])).not.toContain(true)
  })
})

describe('the best moments', () => {
  it('take a combo as one, and leave out a plain clear', () => {
    const shaft = repeated('######....', 6)
    const clears = (count: number) => findHighlights(readBucketGame(game(shaft, 'IIIIIO', Array(count).fill([0, 6]))))
    expect(clears(5)).toMatchObject([{ at: 0, merit: { kind: 'combo', count: 5 } }])
    expect(clears(2)).toEqual([])
  })
})

describe('--ask', () => {
  const HOLES = game(repeated('####.#####', 3), 'IO', [[0, 3]])
  const withTurn = (changes) => ({ ...HOLES, turns: [{ ...HOLES.turns[0], ...changes }] })

  it.each(['versus', 'sprint', 'marathon'])('reviews a list that starts in mid-game, in %s', (variant) => {
    const [{ quality, mistake }] = ask({ ...HOLES, variant }).turns
    expect(quality).toBeLessThan(0.5)
    expect(mistake.reason).toEqual({ kind: 'covers-holes', count: 3 })
    expect(mistake.better).toHaveLength(4)
  })

  it('answers an empty list', () => {
    expect(ask({ variant: 'versus', turns: [] })).toMatchObject({ turns: [], accuracy: null })
  })

  it.each([
    [{ ...HOLES, variant: 'dig' }, 'variant must be one of versus, sprint, marathon'],
    [{ variant: 'versus' }, 'turns is missing'],
    [withTurn({ field: ['###'] }), 'turns.0.field.0 must be ten cells'],
    [withTurn({ field: ['##########'] }), 'turns.0.field must have no full row'],
    [withTurn({ placed: 'O' }), 'turns.0.cells must be the four cells of O'],
    [withTurn({ field: ['....#.....', ...repeated('####.#####', 3)] }), 'turns.0.cells must be empty cells'],
    [withTurn({ field: [] }), 'turns.0.cells must rest on'],
    [withTurn({ piece: 'T' }), 'turns.0.placed must be the piece in play'],
  ])('names what is wrong with a question: %#', (question, error) => {
    expect(ask(question).error).toContain(error)
  })
})
