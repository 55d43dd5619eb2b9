// A game that was played in another program, and the stored game that it becomes.

import { deepEqual, type ModeId, seedFromText } from '../engine'
import { beginGame, type Game } from '../save/game'

export interface ImportedGame<M extends ModeId = ModeId> extends Pick<
  Game<M>,
  'mode' | 'position' | 'history' | 'playedMs' | 'previews'
> {
  /** For a fumen that was not read to its end: the first page that was left out, counted from 1. */
  readonly stoppedAtPage?: number
}

/** The stored games, as far as importing needs them. */
export interface GameLibrary {
  readonly ids: readonly string[]
  load(id: string): Promise<Game | null>
}

/** Whether it still has every imported move. The player may have undone some of them, or played on. */
function hasAllMoves(stored: Game, { history }: ImportedGame): boolean {
  return stored.history.log.startsWith(history.log) && deepEqual(stored.history.start, history.start)
}

/**
 * Returns the stored game if this one was imported before, and otherwise a new game to store.
 * The id comes from the moves, so the same game gets the same id on every computer.
 */
export async function placeImport(
  imported: ImportedGame,
  library: GameLibrary,
  now: string,
): Promise<{ game: Game; isNew: boolean }> {
  const { mode, position, history, playedMs, previews } = imported
  const hashes = [history.log, JSON.stringify(history.start)].map((text) => seedFromText(text).toString(36))
  const prefix = `import-${hashes.join('-')}-`
  for (const id of library.ids.filter((stored) => stored.startsWith(prefix))) {
    const game = await library.load(id)
    if (game && hasAllMoves(game, imported)) return { game, isNew: false }
  }
  let copy = 1
  while (library.ids.includes(prefix + copy)) copy++
  const begun = beginGame(mode, position, { id: prefix + copy, origin: 'imported', startedAt: now })
  return { game: { ...begun, history, playedMs, ...(previews && { previews }) }, isNew: true }
}
