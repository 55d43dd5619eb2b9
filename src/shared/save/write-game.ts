// Writes a game as JSON that a person can read: what matters most comes first, and a board has one row a line.
// The log comes last, so that a file cut short still holds its position.

import type { ModeId } from '../engine'
import { fitsFormat1 } from './format-1'
import { findDescription, type Game } from './game'

export const APP = 'tilefall'
/** The newest format that this release reads. A file carries the lowest one that can hold its game. */
export const FORMAT = 2
export const RULES_REVISION = 1
export const EXTENSION = 'tilefall'

/** The file's content as plain data. */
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
    ...(game.isOwn && { isOwn: true }),
    startedAt,
    playedAt,
    playedMs,
    help,
    ...(game.previews && { previews: game.previews }),
    result,
    ...(game.assisted && { assisted: game.assisted }),
    history: { start: write(history.start), cursor: history.cursor, log: history.log },
  }
}

const ROW_LISTS = new Set(['board', 'field', 'opening'])

function layOut(value: unknown, key: string, indent: string): string {
  const inner = `${indent}  `
  const block = (lines: string[]): string => `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}`
  if (Array.isArray(value) && ROW_LISTS.has(key) && value.length > 0)
    return `[${block(value.map((row) => JSON.stringify(row)))}]`
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value)
  return `{${block(Object.entries(value).map(([name, entry]) => `"${name}": ${layOut(entry, name, inner)}`))}}`
}

export function writeGame(game: Game): string {
  const content = toFileContent(game)
  return `${layOut({ ...content, format: fitsFormat1(content) ? 1 : FORMAT }, '', '')}\n`
}
