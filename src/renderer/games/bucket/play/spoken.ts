// The bucket in words, for those who play by ear. Columns count from the left.

import {
  type Award,
  type BucketEvent,
  type BucketState,
  columnHeights,
  dropPosition,
  type Piece,
  pieceCells,
  waitingGarbage,
} from '../../../../shared/engine'
import { formatList } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'

function wordsFor({ lines, spin, backToBack, combo, emptied, points }: Award, withPoints: boolean): string[] {
  if (points === 0) return []
  const words = [
    say(`callout.clear.${spin}`, { lines }),
    backToBack && say('callout.backToBack'),
    combo > 1 && say('callout.combo', { count: combo - 1 }),
    emptied && say('callout.allClear'),
    withPoints && say('callout.points', { points }),
  ]
  return words.filter((word) => word !== false)
}

/** What a step is called out as, the main thing first. */
export function getCallouts(events: readonly BucketEvent[], withPoints = true): string[] {
  return events.flatMap((event) => {
    if (event.type === 'locked') return wordsFor(event.award, withPoints)
    return event.type === 'levelled' ? say('callout.level', { level: event.level }) : []
  })
}

export function describePlace(piece: Piece): string {
  const columns = pieceCells(piece).map(([x]) => x + 1)
  const [first, last] = [Math.min(...columns), Math.max(...columns)]
  const facing = piece.shape === 'O' ? 'any' : piece.facing
  return say('bucket.place', { shape: piece.shape, facing, first, last, width: last - first + 1 })
}

function describeGarbage(state: BucketState): string {
  return say('versus.spoken.waiting', { isYou: true, name: '', rows: waitingGarbage(state) })
}

/** Where nothing falls there is time to hear each shift and turn as well. */
export function describeBucketStep(state: BucketState, events: readonly BucketEvent[], withPoints = true): string {
  const { piece, rules } = state
  const moved = rules.gravity === 'off' && events.some(({ type }) => type === 'shifted' || type === 'turned')
  const entered = events.some(({ type }) => type === 'spawned')
  const parts = [
    ...getCallouts(events, withPoints && !rules.survival),
    piece && (moved ? describePlace(piece) : entered && piece.shape),
  ]
  return joinSentences([
    ...parts.map((text) => text && say('sentence', { text })),
    events.some(({ type }) => type === 'incoming') && describeGarbage(state),
  ])
}

export function describeHeights({ field }: BucketState): string {
  return say('bucket.heights', { heights: formatList(columnHeights(field)) })
}

export function describePieces(state: BucketState, previews: number): string {
  const { field, piece, queue, held, rules } = state
  const next = queue.slice(0, Math.min(previews, rules.previews))
  const height = piece && Math.min(...pieceCells(dropPosition(field, piece)).map(([, y]) => y))
  return joinSentences([
    piece && say('bucket.landing', { place: describePlace(piece), height }),
    next.length > 0 && say('bucket.nextShapes', { shapes: formatList(next) }),
    held && say('bucket.holding', { shape: held }),
    rules.survival && describeGarbage(state),
  ])
}
