// A file that only takes up space. When the disk is full, part of it is given up to make room for a small write.

import { stat, statfs, truncate, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'

const RESERVE_BYTES = 256 * 1024
/** A block for the end of the file, and one for its folder. */
const OVERHEAD_BYTES = 8 * 1024
const FILLING = 'Tilefall uses this space to store your progress when the disk is full.\n'

const fileSize = async (path: string): Promise<number> => (await stat(path).catch(() => undefined))?.size ?? 0

/** Does nothing on a disk that is nearly full, or that refuses. */
export async function fillReserve(path: string): Promise<void> {
  try {
    if ((await fileSize(path)) >= RESERVE_BYTES) return
    const { bavail, bsize } = await statfs(dirname(path))
    if (bavail * bsize > 2 * RESERVE_BYTES) await writeFile(path, Buffer.alloc(RESERVE_BYTES, FILLING))
  } catch {
    // The next look at the folder tries again.
  }
}

export async function spendReserve(path: string, bytes: number): Promise<void> {
  const size = await fileSize(path)
  if (size > 0) await truncate(path, Math.max(0, size - bytes - OVERHEAD_BYTES))
}
