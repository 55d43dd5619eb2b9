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
import { OWN_COPY, type StoredGames, SUFFIX } from './stored-games'
import { covers, isAhead } from './versions'

const SPLIT_ID = /^split-([a-z0-9]+)-/

const hash = (text: string): string => seedFromText(text).toString(36)
const isSplit = (id: string): boolean => SPLIT_ID.test(id)
/** The same for a game and for all that were split off from it. */
const familyKey = (id: string): string => SPLIT_ID.exec(id)?.[1] ?? hash(id)
/** Both computers give a version the same id, so it is not split off twice. */
const splitId = (game: Game): string => `split-${familyKey(game.id)}-${hash(makeContentId(game) + game.playedAt)}`

/** Whether `game` makes the split `other` needless. A branch was given its undo when it was split off. */
function coversSplit(game: Game, other: Game): boolean {
  const help = other.result.turns === 0 ? other.help.filter((kind) => kind !== 'undo') : other.help
  return covers(game, { ...other, help }) && game.result.turns >= other.result.turns
}

function datedAfter(game: Game, other: Game): Game {
  return { ...game, playedAt: new Date(Math.max(Date.parse(game.playedAt), Date.parse(other.playedAt)) + 1).toJSON() }
}

export class ConflictCopies {
  readonly #folder: DataFolder
  readonly #games: StoredGames
  readonly #replace: (game: Game) => void
  /** The stamp of each file that is no whole copy of a stored game. */
  readonly #ignored = new Map<string, string | undefined>()
  /** The stamps of each family's files when it was last looked at. */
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
      // The other computer made this copy as it replaced the game's file, and that file is still on its way.
      if (copy && name.includes(OWN_COPY) && deepEqual(copy, this.#games.read(copy.id))) continue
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
  async removeDuplicates(currentIds: readonly string[]): Promise<void> {
    const ids = this.#games.ids()
    for (const key of new Set(ids.filter(isSplit).map(familyKey))) {
      const members = ids.filter((id) => familyKey(id) === key).sort()
      const describe = (): string =>
        members.map((id) => `${id} ${this.#games.stamp(id)} ${currentIds.includes(id)}`).join()
      for (let state; (state = describe()) !== this.#checked.get(key); await this.#folder.writer.flush()) {
        if (members.some((id) => this.#games.isUnwritten(id))) break
        this.#checked.set(key, state)
        this.#mergeOne(this.#readAll(members), currentIds)
      }
    }
  }

  /**
   * A split is removed only for a game that was played later. An equal game may be the very version that the other
   * computer has just split off and replaced. So that game is first written anew, which makes such a case a conflict.
   */
  #mergeOne(family: readonly Game[], currentIds: readonly string[]): void {
    const isOutdated = (split: Game): boolean =>
      isSplit(split.id) && family.some((game) => game.playedAt > split.playedAt && coversSplit(game, split))
    const splits = family.filter(({ id }) => isSplit(id) && !currentIds.includes(id) && !this.#removed.has(id))
    const outdated = splits.find(isOutdated)
    if (outdated) {
      this.#removed.add(outdated.id)
      return this.#games.remove(outdated)
    }
    const original = family.find(({ id }) => !isSplit(id))
    for (const split of splits) {
      if (original && coversSplit(split, original))
        return this.#replace(datedAfter({ ...split, id: original.id }, original))
      const holder = family.find((game) => game !== split && !isOutdated(game) && coversSplit(game, split))
      if (holder) return this.#replace(datedAfter(holder, split))
    }
  }

  #readAll(ids: readonly string[]): Game[] {
    return ids.flatMap((id) => this.#games.peek(id) ?? [])
  }
}
