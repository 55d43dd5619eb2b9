import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Store } from '../../../src/main/store/store'
import type { Game } from '../../../src/shared/save/game'
import type { Notice } from '../../../src/shared/ipc'
import type { Bests } from '../../../src/shared/records/bests'
import { toFileContent } from '../../../src/shared/save/write-game'

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'tilefall-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** The store as a launch finds it. */
export async function openStore(root: string) {
  const notices: Notice[] = []
  const toldBests: Bests[] = []
  const playedElsewhere: Game[] = []
  const store = new Store(root, (message) => {
    if (message.type === 'notice') notices.push(message.notice)
    if (message.type === 'bests') toldBests.push(message.bests)
    if (message.type === 'playedElsewhere') playedElsewhere.push(message.game)
  })
  const settle = () => store.list().then(() => store.writer.flush())
  onTestFinished(() => settle().finally(() => store.writer.stop()))
  await store.ready
  /** Plays the page's part for each game in turn, and waits for the disk. */
  const keep = (...games: Game[]): Promise<void> => {
    for (const game of games) store.update({ content: toFileContent(game), keptTurns: 0 })
    return settle()
  }
  return { store, notices, toldBests, playedElsewhere, keep, settle }
}

export const gamePath = (root: string, { id }: Game): string => join(root, 'games', `${id}.tilefall`)
