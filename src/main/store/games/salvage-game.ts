// Recovers what it can of a stored game whose file is damaged.

import { asRecord } from '../../../shared/base/schema'
import { History, type ModeId } from '../../../shared/engine'
import { GAMES } from '../../../shared/games/games'
import type { Game } from '../../../shared/save/game'
import { gameFromContent, withPlayableHistory } from '../../../shared/save/read-game'
import { salvage } from '../data-folder'

/** About a fifth of a second's work, during which nothing else can happen. */
const LONGEST_REPLAYED_LOG = 50_000

function read(content: object): Game | null {
  try {
    return withPlayableHistory(gameFromContent(content, new Date().toISOString())).game
  } catch {
    return null
  }
}

function positionByReplay<M extends ModeId>({ mode, position, history }: Game<M>): object {
  const replay = new History(mode, position, history)
  replay.seek(history.cursor)
  return GAMES[mode].writePosition(replay.state)
}

/** Returns whether the game's log leads to its position. */
export function replayToPosition<M extends ModeId>({ mode, position, history }: Game<M>): Generator<void, boolean> {
  return new History(mode, position, history).check()
}

export function salvageGame(path: string): Game | null {
  const content = salvage(path)
  const game = read(content)
  if (game || !('rules' in content)) return game
  // The position is spoilt, but the log may still lead to it.
  const atStart = read({ ...content, position: asRecord(content['history'])['start'] })
  const length = atStart?.history.log.length ?? 0
  return atStart && length > 0 && length <= LONGEST_REPLAYED_LOG
    ? read({ ...content, position: positionByReplay(atStart) })
    : null
}
