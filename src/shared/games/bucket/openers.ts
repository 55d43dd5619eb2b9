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

/** The first bags of other common openers, which a review names and no drill teaches. Each picture is one variant. */
// prettier-ignore
const FIRST_BAGS = {
  tki: [[
    '...SZZ....',
    'L..SSZZ...',
    'LTTTSJJJOO',
    'LLTIIIIJOO',
  ], [
    '.....S....',
    'L..ZZSSJJ.',
    'LTTTZZSJOO',
    'LLTIIIIJOO',
  ]],
  stickspin: [[
    '.Z........',
    'ZZT......I',
    'ZTT....LLI',
    'OOTSSJJJLI',
    'OOSS...JLI',
  ], [
    '.Z........',
    'ZZT......I',
    'ZTT....LJI',
    'OOTSSLLLJI',
    'OOSS...JJI',
  ]],
  sdpc: [[
    '.Z........',
    'ZZ.......I',
    'ZTTT...LLI',
    'OOTSSJJJLI',
    'OOSS...JLI',
  ], [
    '.Z........',
    'ZZ.......I',
    'ZTTT...LJI',
    'OOTSSLLLJI',
    'OOSS...JJI',
  ]],
} as const

export type OpenerName = OpenerId | keyof typeof FIRST_BAGS

/** An opener is named once this many of its pieces are in place. Fewer could be chance. */
const PIECES_TO_RECOGNIZE = 5

/** Flips rows from wall to wall, so that each L becomes a J and each S a Z. */
export function mirrorDrawing(rows: readonly string[]): string[] {
  return rows.map((row) => (row.split('') as PieceType[]).map(mirrorPieceType).reverse().join(''))
}

/** The opener that most of a game's first pieces build, plain or mirrored, and how many of them belong to it. */
export function recognizeOpener(pieces: readonly Piece[]): { name: OpenerName; pieces: number } | null {
  const drawings = [...OPENER_IDS.map((id) => [id, OPENERS[id].pages] as const), ...Object.entries(FIRST_BAGS)]
  const matches = drawings.flatMap(([name, pictures]) => {
    const plain = pictures.map(fieldFromRows)
    return [plain, plain.map(mirrorDrawing)].map((pages) => {
      const isDrawn = (piece: Piece): boolean =>
        pages.some((page) => pieceCells(piece).every(([x, y]) => page[y]?.[x] === piece.shape))
      const stray = pieces.findIndex((piece) => !isDrawn(piece))
      return { name: name as OpenerName, pieces: stray < 0 ? pieces.length : stray }
    })
  })
  const best = matches.reduce((most, match) => (match.pieces > most.pieces ? match : most))
  return best.pieces >= PIECES_TO_RECOGNIZE ? best : null
}
