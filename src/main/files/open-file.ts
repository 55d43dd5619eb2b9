// File > Open: reads one of the player's files, finds out which game it is, and says so if that is a surprise.

import { basename, extname } from 'node:path'
import { say } from '../../shared/i18n/say'
import type { Notice } from '../../shared/ipc'
import { historyLostNotice } from '../../shared/ipc/notices'
import { gameTag } from '../../shared/records/summary'
import type { Game } from '../../shared/save/game'
import { readJson } from '../../shared/save/json'
import { gameFromContent, type ParsedGame, withPlayableHistory } from '../../shared/save/read-game'
import { EXTENSION } from '../../shared/save/write-game'
import { runInChunks } from '../disk/chunks'
import { readText } from '../disk/read'
import { placeFile } from '../store/place-file'
import type { Store } from '../store/store'
import { describeError } from './describe-error'

const PROGRESS_EVERY_MS = 250

/** What opening and saving need of the page. */
export interface PageLink {
  notify(notice: Notice): void
  /** Pauses the game, and settles once main has all of it. */
  flush(): Promise<void>
}

export type Opened =
  | {
      readonly game: Game
      readonly text: string
      /** Show these once the game is on screen. */
      readonly notices: readonly Notice[]
    }
  /** The file is another program's, and the page reads it. */
  | { readonly foreignText: string }
  | { readonly problem: string }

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

export async function openFile(path: string, store: Store, page: PageLink): Promise<Opened> {
  const name = basename(path)
  let notifiedAt = performance.now()
  const onProgress = (share: number): void => {
    if (performance.now() - notifiedAt < PROGRESS_EVERY_MS) return
    notifiedAt = performance.now()
    page.notify({ text: say('file.checking', { name, share }), topic: 'file', isProgress: true })
  }
  try {
    const isOwnKind = extname(path).toLowerCase() === `.${EXTENSION}`
    const foreignText = isOwnKind ? undefined : (await import('./foreign-file')).readForeignFile(path)
    if (foreignText !== undefined) return { foreignText }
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
    return { problem: say('file.cannot-open', { name, cause: describeError(error, 'read') }) }
  }
}
