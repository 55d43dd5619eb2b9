// A simulated sync service. It moves one file at a time, only when told to, and keeps both sides of a conflict.

import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join, parse, relative } from 'node:path'

type Files = Map<string, string | undefined>

function readFiles(root: string): Files {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true })
  const paths = entries.flatMap((entry) =>
    entry.isFile() && !entry.name.startsWith('.') ? join(entry.parentPath, entry.name) : [],
  )
  return new Map(paths.map((path) => [relative(root, path), readFileSync(path, 'utf8')]))
}

export class SyncService {
  conflicts = 0
  #writes = 0
  readonly #server: Files = new Map()
  /** Each folder's files as they were when last synced. */
  readonly #synced = new Map<string, Files>()

  /** Syncs the files that `isChosen` picks, and returns how many files were out of step. */
  sync(root: string, isChosen: (name: string) => boolean = () => true): number {
    const synced = this.#synced.get(root) ?? new Map()
    this.#synced.set(root, synced)
    const local = readFiles(root)
    const names = [...new Set([...local.keys(), ...this.#server.keys()])].sort()
    let outOfStep = 0
    for (const name of names) {
      const [here, there, before] = [local.get(name), this.#server.get(name), synced.get(name)]
      if (here !== there) {
        outOfStep++
        if (!isChosen(name)) continue
        // A change wins over a removal.
        if (there === before || (there === undefined && here !== before)) this.#server.set(name, here)
        else {
          const { dir, name: stem, ext } = parse(name)
          if (here !== before && here !== undefined) {
            this.#write(join(root, dir, `${stem} (conflicted copy ${++this.conflicts})${ext}`), here)
          }
          this.#write(join(root, name), there)
        }
      }
      synced.set(name, this.#server.get(name))
    }
    return outOfStep
  }

  #write(path: string, text: string | undefined): void {
    if (text === undefined) return rmSync(path)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
    // A test writes faster than the file system's clock ticks.
    utimesSync(path, 0, ++this.#writes)
  }
}
