// After each lesson a network's weights are kept, so that a run that was stopped goes on where it was. Each lesson has
// its own seed, so it ends with the very weights of an unbroken run.

import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Rng, createRng, seedRandom } from '../../src/shared/engine'

export interface TrainingRun<Lesson> {
  readonly name: string
  readonly weights: Float32Array
  readonly seed: number
  readonly lessons: readonly Lesson[]
  /** Whatever else the weights depend on. A checkpoint made with anything different is not used. */
  readonly given?: unknown
  /** May answer a few words on how it went. */
  study(lesson: Lesson, rng: Rng): string | void
}

export class Checkpoints {
  private readonly folder: string
  private readonly report: (line: string) => void

  constructor(folder: string, report: (line: string) => void) {
    this.folder = folder
    this.report = report
  }

  train<Lesson>(schooling: TrainingRun<Lesson>): void {
    const { name, weights, seed, lessons, given } = schooling
    const bytes = new Uint8Array(weights.buffer)
    const fileAfter = (last: number): string => {
      const key = createHash('sha256').update(JSON.stringify([seed, given, lessons.slice(0, last + 1)]))
      return join(this.folder, `${name}-${last + 1}-${key.digest('hex').slice(0, 12)}.bin`)
    }
    const done = lessons.findLastIndex((_, i) => existsSync(fileAfter(i)))
    if (done >= 0) {
      bytes.set(readFileSync(fileAfter(done)))
      this.report(`${name}: lesson ${done + 1} of ${lessons.length} taken from its checkpoint`)
    }
    for (let i = done + 1; i < lessons.length; i++) {
      const outcome = schooling.study(lessons[i]!, createRng(seedRandom(seed + i)))
      mkdirSync(this.folder, { recursive: true })
      writeFileSync(`${fileAfter(i)}.part`, bytes)
      renameSync(`${fileAfter(i)}.part`, fileAfter(i))
      this.report(`${name}: lesson ${i + 1} of ${lessons.length}${outcome ? `, ${outcome}` : ''}`)
    }
  }

  /** Once a run is whole, the next must not build on it: the code may have changed. */
  clear(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
