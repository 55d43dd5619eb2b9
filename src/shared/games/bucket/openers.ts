// Well-known openers, drawn in pages as players draw them in a fumen: rows top first, a letter for each new piece
// and # for what is there already. Drills teach them, and a review names them.

import { fieldFromRows, mirrorPieceType, type Piece, pieceCells, type PieceType } from '../../engine'

export interface BuiltInOpener {
  readonly pages: readonly (readonly string[])[]
  /** After the last page, any perfect clear of this many rows ends the opener. */
  readonly perfectClearRows?: number
}

// prettier-ignore
const PICTURES = {
  tki: {
    pages: [[
      '...JJJ....',
      'L..ZZJS...',
      'LTTTZZSSOO',
      'LLTIIIISOO',
    ]],
  },
  mko: {
    pages: [[
      'S.....Z..I',
      'SS...ZZ..I',
      'JS...ZLOOI',
      'JJJ.LLLOOI',
    ], [
      '.S........',
      '#SS...#..#',
      '##S..##..#',
      '##TTT#####',
      '###T######',
    ]],
  },
  'dt-cannon': {
    pages: [[
      '....T.....',
      '...TTTI...',
      '....ZJILS.',
      'OO.ZZJILSS',
      'OO.ZJJILLS',
    ], [
      '..LL...SS.',
      '...LZZSS.I',
      'JJ.L#ZZOOI',
      'J..####OOI',
      'JTTT#####I',
      '##T#######',
      '##.#######',
    ], [
      '..##...##.',
      '...#####.#',
      '##T#######',
      '#TT#######',
      '##########',
      '##########',
      '##T#######',
    ]],
  },
  'perfect-clear': {
    pages: [[
      'LLL.....SS',
      'LOO....SST',
      'JOO...ZZTT',
      'JJJ....ZZT',
    ]],
    perfectClearRows: 4,
  },
} as const

export type OpenerId = keyof typeof PICTURES
export const OPENERS: Readonly<Record<OpenerId, BuiltInOpener>> = PICTURES
export const OPENER_IDS = Object.keys(OPENERS) as OpenerId[]

/** An opener is named once this many of its pieces are in place. Fewer could be chance. */
const PIECES_TO_RECOGNIZE = 5

/** Flips rows from wall to wall, so that each L becomes a J and each S a Z. */
export function mirrorDrawing(rows: readonly string[]): string[] {
  return rows.map((row) => (row.split('') as PieceType[]).map(mirrorPieceType).reverse().join(''))
}

/** The opener that a game's first pieces build, plain or mirrored, and how many of those pieces belong to it. */
export function recognizeOpener(pieces: readonly Piece[]): { id: OpenerId; pieces: number } | null {
  for (const id of OPENER_IDS) {
    const plain = OPENERS[id].pages.map(fieldFromRows)
    for (const pages of [plain, plain.map(mirrorDrawing)]) {
      const isDrawn = (piece: Piece): boolean =>
        pages.some((page) => pieceCells(piece).every(([x, y]) => page[y]?.[x] === piece.shape))
      const stray = pieces.findIndex((piece) => !isDrawn(piece))
      const count = stray < 0 ? pieces.length : stray
      if (count >= PIECES_TO_RECOGNIZE) return { id, pieces: count }
    }
  }
  return null
}
