import { describe, expect, it } from 'vitest'
import {
  pieceCells,
  type Facing,
  fieldFromRows,
  type Piece,
  PIECE_TYPES,
  detectSpin,
  rotatePiece,
  type RotationDirection,
  withCell,
} from '../../../../src/shared/engine'
import { bucketWith, filterEvents, play, variantRules } from '../../../support/play'

const FACINGS: Facing[] = [0, 1, 2, 3]
const COMMON_KICKS = ['-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2']
const I_KICKS = ['-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1']
const HALF_KICKS = '0,1 1,0 -1,0 0,-1'

/** A solid field with room for one piece only. */
function roomFor(piece: Piece) {
  const rows = Array.from({ length: 20 }, () => '##########')
  for (const [x, y] of pieceCells(piece)) rows[y] = withCell(rows[y]!, x, '.')
  return rows
}

/** Every offset that a turn will take, in the order of its kicks. */
function offsetsTried(piece: Piece, way: RotationDirection, facing: number, kicks = true) {
  const tried: string[] = []
  for (let dx = -3; dx <= 3; dx++) {
    for (let dy = -3; dy <= 3; dy++) {
      const target = { shape: piece.shape, facing: (facing % 4) as Facing, x: piece.x + dx, y: piece.y + dy }
      const turned = rotatePiece(roomFor(target), piece, way, kicks)
      if (!turned) continue
      expect(turned.piece).toEqual(target)
      tried[turned.kick] = `${dx},${dy}`
    }
  }
  return tried.join(' ')
}

describe('kicks', () => {
  it.each(PIECE_TYPES.filter((shape) => shape !== 'O'))('of %s follow the tables', (shape) => {
    for (const facing of FACINGS) {
      const piece = { shape, facing, x: 3, y: 8 }
      const table = shape === 'I' ? I_KICKS : COMMON_KICKS
      const negated = table[(facing + 3) % 4]!.replace(/-?\d/g, (offset) => String(-Number(offset)))
      expect(offsetsTried(piece, 'cw', facing + 1)).toBe(`0,0 ${table[facing]}`)
      expect(offsetsTried(piece, 'ccw', facing + 3)).toBe(`0,0 ${negated}`)
      expect(offsetsTried(piece, 'half', facing + 2)).toBe(`0,0 ${HALF_KICKS}`)
    }
  })

  it('are never made by O, nor when the rules have none', () => {
    expect(offsetsTried({ shape: 'O', facing: 0, x: 3, y: 8 }, 'cw', 1)).toBe('0,0')
    expect(offsetsTried({ shape: 'T', facing: 0, x: 3, y: 8 }, 'cw', 1, false)).toBe('0,0')
    expect(offsetsTried({ shape: 'T', facing: 0, x: 3, y: 8 }, 'half', 2, false)).toBe('0,0')
  })

  it('take the first that fits', () => {
    expect(rotatePiece([], { shape: 'T', facing: 1, x: -1, y: 5 }, 'cw')).toMatchObject({
      kick: 1,
      piece: { x: 0, y: 5 },
    })
    expect(rotatePiece([], { shape: 'T', facing: 0, x: 3, y: -1 }, 'half')).toMatchObject({
      kick: 1,
      piece: { x: 3, y: 0 },
    })
  })
})

describe('T-spins', () => {
  const SLOT = '...#....../###...####/####.#####'
  const tAt = (facing: Facing, x: number, y: number): Piece => ({ shape: 'T', facing, x: x - 1, y: y - 1 })

  function scoreKeys(rows: string, piece: Piece, keys: string, rules = variantRules('marathon')) {
    return filterEvents(play(bucketWith({ rules, rows: rows.split('/'), piece }), keys).events, 'locked')[0]!.award
  }

  it.each([
    [SLOT, tAt(1, 4, 1), 'c', 'full', 2],
    [SLOT, tAt(1, 4, 1), 'a', 'mini', 1],
    ['........../###...####/####.#####', tAt(1, 4, 1), 'c', 'none', 2],
    ['.#########', tAt(0, 1, 1), 'c', 'mini', 1],
    ['##......../#........./#.########/#..#######/#.########', tAt(0, 2, 3), 'c', 'full', 3],
    ['##......../#........./#.########/#..#######/#..#######', tAt(0, 2, 3), 'c', 'full', 2],
  ])('judges case %#', (rows, piece, key, spin, lines) => {
    expect(scoreKeys(rows, piece, `${key}x`)).toMatchObject({ spin, lines })
  })

  it('survive a hard drop of zero rows, the lock delay, and a press that moves nothing', () => {
    for (const keys of ['cx', 'c30', 'clrdx']) expect(scoreKeys(SLOT, tAt(1, 4, 1), keys).points).toBe(1200)
  })

  it('are undone by a drop or a fall after the turn', () => {
    const rows = ['#.#.......', '..........', '#.........', '#.........']
    expect(play(bucketWith({ rows, piece: tAt(2, 1, 2) }), 'a').state.piece?.spin).toBe('mini')
    for (const keys of ['ax', 'adx', 'a200']) expect(scoreKeys(rows.join('/'), tAt(2, 1, 2), keys).spin).toBe('none')
  })

  it('are undone by a shift after the turn', () => {
    const turned = play(
      bucketWith({ rows: ['#.........', '..........', '#.#.......'], piece: tAt(1, 1, 1) }),
      'a',
    ).state
    expect([turned.piece?.spin, play(turned, 'r').state.piece?.spin]).toEqual(['mini', 'none'])
  })

  it('are made by a half turn too, whose last kick never makes a mini full', () => {
    expect(scoreKeys(SLOT, tAt(0, 4, 1), 'fx')).toMatchObject({ spin: 'full', lines: 2 })
    const lastKick = { piece: tAt(0, 4, 1), kick: 4 }
    const field = fieldFromRows(SLOT.split('/'))
    expect([detectSpin(field, lastKick, 'cw'), detectSpin(field, lastKick, 'half')]).toEqual(['full', 'mini'])
  })

  it('are for the T alone, and not in Classic', () => {
    const piece: Piece = { shape: 'S', facing: 0, x: 3, y: 3 }
    expect(detectSpin(roomFor(piece), { piece, kick: 0 }, 'cw')).toBe('none')
    expect(scoreKeys(SLOT, tAt(1, 4, 1), 'cx', variantRules('classic'))).toMatchObject({ spin: 'none', points: 300 })
  })
})
