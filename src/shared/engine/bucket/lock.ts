// Locking a piece: it joins the stack, full rows are cleared and scored, and garbage rises. Then the next piece
// enters, unless the goal is reached or there is no room for it.

import { countGarbageRows, raiseGarbage, spawn, takeNext } from './deal'
import { clearFullRows, withPiece } from './field'
import { fewestPresses, isUnderOverhang } from './finesse'
import { isTimed, levelAt } from './rules'
import { scoreClear, scorePlainClear } from './score'
import { HEIGHT, lowestRow, VISIBLE_HEIGHT } from './pieces'
import type { BucketEvent, BucketState, BucketDraft, FallingPiece } from './state'
import { cancelOrRaiseGarbage } from './survival'

const SPLIT_LINES = 10

/** How much of the goal is still to do, in the goal's own unit. */
export function goalRemaining(game: BucketState): number {
  const { goal } = game.rules
  if (!goal) return Infinity
  if (goal.of === 'garbage') return game.garbage.length + countGarbageRows(game.field)
  return Math.max(0, goal.count - game[goal.of])
}

export function winIfDone(game: BucketDraft, events: BucketEvent[]): boolean {
  if (game.wonAt !== null || goalRemaining(game) > 0) return false
  game.wonAt = game.pieces
  if (!game.rules.playsOn) game.piece = null
  events.push({ type: 'won' })
  return true
}

function judgeFinesse(game: BucketDraft, piece: FallingPiece, events: BucketEvent[]): void {
  if (piece.presses === 0) return
  const fewest = fewestPresses(piece, game.rules.kicks)
  if (piece.presses <= fewest.length || isUnderOverhang(game.field, piece)) return
  game.faults++
  events.push({ type: 'fault', piece, used: piece.presses, fewest })
}

function countLines(game: BucketDraft, lines: number, events: BucketEvent[]): void {
  const { rules } = game
  const before = levelAt(rules, game.lines)
  game.lines += lines
  const level = levelAt(rules, game.lines)
  if (level > before) events.push({ type: 'levelled', level })
  const racing = isTimed(rules) && rules.goal?.of === 'lines'
  if (racing && game.lines >= (game.splits.length + 1) * SPLIT_LINES) game.splits = [...game.splits, game.ticks]
}

export function lock(game: BucketDraft, piece: FallingPiece, byDrop: boolean, events: BucketEvent[]): void {
  const { rules } = game
  const { field, cleared } = clearFullRows(withPiece(game.field, piece))
  const level = levelAt(rules, game.lines)
  const award = rules.bonuses
    ? scoreClear({ lines: cleared.length, spin: piece.spin, emptied: field.length === 0 }, game, level)
    : scorePlainClear(cleared.length, level)
  events.push({ type: 'locked', piece, award, byDrop })
  if (cleared.length > 0) events.push({ type: 'cleared', rows: cleared })
  judgeFinesse(game, piece, events)

  game.field = field
  game.piece = null
  game.pieces++
  game.score += award.points
  game.combo = award.combo
  game.difficult = award.difficult
  countLines(game, cleared.length, events)
  raiseGarbage(game, events)

  if (winIfDone(game, events) && !rules.playsOn) return
  if (lowestRow(piece) >= VISIBLE_HEIGHT || game.field.length > HEIGHT) {
    game.field = game.field.slice(0, HEIGHT)
    events.push({ type: 'lost' })
  } else spawn(game, takeNext(game), false, events)
  cancelOrRaiseGarbage(game, award, events)
}
