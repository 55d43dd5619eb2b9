import { mkdtempSync, realpathSync } from 'node:fs'
import { type FileHandle, open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import type { ChangedElsewhere, Notice } from '../../../src/shared/ipc'
import type { Bests } from '../../../src/shared/records/bests'
import type { Game } from '../../../src/shared/save/game'
import { toFileContent } from '../../../src/shared/save/file-content'
import { toMessage } from '../../../src/main/desktop/store-messages'
import { Store } from '../../../src/main/store/store'

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'tilefall-')))
  // A write may still be under way. Only the asynchronous `rm` lists the folder again when it retries.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** Only a power cut needs the syncs, so a test that writes many files need not wait for them. */
export function skipDiskSyncs(): void {
  beforeEach(async () => {
    const handle = await open(import.meta.filename)
    await handle.close()
    vi.spyOn(Object.getPrototypeOf(handle) as FileHandle, 'sync').mockResolvedValue()
  })
  afterEach(() => void vi.restoreAllMocks())
}

/** Refuses to write any text while `isFull` says so. */
export async function fillDisk(isFull: () => boolean): Promise<void> {
  const handle = await open(import.meta.filename)
  await handle.close()
  const prototype = Object.getPrototypeOf(handle) as FileHandle
  // oxlint-disable-next-line typescript/unbound-method
  const { writeFile } = prototype
  vi.spyOn(prototype, 'writeFile').mockImplementation(async function (this: FileHandle, text) {
    if (text !== '' && isFull()) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
    return writeFile.call(this, text)
  })
}

/** The store as a launch finds it. */
export async function openStore(root: string) {
  const notices: Notice[] = []
  const toldBests: Bests[] = []
  const changedElsewhere: ChangedElsewhere[] = []
  const store = new Store(root, (event) => {
    const message = toMessage(event)
    if (message.type === 'notice') notices.push(message.notice)
    if (message.type === 'bests') toldBests.push(message.bests)
    if (message.type === 'changedElsewhere') changedElsewhere.push(message)
  })
  const settle = () => store.list().then(() => store.writer.flush())
  onTestFinished(() => settle().finally(() => store.writer.stop()))
  await store.ready
  /** Plays the page's part for each game in turn, and waits for the disk. */
  const keep = (...games: Game[]): Promise<void> => {
    for (const game of games) store.update({ content: toFileContent(game), keptTurns: 0 })
    return settle()
  }
  return { store, notices, toldBests, changedElsewhere, keep, settle }
}

export const gamePath = (root: string, { id }: Game): string => join(root, 'games', `${id}.tilefall`)
