// File > Open: reads one of the player's files, finds out which game it is, and says so if that is a surprise.

import { basename } from 'node:path'
import type { Game } from '../../shared/save/game'
import type { Notice } from '../../shared/ipc'
import { historyLostNotice } from '../../shared/ipc/notices'
import { gameTag } from '../../shared/records/summary'
import { readJson } from '../../shared/save/json'
import { gameFromContent, type ParsedGame, withPlayableHistory } from '../../shared/save/read-game'
import { say } from '../../shared/i18n/say'
import { describeError } from './describe-error'
import { readText } from '../disk/read'
import type { Page } from '../desktop/page'
import { placeFile } from '../store/place-file'
import type { Store } from '../store/store'
import { runInChunks } from '../disk/chunks'

const PROGRESS_EVERY_MS = 250

export interface Opened {
  readonly game: Game
  readonly text: string
  /** To be given once the game is on the screen. */
  readonly notices: readonly Notice[]
}

/** `readGame`, with a pause after each pass over what may be a very long log. */
function* readInSteps(text: string): Generator<void, ParsedGame> {
  const content = readJson(text)
  yield
  const read = gameFromContent(content, new Date().toISOString())
  yield
  const playable = withPlayableHistory(read)
  yield
  return playable
}

/** Undefined once the player has been told why the file holds no game. */
export async function openFile(path: string, store: Store, page: Page): Promise<Opened | undefined> {
  const name = basename(path)
  let toldAt = performance.now()
  const onProgress = (share: number): void => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return
    toldAt = performance.now()
    page.notify({ text: say('file.checking', { name, share }), topic: 'file', isProgress: true })
  }
  try {
    const text = readText(path)
    const { game: read, historyLost, badKeys = [] } = await runInChunks(readInSteps(text))
    const { game, because } = await placeFile(store, read, { onProgress, catchUp: () => page.flush() })
    const notices = historyLost ? [historyLostNotice()] : []
    if (because) {
      notices.push({ text: say(`file.opened.${because}`, { assisted: gameTag(game) === 'assisted' }), topic: 'file' })
    }
    if (badKeys.length > 0) {
      const keys = badKeys.map((key) => `“${key}”`).join(', ')
      notices.push({ text: say('file.bad-keys', { name, keys, count: badKeys.length }), topic: 'keys' })
    }
    return { game, text, notices }
  } catch (error) {
    page.notify({
      text: say('file.cannot-open', { name, cause: describeError(error, 'read') }),
      problem: true,
      topic: 'file',
    })
    return undefined
  }
}
