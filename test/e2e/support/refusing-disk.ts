// Makes the app's writes really fail, by whatever works on each system.

import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { userInfo } from 'node:os'
import { mainPid } from './processes'
import type { Tilefall } from './tilefall'

const READ_ONLY = 'The file or its folder is read-only.'
const BYTES_LEFT = 400

export async function blockWriting(app: Tilefall, folder: string): Promise<{ cause: string; unblock: () => void }> {
  if (process.platform === 'linux') {
    // Permissions do not stop root. A limit on file size does, and cuts a write short as a full disk would.
    const pid = await mainPid(app)
    const limit = (bytes: number | string) => void execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
    limit(BYTES_LEFT)
    return { cause: 'The disk is full.', unblock: () => limit('unlimited') }
  }
  if (process.platform === 'win32') {
    const { username } = userInfo()
    execFileSync('icacls', [folder, '/deny', `${username}:(WD)`])
    return { cause: READ_ONLY, unblock: () => void execFileSync('icacls', [folder, '/remove:d', username]) }
  }
  chmodSync(folder, 0o555)
  return { cause: READ_ONLY, unblock: () => chmodSync(folder, 0o755) }
}
