// A summary of every stored game. It is only a cache: each line is checked against its file's size and date, so
// play never has to write it, the first paint never waits for it, and losing it loses nothing.

import { count, flag, gameId, oneOf, type Schema } from '../../../shared/base/schema'
import { MODE_IDS } from '../../../shared/engine'
import { summarize, type Summary, SUMMARY_REVISION } from '../../../shared/records/summary'
import { FORMAT } from '../../../shared/save/file-content'
import { type Game, isUntouched } from '../../../shared/save/game'
import { endingSchema, INFO_SCHEMAS } from '../../../shared/save/read-game'
import { runInChunks } from '../../disk/chunks'
import { errorCode, readText } from '../../disk/read'
import type { DataFolder } from '../data-folder'
import type { StoredGames } from './stored-games'
import * as v from 'valibot'

interface Line {
  readonly id: string
  readonly stamp: string
  /** Null for a game that was never played, and so is not listed. */
  readonly summary: Summary | null
}

const MAX_INDEX_MB = 400
const UNSAVED_SHARE = 200

const summarySchema: Schema<Summary> = v.object({
  ...INFO_SCHEMAS,
  mode: oneOf(MODE_IDS),
  variant: v.string(),
  rankedBy: oneOf(['score', 'time', 'duration']),
  hasGoal: flag,
  race: v.nullable(v.object({ progress: v.number(), keys: count, faults: count })),
  score: count,
  turns: count,
  ending: endingSchema,
  over: flag,
  picture: v.array(v.string()),
  attackPerMinute: v.nullable(v.number()),
})
const lineSchema = v.object({ id: gameId, stamp: v.string(), summary: v.nullable(summarySchema) })
const indexSchema = v.object({ revision: v.optional(count), games: v.array(v.unknown()) })

const listed = (game: Game): Summary | null => (isUntouched(game) ? null : summarize(game))

export class GameIndex {
  readonly #folder: DataFolder
  readonly #games: StoredGames
  readonly #path: string
  #lines: Map<string, Line> | undefined
  #unsaved = 0

  constructor(folder: DataFolder, games: StoredGames) {
    this.#folder = folder
    this.#games = games
    this.#path = folder.path('index.json')
  }

  /** Newest first. The games `inPlay` are summed up as they are given, and not read. */
  list(inPlay: readonly Game[]): Promise<Summary[]> {
    return runInChunks(this.#list(inPlay))
  }

  *#list(inPlay: readonly Game[]): Generator<void, Summary[]> {
    const known = (this.#lines ??= yield* this.#read())
    const lines = new Map<string, Line>()
    const summaries = inPlay.map(listed)
    for (const id of this.#games.ids()) {
      if (inPlay.some((game) => game.id === id)) continue
      const stamp = this.#games.stamp(id)
      const line = known.get(id)
      const game = line && line.stamp === stamp ? undefined : this.#games.peek(id)
      const summary = game === undefined ? line!.summary : game && listed(game)
      summaries.push(summary)
      // A game that could not be read gets no line, so that it is tried again next time.
      if (stamp && game !== null) lines.set(id, game ? { id, stamp, summary } : line!)
      yield
    }
    this.#lines = lines
    const changes = [...lines.values()].filter((line) => line !== known.get(line.id)).length
    // Writing costs as much as the index is long, and a line that is missing only costs one game's reading.
    if ((this.#unsaved += changes) > lines.size / UNSAVED_SHARE) {
      this.#unsaved = 0
      const content = { format: FORMAT, revision: SUMMARY_REVISION, games: [...lines.values()] }
      this.#folder.writer.queue(this.#path, { text: () => JSON.stringify(content) })
    }
    return summaries.filter((summary) => summary !== null).toSorted((a, b) => (a.playedAt < b.playedAt ? 1 : -1))
  }

  *#read(): Generator<void, Map<string, Line>> {
    const lines = new Map<string, Line>()
    try {
      const { revision, games } = v.parse(indexSchema, JSON.parse(readText(this.#path, MAX_INDEX_MB)))
      for (const given of revision === SUMMARY_REVISION ? games : []) {
        const line = v.parse(lineSchema, given)
        yield void lines.set(line.id, line)
      }
    } catch (error) {
      // A file that the system will not give us is not damaged, and the games say all that it does.
      if (!errorCode(error)) this.#folder.reportDamage(this.#path, 'index')
    }
    return lines
  }
}
