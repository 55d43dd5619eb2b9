// Each mode's current game. The page owns the live one, and this is main's copy of it.

import { measureLog, MODE_IDS, type ModeId, TURN_END } from '../../../shared/engine'
import type { GameUpdate } from '../../../shared/ipc'
import type { Game } from '../../../shared/save/game'
import { containsGame, isSameGame } from '../../../shared/save/lineage'
import { gameFromContent } from '../../../shared/save/read-game'
import type { AppState } from '../app-state'
import type { JsonFile } from '../json-file'
import type { StoredGames } from './stored-games'

export class CurrentGames {
  /** Those that the page has sent or been given. */
  readonly #inPlay = new Map<ModeId, { game: Game; log?: StoredLog }>()
  /** The others, read only so that they outlive the folder. */
  readonly #spare = new Map<string, { game: Game | null; stamp: string | undefined }>()
  readonly #state: JsonFile<AppState>
  readonly #games: StoredGames

  constructor(state: JsonFile<AppState>, games: StoredGames) {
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

  /** Takes the page's latest word on a game. Gives the game, and the one that was current until now. */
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
    this.#games.put(game)
    return { game, before }
  }

  /** For a game that is being deleted. */
  forget({ id, mode }: Game): void {
    if (this.#state.value.current[mode] !== id) return
    this.#inPlay.delete(mode)
    const { [mode]: _, ...current } = this.#state.value.current
    this.#state.change({ current })
  }

  /** Stores again each game whose file has gone. */
  storeMissing(): void {
    for (const mode of MODE_IDS) {
      const id = this.#state.value.current[mode]
      const game = this.#inPlay.get(mode)?.game ?? this.#spare.get(id ?? '')?.game
      const isWaiting = this.#games.unwritten().some((waiting) => waiting.id === id)
      if (game && !isWaiting && this.#games.stamp(game.id) === undefined) this.#games.put(game)
    }
  }

  /** Looks at what other programs have done to the files. Gives the games in play that have gone further elsewhere. */
  check(): Game[] {
    this.storeMissing()
    const inPlay = this.inPlay
    for (const id of this.ids) {
      const stamp = this.#games.stamp(id)
      const isKnown = inPlay.some((game) => game.id === id) || this.#spare.get(id)?.stamp === stamp
      if (!isKnown) this.#spare.set(id, { game: this.#games.peek(id), stamp })
    }
    return inPlay.flatMap((game) => {
      if (!this.#games.hasChanged(game.id)) return []
      const other = this.#games.read(game.id)
      if (other && containsGame(other, game) && !isSameGame(other, game)) return { ...other, id: game.id }
      // Writing ours keeps the other as well, if it differs.
      if (!other || !isSameGame(other, game)) this.#games.put(game)
      return []
    })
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
