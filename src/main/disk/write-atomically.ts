// The usual libraries for this write with one call and never check that all of it went out, so on a full disk they
// put half a file in the place of a whole one. They also take over SIGTERM, which we need for an orderly exit.

import { type Stats, writeFileSync } from 'node:fs'
import { type FileHandle, open, readdir, realpath, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { seedFromText } from '../../shared/engine'
import stubborn from 'stubborn-fs'

// On Windows, virus scanners and indexers hold a new file for a moment. Left to itself, the library would wait up to
// 250 ms between tries, which is all that a kill may cost.
const RENAME_PATIENCE = { timeout: 1500, interval: 10 }
const LAST_RENAME_PATIENCE = { timeout: 200 }

async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

/** A new file's permissions are cut by the umask, and its group is the writer's. Some drives have neither. */
async function copyPermissions(file: FileHandle, old: Stats | undefined): Promise<void> {
  if (!old) return
  await file.chown(old.uid, old.gid).catch(() => file.chown(-1, old.gid).catch(() => {}))
  await file.chmod(old.mode).catch(() => {})
}

/**
 * Whatever happens, the path holds either its old content or all of the new. Without `syncsFolder`, a power cut
 * just afterwards may bring the old content back.
 */
export async function writeAtomically(path: string, text: string, { syncsFolder = true } = {}): Promise<void> {
  const target = await realpath(path).catch(() => path)
  const old = await stat(target).catch(() => undefined)
  const draft = draftPath(target)
  try {
    // Always made anew, since a draft left there may be read-only, or a link to some other file.
    const create = (): Promise<FileHandle> => open(draft, 'wx', old?.mode)
    const file = await create().catch(() => rm(draft, { force: true }).then(create))
    await copyPermissions(file, old)
      .then(() => file.writeFile(text))
      .then(() => file.sync())
      .finally(() => file.close())
    await stubborn.retry.rename(RENAME_PATIENCE)(draft, target)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {})
    throw error
  }
  // Windows and some network drives cannot sync a folder. The file itself is already safe.
  if (syncsFolder) await syncFolder(dirname(target)).catch(() => {})
}

/** For a process that is about to be ended. It has a draft of its own, since the other kind may be under way. */
export function writeAtomicallyNow(path: string, text: string): void {
  const draft = draftPath(`${path}.now`)
  writeFileSync(draft, text, { flush: true })
  stubborn.retry.renameSync(LAST_RENAME_PATIENCE)(draft, path)
}

// A file is written as a draft beside its target, and then takes the target's place. A kill can leave one behind.

const DRAFT = /^\.tilefall-[a-z0-9]{1,7}\.tmp$/

/** One name for each target, so that what a kill leaves behind is used up by the next write. */
export function draftPath(target: string): string {
  return join(dirname(target), `.tilefall-${seedFromText(basename(target)).toString(36)}.tmp`)
}

/** Removes the drafts from before this run. A folder that has gone or is read-only is passed over. */
export async function clearOldDrafts(folders: Iterable<string>, startedAt = performance.timeOrigin): Promise<void> {
  for (const folder of new Set(folders)) {
    const names = await readdir(folder).catch(() => [])
    for (const path of names.filter((name) => DRAFT.test(name)).map((name) => join(folder, name))) {
      await stat(path)
        .then(({ mtimeMs }) => (mtimeMs < startedAt ? rm(path) : undefined))
        .catch(() => {})
    }
  }
}
