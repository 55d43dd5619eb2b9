// When a game is played in two places, a sync service keeps one version under a name such as
// "<id> (conflicted copy).tilefall". Each is taken in as a stored game, unless it holds nothing new.

import { GAME_ID } from '../../../shared/base/schema'
import { deepEqual } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { asBranch, type Game } from '../../../shared/save/game'
import { containsGame } from '../../../shared/save/lineage'
import { makeContentId } from '../../../shared/save/read-game'
import { fileStamp } from '../../disk/read'
import type { DataFolder } from '../data-folder'
import type { StoredGames } from './stored-games'

export class ConflictCopies {
  /** The stamp of each file that has been dealt with, or that is none of our business. */
  readonly #seen = new Map<string, string | undefined>()
  readonly #folder: DataFolder
  readonly #games: StoredGames

  constructor(folder: DataFolder, games: StoredGames) {
    this.#folder = folder
    this.#games = games
  }

  /** `inPlay` are the games that the page holds, which cannot be replaced from under it. */
  takeIn(inPlay: readonly Game[]): void {
    for (const name of this.#games.names().filter((name) => !GAME_ID.test(name))) {
      const path = this.#games.path(name)
      const stamp = fileStamp(path)
      if (this.#seen.get(name) === stamp) continue
      this.#seen.set(name, stamp)
      const copy = this.#games.read(name)
      if (!copy || !name.includes(copy.id)) continue
      const discard = (): void =>
        this.#folder.writer.queue(path, { text: null, mayGoAhead: () => fileStamp(path) === stamp })
      const game = this.#gameFor(copy, inPlay)
      if (game) this.#games.put(game, discard)
      else discard()
    }
  }

  #gameFor(copy: Game, inPlay: readonly Game[]): Game | null {
    const held = inPlay.find(({ id }) => id === copy.id)
    const own = held ?? this.#games.peek(copy.id)
    if (own && containsGame(own, copy)) return null
    if (!own || (!held && containsGame(copy, own))) return copy
    this.#folder.notify({ text: say('store.both-kept'), topic: 'conflict' })
    // What they reached before they parted is one result, not two.
    const kept = deepEqual(own.result, copy.result) ? asBranch(copy) : copy
    return { ...kept, id: `${makeContentId(copy)}-0` }
  }
}
