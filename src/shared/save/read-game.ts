// Reads a game from a file's text. The position must be valid. Any other value that is not, such as a bad date or a
// broken log, is dropped and reported, and the game still opens.

import { InputError } from '../base/input-error'
import {
  asRecord,
  count,
  type FieldSchemas,
  flag,
  gameId,
  integer,
  listOf,
  normalizeKeys,
  normalizeWord,
  objectOf,
  oneOf,
  readFields,
  type Schema,
  validate,
} from '../base/schema'
import {
  deepEqual,
  distinctTokens,
  type HistoryData,
  measureLog,
  MODE_IDS,
  MODE_NAMES,
  type ModeId,
  seedFromText,
} from '../engine'
import type { GameDescription } from '../games/description'
import { findExceededLimit } from '../games/limits'
import { beginGame, findDescription, type Game, type GameInfo, HELPS, isFromSeed, ORIGINS, type Result } from './game'
import { readJson } from './json'
import { MAX_AUTOPLAYED_RANGES } from './autoplayed'
import { MAX_PREVIEW_CHANGES } from './previews'
import { timestamp } from './timestamp'
import { APP, FORMAT, RULES_REVISION } from './file-content'
import * as v from 'valibot'

export interface ParsedGame {
  readonly game: Game
  /** The file had a history that could not be read. The game has none. */
  readonly historyLost: boolean
  /** Keys whose values could not be read, and were ignored. */
  readonly badKeys?: readonly string[]
}

export const endingSchema = v.nullable(oneOf(['won', 'lost']))

export const resultSchema: Schema<Result> = objectOf({
  score: count,
  peak: count,
  turns: count,
  ending: endingSchema,
  over: flag,
  splits: listOf(count, 1000),
  winMs: v.nullable(count),
})

export const INFO_SCHEMAS: FieldSchemas<GameInfo> = {
  id: gameId,
  origin: oneOf(ORIGINS),
  seed: v.nullable(integer(0, 2 ** 32 - 1)),
  day: v.nullable(v.pipe(v.string(), v.trim(), v.isoDate())),
  firstAttempt: flag,
  givenShapes: v.nullish(count, null),
  isOwn: v.optional(flag),
  startedAt: timestamp,
  playedAt: timestamp,
  playedMs: count,
  help: listOf(oneOf(HELPS), HELPS.length),
  previews: v.optional(listOf(objectOf({ from: count, shown: count }), MAX_PREVIEW_CHANGES)),
  autoplayed: v.optional(listOf(objectOf({ from: count, to: count }), MAX_AUTOPLAYED_RANGES)),
  sharedTurns: v.optional(count),
  result: resultSchema,
  assisted: v.nullish(resultSchema, null),
}

const historySchema = objectOf({ start: v.unknown(), cursor: count, log: v.string() })
const FILE_KEYS = ['app', 'format', 'mode', 'rules', 'position', 'history', ...Object.keys(INFO_SCHEMAS)]
/** A file that lacks one of these sets no record, since its rules or its unaided result are unknown. */
const KEYS_OF_A_RECORD = ['rules', 'firstAttempt', 'help', 'result']
const formatSchema = integer(1, Number.MAX_SAFE_INTEGER)
const modeSchema = oneOf(MODE_IDS)
const revisionSchema = objectOf({ revision: v.optional(count, RULES_REVISION) })

/** Only a later release can read the file. It is not damaged, and must be left as it is. */
export class NewerFormatError extends InputError {}

function readHistory<M extends ModeId>(
  description: GameDescription<M>,
  rules: unknown,
  given: unknown,
): HistoryData<M> | undefined {
  const parsed = v.safeParse(historySchema, given)
  if (!parsed.success) return undefined
  const { start, cursor, log } = parsed.output
  const limit = findExceededLimit(measureLog(log))
  if (limit) throw new InputError('history-too-long', { limit })
  try {
    return { start: description.readPosition(rules, start), cursor, log }
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** An id that is the same for every file with this position and history. */
export function makeContentId(content: Pick<Game, 'position' | 'history'>): string {
  const text = JSON.stringify([content.position, content.history.cursor, content.history.log])
  return `file-${seedFromText(text).toString(36)}-${seedFromText(`${text.length}${text}`).toString(36)}`
}

function readModeGame<M extends ModeId>(mode: M, file: Readonly<Record<string, unknown>>, now: string): ParsedGame {
  const rules = file['rules'] ?? {}
  const { revision } = validate(revisionSchema, rules, 'rules')
  if (revision > RULES_REVISION) throw new NewerFormatError('newer-format')
  const description = findDescription({ mode })
  const position = description.readPosition(rules, file['position'])
  const history = readHistory(description, rules, file['history'])
  const bare = beginGame(mode, position, { id: '', origin: 'edited', startedAt: now })
  const { fields, bad } = readFields<GameInfo>(INFO_SCHEMAS, bare, file)
  const isGiven = (key: string): boolean => file[key] !== undefined && !bad.includes(key)
  // Until there is help, the result is simply where the game stands.
  const isResultTrue = fields.help.length > 0 || deepEqual({ ...fields.result, winMs: null }, bare.result)
  const game = {
    ...bare,
    ...fields,
    // A game whose result is in doubt sets no record.
    firstAttempt: fields.firstAttempt && (!isFromSeed(fields) || (isResultTrue && KEYS_OF_A_RECORD.every(isGiven))),
    startedAt: isGiven('startedAt') ? fields.startedAt : fields.playedAt,
    playedAt: isGiven('playedAt') ? fields.playedAt : fields.startedAt,
    history: history ?? bare.history,
  }
  return {
    game: { ...game, id: game.id || makeContentId(game) },
    historyLost: !history && (file['history'] ?? null) !== null,
    ...(bad.length > 0 && { badKeys: bad }),
  }
}

/** Reads a file's parsed JSON. `now` is used if the file has no dates of its own. */
export function gameFromContent(content: unknown, now: string): ParsedGame {
  const file = asRecord(normalizeKeys(FILE_KEYS, content))
  if (normalizeWord(file['app']) !== APP) {
    if (!('position' in file && 'mode' in file)) throw new InputError('not-a-game')
    throw new InputError(file['app'] === undefined ? 'key-missing' : 'wrong-app', { name: 'app', key: 'none' })
  }
  if (validate(formatSchema, file['format'], 'format') > FORMAT) throw new NewerFormatError('newer-format')
  const named = MODE_IDS.find((mode) => normalizeWord(MODE_NAMES[mode]) === normalizeWord(file['mode']))
  return readModeGame(named ?? validate(modeSchema, file['mode'], 'mode'), file, now)
}

/** Drops a history whose log cannot be played at all. The page checks later whether it leads to the position. */
export function withPlayableHistory(read: ParsedGame): ParsedGame {
  const { game } = read
  const { log, cursor } = game.history
  const tokens = distinctTokens(log)
  // No wait is written with a leading zero, and zeros could pad a log to any size unseen by the limits.
  const isValid = !/(?<!\d)0/.test(log) && tokens.every((token) => findDescription(game).engine.isAction(token))
  if (isValid && cursor <= measureLog(log).turns) return read
  return { ...read, game: { ...game, history: { start: game.position, cursor: 0, log: '' } }, historyLost: true }
}

export function readGame(text: string, now: string): ParsedGame {
  return withPlayableHistory(gameFromContent(readJson(text), now))
}
