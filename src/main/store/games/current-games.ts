// Each mode's current game. The page owns the live one, and this is main's copy of it.

import { deepEqual, measureLog, MODE_IDS, type ModeId, TURN_END } from '../../../shared/engine'
import type { ChangedElsewhere, GameUpdate } from '../../../shared/ipc'
import type { Game } from '../../../shared/save/game'
import { gameFromContent } from '../../../shared/save/read-game'
import type { AppState } from '../app-state'
import type { JsonFile } from '../json-file'
import type { StoredGames } from './stored-games'
import { covers, followsByUndo, isAhead } from './versions'

export class CurrentGames {
  /** Those that the page has sent or been given. */
  readonly #inPlay = new Map<ModeId, { game: Game; log?: StoredLog }>()
  /** The others, read only so that they outlive the folder. */
  readonly #spare = new Map<string, { game: Game | null; stamp: string | undefined }>()
  /** The files' versions that the page has been asked to switch to. If it does, they need no writing. */
  #offered: { game: Game; stamp: string | undefined }[] = []
  readonly #state: JsonFile<AppState>
  readonly #onChangedElsewhere: (change: ChangedElsewhere) => void
  readonly #games: StoredGames

  constructor(state: JsonFile<AppState>, games: StoredGames, onChangedElsewhere: (change: ChangedElsewhere) => void) {
    this.#onChangedElsewhere = onChangedElsewhere
    this.#state = state
    this.#games = games
  }

  get ids(): string[] {
    return Object.values(this.#state.value.current)
  }

  get inPlay(): Game[] {
    return Array.from(this.#inPlay.values(), ({ game }) => game)
  }

  get(mode: ModeId): Game | null {
    const id = this.#state.value.current[mode]
    const held = this.#inPlay.get(mode)?.game
    if (held || id === undefined) return held ?? null
    const game = this.#games.get(id)
    if (game?.mode !== mode) return null
    this.#inPlay.set(mode, { game })
    return game
  }

  /** Takes the page's latest version of a game. Returns the game, and the one that was current until now. */
  update({ content, keptTurns, dropsHistory }: GameUpdate): { game: Game; before: Game | null } {
    const { game: sent, historyLost } = gameFromContent(content, new Date().toISOString())
    const before = this.get(sent.mode)
    const isSame = before?.id === sent.id
    const known =
      isSame && keptTurns > 0 ? (this.#inPlay.get(sent.mode)?.log ?? storedLog(before.history.log)) : undefined
    const log = withEnding(known ?? storedLog(''), keptTurns, sent.history.log)
    if (historyLost || !log || sent.history.cursor > log.turns) {
      throw new Error('The update does not follow from the stored game')
    }
    const game = { ...sent, history: { ...sent.history, log: log.text } }
    this.#inPlay.set(game.mode, { game, log })
    if (dropsHistory) this.#games.noteUnusableLog(game.id)
    const offer = this.#offered.find((offered) => deepEqual(offered.game, game))
    this.#offered = this.#offered.filter((offered) => offered !== offer && (offer || offered.game.mode !== game.mode))
    // Writing a game that nobody has played here would only make conflicts with the other computer.
    if (offer) this.#games.markSeen(game.id, offer.stamp)
    else if (!isSame || dropsHistory || !deepEqual(before, game)) this.#games.put(game)
    return { game, before }
  }

  /** For a game that is being deleted. */
  forget({ id, mode }: Game): void {
    if (this.#state.value.current[mode] !== id) return
    this.#inPlay.delete(mode)
    const { [mode]: _, ...current } = this.#state.value.current
    this.#state.change({ current })
  }

  /** Stores again each game whose file has gone, unless it was deleted on another computer. */
  storeMissing(): void {
    for (const mode of MODE_IDS) {
      const id = this.#state.value.current[mode]
      const game = this.#inPlay.get(mode)?.game ?? this.#spare.get(id ?? '')?.game
      const isGone = game && !this.#games.isUnwritten(game.id) && this.#games.stamp(game.id) === undefined
      if (isGone && !this.#games.isDeleted(game)) this.#games.put(game)
    }
  }

  /** Replaces a stored game with a version that is ahead of it. A game in play is replaced by way of the page. */
  replace(game: Game): void {
    const live = this.inPlay.find(({ id }) => id === game.id)
    if (live) this.#offer(live, game)
    else this.#games.put(game)
  }

  /**
   * Makes each game in play follow its file, if nobody has played it here since it was last stored. `keep` is given a
   * game whose moves would be lost by that.
   */
  followDisk(keep: (game: Game) => void): void {
    this.storeMissing()
    const { inPlay } = this
    for (const id of this.ids) {
      const stamp = this.#games.stamp(id)
      const isKnown = inPlay.some((game) => game.id === id) || this.#spare.get(id)?.stamp === stamp
      if (!isKnown) this.#spare.set(id, { game: this.#games.peek(id), stamp })
    }
    for (const live of inPlay.filter(({ id }) => !this.#games.isUnwritten(id))) {
      if (this.#games.isDeleted(live) && !this.#games.ids().includes(live.id)) this.#offer(live, null)
      else if (this.#games.hasChanged(live.id)) this.#follow(live, keep)
    }
  }

  #follow(live: Game, keep: (game: Game) => void): void {
    const stamp = this.#games.stamp(live.id)
    const stored = this.#games.read(live.id)
    if (deepEqual(stored, live)) return this.#games.markSeen(live.id, stamp)
    const wasUndone = stored !== null && followsByUndo(stored, live)
    // The file is damaged, deleted or an old backup. Writing keeps a copy of it if it holds anything else.
    if (!stored || this.#games.isDeleted(stored) || (!wasUndone && isAhead(live, stored))) return this.#games.put(live)
    if (!wasUndone && !covers(stored, live)) keep(live)
    this.#offered.push({ game: stored, stamp })
    this.#offer(live, stored)
  }

  #offer({ id, mode, playedAt }: Game, game: Game | null): void {
    this.#onChangedElsewhere({ type: 'changedElsewhere', id, mode, playedAt, game })
  }
}

// Main's copy of a game's log, which the page keeps up to date by sending only its end.

export interface StoredLog {
  readonly text: string
  /** How many finished turns it has. */
  readonly turns: number
}

export function storedLog(text: string): StoredLog {
  return { text, turns: measureLog(text).turns }
}

/** Works back from the end, so that a move costs no more in a long game than in a short one. */
export function withEnding({ text, turns }: StoredLog, keptTurns: number, ending: string): StoredLog | undefined {
  if (keptTurns > turns) return undefined
  let cut = keptTurns === 0 ? -1 : text.lastIndexOf(TURN_END)
  for (let turn = turns; keptTurns > 0 && turn > keptTurns; turn--) cut = text.lastIndexOf(TURN_END, cut - 1)
  return { text: text.slice(0, cut + 1) + ending, turns: keptTurns + measureLog(ending).turns }
}
