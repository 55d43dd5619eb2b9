// How the piece in play moves, by a key or by time. A piece that rests on something has half a second before it
// locks; moving it restarts that, but only fifteen times until it gets lower, so sliding to and fro cannot stall.

import { fits, isResting } from './field'
import { LOCK_DELAY_TICKS, LOCK_RESTARTS, TICK, timePerRow } from './gravity'
import { lock, winIfDone } from './lock'
import { levelAt } from './rules'
import { lowestRow, type Piece, shifted } from './pieces'
import type { BucketEvent, BucketDraft, FallingPiece } from './state'
import type { Spin } from './rotation'
import { sendGarbageIfDue, ticksToGarbage } from './survival'

interface Move {
  readonly type: 'shifted' | 'turned' | 'fell'
  readonly to: Piece
  readonly spin?: Spin
}

/** Makes a move that is known to fit, and updates the lock delay. */
export function move(
  game: BucketDraft,
  piece: FallingPiece,
  { type, to, spin = 'none' }: Move,
  events: BucketEvent[],
): void {
  let { rest, restarts, touched, lowest } = piece
  if (lowestRow(to) < lowest) {
    lowest = lowestRow(to)
    restarts = LOCK_RESTARTS
    rest = 0
    touched = false
  }
  const spent = restarts === 0
  if (type !== 'fell' && touched && !spent) {
    restarts--
    rest = 0
  }
  const resting = isResting(game.field, to)
  const { shape, facing, x, y } = to
  const { fall, presses, swapped } = piece
  // Written out, since a spread here would be the largest cost in the coach's search for routes.
  game.piece = {
    shape,
    facing,
    x,
    y,
    fall,
    rest,
    restarts,
    touched: touched || resting,
    lowest,
    spin,
    presses,
    swapped,
  }
  events.push({ type })
  if (spent && resting && game.rules.lockDelay && game.rules.gravity !== 'off') lock(game, game.piece, false, events)
}

/** One row down. Where there is no lock delay, a blocked fall is what stops the piece. */
export function fallOneRow(game: BucketDraft, piece: FallingPiece, events: BucketEvent[]): void {
  const to = shifted(piece, 0, -1)
  if (fits(game.field, to)) move(game, piece, { type: 'fell', to }, events)
  else if (!game.rules.lockDelay) lock(game, piece, false, events)
}

/** Lets time run until the next thing happens, or `limit` ticks have passed. Returns the ticks used. */
function runUntilEvent(game: BucketDraft, piece: FallingPiece, limit: number, events: BucketEvent[]): number {
  const { rules } = game
  if (rules.gravity === 'off') {
    game.ticks += limit
    return limit
  }
  if (rules.lockDelay && isResting(game.field, piece)) {
    const ticks = Math.min(limit, LOCK_DELAY_TICKS - piece.rest)
    game.ticks += ticks
    game.piece = { ...piece, fall: 0, rest: piece.rest + ticks }
    if (game.piece.rest === LOCK_DELAY_TICKS) lock(game, game.piece, false, events)
    return ticks
  }
  const perRow = timePerRow(rules.gravity, levelAt(rules, game.lines))
  const ticks = Math.min(limit, Math.max(1, Math.ceil((perRow - piece.fall) / TICK)))
  const gathered = piece.fall + ticks * TICK
  const { pieces } = game
  game.ticks += ticks
  game.piece = { ...piece, fall: gathered % perRow }
  for (let rows = Math.floor(gathered / perRow); rows > 0 && game.piece && game.pieces === pieces; rows--) {
    fallOneRow(game, game.piece, events)
  }
  return ticks
}

/** Equal to `ticks` single ticks, but jumps from one event to the next. */
export function passTime(game: BucketDraft, ticks: number, events: BucketEvent[]): void {
  const { goal } = game.rules
  for (let left = ticks; left > 0 && game.piece;) {
    const deadline = goal?.of === 'ticks' && game.wonAt === null ? Math.max(1, goal.count - game.ticks) : Infinity
    const toGarbage = Math.max(1, ticksToGarbage(game))
    left -= runUntilEvent(game, game.piece, Math.min(left, deadline, toGarbage), events)
    sendGarbageIfDue(game, events)
    if (deadline !== Infinity && game.piece) winIfDone(game, events)
  }
}
