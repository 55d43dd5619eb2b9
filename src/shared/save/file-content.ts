// A game as the plain data of its file. The page sends games to main in this form too.

import type { ModeId } from '../engine'
import { findDescription, type Game } from './game'

export const APP = 'tilefall'
/** The newest format that this release reads. A file carries the lowest one that can hold its game. */
export const FORMAT = 2
export const RULES_REVISION = 1

/** What matters most comes first. The log comes last, so that a file that is cut short still holds its position. */
export function toFileContent<M extends ModeId>(game: Game<M>): object {
  const { mode, position, history, id, origin, seed, day, firstAttempt, startedAt, playedAt, playedMs, help, result } =
    game
  const write = findDescription(game).writePosition
  return {
    app: APP,
    format: FORMAT,
    mode,
    id,
    rules: { revision: RULES_REVISION, ...position.rules },
    position: write(position),
    origin,
    seed,
    day,
    firstAttempt,
    ...(game.givenShapes !== null && { givenShapes: game.givenShapes }),
    ...(game.isOwn !== undefined && { isOwn: game.isOwn }),
    startedAt,
    playedAt,
    playedMs,
    help,
    ...(game.previews && { previews: game.previews }),
    ...(game.autoplayed && { autoplayed: game.autoplayed }),
    ...(game.sharedTurns !== undefined && { sharedTurns: game.sharedTurns }),
    result,
    ...(game.assisted && { assisted: game.assisted }),
    history: { start: write(history.start), cursor: history.cursor, log: history.log },
  }
}
