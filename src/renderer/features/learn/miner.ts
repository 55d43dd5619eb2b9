// Studies finished games one at a time, with no DOM. It asks for each slice of work, and only while play is at rest.

import type { ModeId } from '../../../shared/engine'
import { parentMode } from '../../../shared/games/games'
import type { Findings, Study } from '../../../shared/learn/study'
import { type Game, getStanding } from '../../../shared/save/game'
import type { MiningWorker } from '../../contract/learning'
import type { Clock } from '../../play/clock'

export interface MinerOptions {
  readonly clock: Clock
  /** No clock runs, and no move has just been made. */
  isAtRest(): boolean
  load(id: string): Promise<Game | null>
  getWorker<M extends ModeId>(mode: M): Promise<MiningWorker<M>>
  keep(study: Study): void
  /** A game has left the queue. */
  changed(): void
}

const LOOK_AGAIN_MS = 500

export class Miner {
  readonly #options: MinerOptions
  /** The first is the one under way. */
  readonly #queue: { id: string; mode: ModeId }[] = []

  constructor(links: MinerOptions) {
    this.#options = links
  }

  waitingIn(mode: ModeId): number {
    return this.#queue.filter((game) => parentMode(game.mode) === mode).length
  }

  /** They go ahead of any that are waiting. */
  add(games: readonly { id: string; mode: ModeId }[]): void {
    const wasIdle = this.#queue.length === 0
    this.#queue.splice(1, 0, ...games.filter(({ id }) => this.#queue.every((other) => other.id !== id)))
    if (wasIdle) void this.#work()
  }

  async #work(): Promise<void> {
    for (let next; (next = this.#queue[0]); this.#options.changed()) {
      // A game that cannot be studied must not hold up the others.
      await this.#study(next.id).catch(console.error)
      this.#queue.shift()
    }
  }

  async #study(id: string): Promise<void> {
    const game = await this.#atRest(() => this.#options.load(id))
    if (!game) return
    const { mode, playedAt } = game
    const mine = await this.#options.getWorker(mode)
    const release = mine.hold()
    let findings: Findings | undefined
    try {
      await this.#atRest(() => mine.begin(game))
      while (!findings) findings = await this.#atRest(() => mine.advance())
    } finally {
      release()
    }
    const { turns } = getStanding(game)
    const study = { game: id, isSimulated: false, mode: parentMode(mode), playedAt, turns, ...findings }
    await this.#atRest(() => this.#options.keep(study))
  }

  async #atRest<T>(work: () => T): Promise<Awaited<T>> {
    while (!this.#options.isAtRest())
      await new Promise<void>((resolve) => this.#options.clock.after(LOOK_AGAIN_MS, resolve))
    return await work()
  }
}
