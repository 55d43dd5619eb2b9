// A network's weights are kept after each stage, so that a run that was stopped goes on from there. Each stage has its
// own seed, so the run ends with the same weights as an unbroken one.

import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Rng, createRng, seedRandom } from '../../src/shared/engine'

export interface TrainingRun<Stage> {
  readonly name: string
  readonly weights: Float32Array
  readonly seed: number
  readonly stages: readonly Stage[]
  /** Whatever else the weights depend on. A checkpoint made with anything different is not used. */
  readonly given?: unknown
  /** May return a few words on how it went. */
  run(stage: Stage, rng: Rng): string | void
}

export class Checkpoints {
  private readonly folder: string
  private readonly report: (line: string) => void

  constructor(folder: string, report: (line: string) => void) {
    this.folder = folder
    this.report = report
  }

  train<Stage>(training: TrainingRun<Stage>): void {
    const { name, weights, seed, stages, given } = training
    const bytes = new Uint8Array(weights.buffer)
    const fileAfter = (last: number): string => {
      const key = createHash('sha256').update(JSON.stringify([seed, given, stages.slice(0, last + 1)]))
      return join(this.folder, `${name}-${last + 1}-${key.digest('hex').slice(0, 12)}.bin`)
    }
    const done = stages.findLastIndex((_, i) => existsSync(fileAfter(i)))
    if (done >= 0) {
      bytes.set(readFileSync(fileAfter(done)))
      this.report(`${name}: stage ${done + 1} of ${stages.length} taken from its checkpoint`)
    }
    for (let i = done + 1; i < stages.length; i++) {
      const outcome = training.run(stages[i]!, createRng(seedRandom(seed + i)))
      mkdirSync(this.folder, { recursive: true })
      writeFileSync(`${fileAfter(i)}.part`, bytes)
      renameSync(`${fileAfter(i)}.part`, fileAfter(i))
      this.report(`${name}: stage ${i + 1} of ${stages.length}${outcome ? `, ${outcome}` : ''}`)
    }
  }

  /** Once a run is whole, the next must not build on it: the code may have changed. */
  clear(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
