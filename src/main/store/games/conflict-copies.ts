// When a game is played in two places, a sync service keeps one version under a name such as
// "<id> (conflicted copy).tilefall". A copy with moves of its own is split off as a second game, and any other is merged.

import { GAME_ID } from '../../../shared/base/schema'
import { deepEqual, seedFromText } from '../../../shared/engine'
import { asBranch, type Game } from '../../../shared/save/game'
import { makeContentId } from '../../../shared/save/read-game'
import { runInChunks } from '../../disk/chunks'
import { fileStamp } from '../../disk/read'
import { ASIDE_ENDING, type DataFolder } from '../data-folder'
import { replayToPosition } from './salvage-game'
import { type StoredGames, SUFFIX } from './stored-games'
import { covers, isAhead } from './versions'

const SPLIT_ID = /^split-([a-z0-9]+)-/

const hash = (text: string): string => seedFromText(text).toString(36)
const isSplit = (id: string): boolean => SPLIT_ID.test(id)
/** The same for a game and for all that were split off from it. */
const familyKey = (id: string): string => SPLIT_ID.exec(id)?.[1] ?? hash(id)
/** Both computers give a version the same id, so it is not split off twice. */
const splitId = (game: Game): string => `split-${familyKey(game.id)}-${hash(makeContentId(game))}`

/** Whether `game` makes the split `other` needless. A branch was given its undo when it was split off. */
function coversSplit(game: Game, other: Game): boolean {
  const help = other.result.turns === 0 ? other.help.filter((kind) => kind !== 'undo') : other.help
  return covers(game, { ...other, help }) && game.result.turns >= other.result.turns
}

export class ConflictCopies {
  readonly #folder: DataFolder
  readonly #games: StoredGames
  readonly #replace: (game: Game) => void
  /** The stamp of each file that is no whole copy of a stored game. */
  readonly #ignored = new Map<string, string | undefined>()
  /** The stamps of each family's files when it was last found to have no game twice. */
  readonly #checked = new Map<string, string>()
  /** A split that comes back after its removal is in play on another computer, and is left alone. */
  readonly #removed = new Set<string>()

  /** `replace` puts a game in the place of the stored game with its id, which may be in play. */
  constructor(folder: DataFolder, games: StoredGames, replace: (game: Game) => void) {
    this.#folder = folder
    this.#games = games
    this.#replace = replace
  }

  /** Takes in conflict copies, and files that an older release set aside because it could not read them. */
  async takeIn(): Promise<void> {
    for (const name of this.#games.fileNames()) {
      const isCopy = name.endsWith(SUFFIX) && !GAME_ID.test(name.slice(0, -SUFFIX.length))
      if (!isCopy && !name.replace(ASIDE_ENDING, '/').endsWith(`${SUFFIX}/`)) continue
      const path = this.#folder.path('games', name)
      const stamp = fileStamp(path)
      if (this.#ignored.get(name) === stamp) continue
      const copy = this.#games.readFile(path)
      // A file is also set aside when its log does not lead to its position.
      if (copy && name.includes(copy.id) && (isCopy || (await runInChunks(replayToPosition(copy))))) {
        const isSafe = this.keep(copy)
        const mayGoAhead = (): boolean => fileStamp(path) === stamp && isSafe()
        this.#folder.writer.queue(path, { text: null, priority: 'last', mayGoAhead })
      } else this.#ignored.set(name, stamp)
    }
  }

  /** Makes sure that some stored game has this version's moves. Returns a check that they are on the disk. */
  keep(copy: Game): () => boolean {
    const id = splitId(copy)
    const isStoredIn = (holder: string) => (): boolean => {
      const stored = this.#games.read(holder)
      return stored !== null && (holder === id || (covers(stored, copy) && !isAhead(copy, stored)))
    }
    const family = this.#readAll(this.#games.ids().filter((other) => familyKey(other) === familyKey(id)))
    const own = family.find((game) => game.id === copy.id)
    if (own && isAhead(copy, own)) {
      this.#replace(copy)
      return isStoredIn(copy.id)
    }
    const holder = family.find((game) => game.id === id || (covers(game, copy) && !isAhead(copy, game)))
    if (holder) return isStoredIn(holder.id)
    if (this.#games.isDeleted({ ...copy, id }) || (!own && this.#games.isDeleted(copy))) return () => true
    if (!this.#games.ids().includes(copy.id)) {
      this.#games.put(copy)
      return isStoredIn(copy.id)
    }
    // A result from before the two parted counts once, not twice.
    const sharesResult = copy.help.length > 0 && deepEqual(own?.result, copy.result)
    this.#games.put({ ...(sharesResult ? asBranch(copy) : copy), id })
    this.#folder.report({ type: 'bothKept' })
    return isStoredIn(id)
  }

  /** A version that was split off may be played on elsewhere and arrive again. Only the longer one is kept. */
  removeDuplicates(currentIds: readonly string[]): void {
    const ids = this.#games.ids()
    for (const key of new Set(ids.filter(isSplit).map(familyKey))) {
      const members = ids.filter((id) => familyKey(id) === key).sort()
      const stamps = members.map((id) => this.#games.stamp(id))
      const state = JSON.stringify([members, stamps, members.filter((id) => currentIds.includes(id))])
      if (stamps.includes(undefined) || this.#checked.get(key) === state) continue
      if (this.#mergeFamily(this.#readAll(members), currentIds)) this.#checked.set(key, state)
    }
  }

  /** Returns false if the family must be looked at again. */
  #mergeFamily(family: readonly Game[], currentIds: readonly string[]): boolean {
    const original = family.find(({ id }) => !isSplit(id))
    for (const split of family.filter(({ id }) => isSplit(id))) {
      const wins = (game: Game): boolean =>
        coversSplit(game, split) && (game === original || !coversSplit(split, game) || game.id < split.id)
      if (family.some((game) => game !== split && wins(game))) {
        if (currentIds.includes(split.id) || this.#removed.has(split.id)) continue
        this.#removed.add(split.id)
        this.#games.remove(split)
      } else if (original && coversSplit(split, original)) {
        this.#replace({ ...split, id: original.id })
        return false
      }
    }
    return true
  }

  #readAll(ids: readonly string[]): Game[] {
    return ids.flatMap((id) => this.#games.peek(id) ?? [])
  }
}
