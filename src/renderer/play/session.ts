// One game in play. It keeps the history and the facts that records need, and sends both to main.

import {
  type ActionOf,
  type EventOf,
  History,
  type HistoryData,
  type ModeId,
  type Standing,
  type StateOf,
  type Step,
} from '../../shared/engine'
import type { GameDescription } from '../../shared/games/description'
import { findExceededLimit, LONGEST_COUNTED_GAP_MS } from '../../shared/games/limits'
import { say } from '../../shared/i18n/say'
import type { GameUpdate, Notice } from '../../shared/ipc'
import { historyLostNotice } from '../../shared/ipc/notices'
import { bestAssistedResult, type RecordEntry, toRecordEntry } from '../../shared/records/summary'
import { noteTurn } from '../../shared/save/autoplayed'
import { toFileContent } from '../../shared/save/file-content'
import {
  findDescription,
  type Game,
  type GameInfo,
  type Help,
  isSecret,
  type Result,
  toResult,
} from '../../shared/save/game'
import { withPreviews } from '../../shared/save/previews'
import { LogCheck } from './log-check'

export interface SessionOptions {
  store(update: GameUpdate): Promise<void>
  notify(notice: Notice): void
  previews(): number
}

/** Long enough to be out of the way of the frame that answers a key. */
const SEND_AFTER_MS = 30
/** Sending so long a log would hold up the frame that first shows the game. */
export const LONG_LOG_TURNS = 20_000

export class Session<M extends ModeId = ModeId> {
  readonly mode: M
  readonly history: History<M>
  readonly variant: string
  readonly check: LogCheck<M>
  readonly #description: GameDescription<M>
  readonly #options: SessionOptions
  readonly #info: { -readonly [Key in keyof GameInfo]: GameInfo[Key] }
  #lastMoveAt: number | undefined
  /** How many turns at the start of the log main already has. */
  #keptTurns = 0
  #isUnsent = false
  #dropsHistory = false
  #sendTimer: ReturnType<typeof setTimeout> | undefined

  constructor({ mode, position, history, ...info }: Game<M>, links: SessionOptions) {
    this.mode = mode
    this.history = new History(mode, position, history)
    this.#description = findDescription({ mode })
    this.variant = this.#description.variantKey(position.rules)
    this.#options = links
    this.#info = info
    this.check = new LogCheck(this.history, () => this.#discardLog())
  }

  get state(): StateOf<M> {
    return this.history.state
  }

  get standing(): Standing {
    return this.#description.engine.standing(this.state)
  }

  /** True for a paused race, where seeing the position would count as help. */
  get isSecret(): boolean {
    return isSecret({ mode: this.mode, position: this.state, help: this.#info.help })
  }

  get info(): GameInfo {
    return { ...this.#info, result: this.#result }
  }

  get entry(): RecordEntry {
    return toRecordEntry({ ...this.info, mode: this.mode, position: this.state })
  }

  get game(): Game<M> {
    return this.#gameWith(this.history.data)
  }

  /** Whether another copy of this game has been played further. */
  isBehind({ history, playedMs }: Game): boolean {
    return (history.cursor - this.history.cursor || playedMs - this.#info.playedMs) > 0
  }

  /** Whether anything has happened here since main was sent the version played at this time. */
  wasPlayedSince(playedAt: string): boolean {
    return this.#isUnsent || this.#info.playedAt !== playedAt
  }

  play(action: ActionOf<M>, isAutoplayed = false): Step<StateOf<M>, EventOf<M>> {
    const { state, cursor } = this.history
    const step = this.history.play(action)
    if (step.state === state) return step
    this.#keptTurns = Math.min(this.#keptTurns, cursor)
    this.#isUnsent = true
    this.#countTime()
    const info = this.#info
    if (info.help.length === 0 && step.events.some(({ type }) => type === 'won'))
      info.result = { ...info.result, winMs: info.playedMs }
    if (this.history.cursor === cursor) return step
    this.#noteTurn(this.#description.engine.standing(state).turns, isAutoplayed)
    this.#sendSoon()
    return step
  }

  /** Undo is −1 and redo is 1. Returns false if there is no turn to go to. In a long game, let `check` finish first. */
  undoOrRedo(by: -1 | 1): boolean {
    this.check.runFor(Infinity)
    if (!(by < 0 ? this.history.canUndo : this.history.canRedo)) return false
    this.#keepAssisted()
    this.markHelp('undo')
    this.history.undoOrRedo(by)
    this.#sendSoon()
    return true
  }

  /** The player says that this imported game is theirs. */
  markOwn(): void {
    this.#info.isOwn = true
    this.#sendSoon()
  }

  markHelp(help: Help): void {
    if (this.#info.help.includes(help)) return
    this.#keepAssisted()
    this.#info.result = this.#result
    this.#info.help = [...this.#info.help, help]
    this.#sendSoon()
  }

  /** Sends the game to main even if it has no moves yet. Main then treats it as its mode's current game. */
  makeCurrent(): void {
    this.#isUnsent = true
    if (this.history.length < LONG_LOG_TURNS) this.#send()
    else this.#sendTimer ??= setTimeout(() => this.#send(), SEND_AFTER_MS)
  }

  flush(): void {
    if (!this.#isUnsent) return
    this.#info.playedAt = new Date().toISOString()
    this.#send()
  }

  get #result(): Result {
    const { help, result } = this.#info
    return help.length > 0 ? result : toResult(this.standing, result.winMs)
  }

  /** Nothing is sent: the stored file stays as it is until the game is played on. */
  #discardLog(): void {
    this.#dropsHistory = true
    this.#dropOldest(Infinity, historyLostNotice())
  }

  /** Saves the assisted result before an undo could lower it or autoplay could disqualify it. */
  #keepAssisted(): void {
    this.#info.assisted = bestAssistedResult({ ...this.#info, mode: this.mode, position: this.state })
  }

  #dropOldest(turns: number, notice: Notice): void {
    this.history.dropOldest(turns)
    this.#keptTurns = 0
    this.#options.notify(notice)
  }

  #noteTurn(turn: number, isAutoplayed: boolean): void {
    const info = this.#info
    if (this.#description.hasPreviews)
      info.previews = withPreviews(info.previews, { from: turn, shown: this.#options.previews() })
    if (isAutoplayed || info.autoplayed) info.autoplayed = noteTurn(info.autoplayed, turn, isAutoplayed)
    if (info.sharedTurns) info.sharedTurns = Math.min(info.sharedTurns, turn)
  }

  #countTime(): void {
    const now = performance.now()
    const gap = Math.round(Math.min(now - (this.#lastMoveAt ?? now), LONGEST_COUNTED_GAP_MS))
    this.#info.playedMs = this.standing.clockMs ?? this.#info.playedMs + gap
    this.#lastMoveAt = now
  }

  #gameWith(history: HistoryData<M>): Game<M> {
    return { ...this.info, mode: this.mode, position: this.state, history }
  }

  #sendSoon(): void {
    this.#isUnsent = true
    this.#sendTimer ??= setTimeout(() => this.flush(), SEND_AFTER_MS)
  }

  #send(): void {
    clearTimeout(this.#sendTimer)
    this.#sendTimer = undefined
    this.#isUnsent = false
    for (let limit; (limit = findExceededLimit(this.history.size));) {
      const text = say('file.history-trimmed', { limit })
      this.#dropOldest(this.history.roundToCheapDrop(Math.ceil(this.history.length / 10)), { text, topic: 'history' })
    }
    const keptTurns = this.#keptTurns
    const { start, cursor } = this.history
    this.#options
      .store({
        content: toFileContent(this.#gameWith({ start, cursor, log: this.history.logFrom(keptTurns) })),
        keptTurns,
        ...(this.#dropsHistory && { dropsHistory: true }),
      })
      .catch(() => this.#onStoreFailed(keptTurns))
    this.#keptTurns = this.history.length
    this.#dropsHistory = false
  }

  /** Main lacked the earlier turns, for example after the game was deleted. The next update sends the whole log. */
  #onStoreFailed(keptTurns: number): void {
    this.#keptTurns = 0
    this.#isUnsent = true
    if (keptTurns === 0) this.#options.notify({ text: say('session.unstorable'), problem: true, topic: 'storing' })
  }
}
