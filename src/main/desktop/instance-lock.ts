// Electron refuses the single-instance lock both when another Tilefall has it and when it cannot make the lock's files.

import { accessSync, constants, mkdirSync, mkdtempSync, readlinkSync, rmdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

function succeeds(check: () => unknown): boolean {
  try {
    return check() !== false
  } catch {
    return false
  }
}

/** For a launch that was refused the lock. False if a read-only or full disk explains the refusal. */
export function isAnotherRunning(dataFolder: string): boolean {
  const isWritable = succeeds(() => {
    mkdirSync(dataFolder, { recursive: true })
    accessSync(dataFolder, constants.W_OK)
  })
  const hasRoom = (folder: string): boolean => succeeds(() => rmdirSync(mkdtempSync(join(folder, '.tilefall-'))))
  // On Linux and macOS the lock is a link to "<host>-<pid>", with a socket in the temporary folder.
  const namesAnother = succeeds(() => !readlinkSync(join(dataFolder, 'SingletonLock')).endsWith(`-${process.pid}`))
  return isWritable && (namesAnother || [dataFolder, tmpdir()].every(hasRoom))
}
