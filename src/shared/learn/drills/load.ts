// Loads an opener, built in or pasted. Both are pages, and both are read in the same way.

import { InputError } from '../../base/input-error'
import { fieldFromRows, mirrorPieceType, type Point, WIDTH } from '../../engine'
import { mirrorDrawing, type OpenerId, OPENERS } from '../../games/bucket/openers'
import { type FumenPage, readFumenPages } from '../../share/bucket/fumen'
import { type Opener, readOpener } from './opener'
import { listLastSteps } from './step'

export type OpenerSource = ({ readonly id: OpenerId } | { readonly fumen: string }) & { readonly isMirrored?: boolean }

const MAX_PAGES = 200

function mirrorPage({ field, locks, comment }: FumenPage): FumenPage {
  const cells = locks?.cells.map(([x, y]): Point => [WIDTH - 1 - x, y])
  return {
    field: mirrorDrawing(field),
    locks: locks && { shape: mirrorPieceType(locks.shape), cells: cells! },
    comment,
  }
}

function readPages(source: OpenerSource): FumenPage[] {
  if ('id' in source)
    return OPENERS[source.id].pages.map((rows) => ({ field: fieldFromRows(rows), locks: null, comment: '' }))
  const pages = readFumenPages(source.fumen, MAX_PAGES + 1)
  if (pages.length > MAX_PAGES) throw new InputError('drill-too-long', { limit: MAX_PAGES })
  return pages
}

/** Throws an `InputError` if no page can be used. */
export function loadOpener(source: OpenerSource): Opener {
  const pages = readPages(source)
  const opener = readOpener(source.isMirrored ? pages.map(mirrorPage) : pages)
  if (opener.starts.length === 0) {
    for (const [page, reason] of opener.skipped)
      if (reason !== 'unconnected') throw new InputError(`drill-${reason}`, { page })
    throw new InputError('drill-no-pieces')
  }
  if ('id' in source)
    for (const end of listLastSteps(opener.starts)) end.rowsToFill = OPENERS[source.id].perfectClearRows ?? 0
  return opener
}
