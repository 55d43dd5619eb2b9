// A game's history is where it started, the log of what was done, and a cursor that undo and redo move through the
// turns. Any earlier state is found by replaying from the nearest checkpoint, so memory grows only with the log.

import { deepEqual } from './equal'
import { type LogSize, measureLog, parseTokens, appendToken } from './log'
import type { Step } from './mode'
import { type ActionOf, type EventOf, type ModeId, type ModeOf, MODES, type StateOf } from './modes'
import { TurnList, TURNS_PER_BLOCK } from './turn-list'

export interface HistoryData<M extends ModeId> {
  readonly start: StateOf<M>
  /** How many finished turns lead to the position. If it is all of them, the unfinished turn is played too. */
  readonly cursor: number
  readonly log: string
}

const TURNS_PER_CHECKPOINT = TURNS_PER_BLOCK

/** Lets a History made from the `data` of another one reuse its checkpoints. */
const CHECKPOINT_CACHE = new WeakMap<object, readonly unknown[]>()

export class History<M extends ModeId> {
  readonly engine: ModeOf<M>
  #turns: TurnList
  #checkpoints: StateOf<M>[]
  #cursor: number
  #state: StateOf<M>
  /** Measured when first wanted, and kept up to date from then on. */
  #size: LogSize | undefined
  /** An unfinished turn that was undone by itself. It can be redone, but is not part of the log. */
  #undoneActions: ActionOf<M>[] = []

  /** Trusts `state`, so that a game opens without a replay. `check` verifies it later. */
  constructor(mode: M, state: StateOf<M>, data: HistoryData<M> = { start: state, cursor: 0, log: '' }) {
    this.engine = MODES[mode]
    this.#turns = new TurnList(data.log)
    this.#checkpoints = [...(CHECKPOINT_CACHE.get(data) ?? [data.start])] as StateOf<M>[]
    this.#cursor = data.cursor
    this.#state = state
  }

  get state(): StateOf<M> {
    return this.#state
  }

  get start(): StateOf<M> {
    return this.#checkpoints[0]!
  }

  get cursor(): number {
    return this.#cursor
  }

  /** The number of finished turns, counting those that were undone. */
  get length(): number {
    return this.#turns.finished
  }

  get size(): LogSize {
    return (this.#size ??= measureLog(this.logFrom(0)))
  }

  get data(): HistoryData<M> {
    const data = { start: this.start, cursor: this.#cursor, log: this.logFrom(0) }
    CHECKPOINT_CACHE.set(data, [...this.#checkpoints])
    return data
  }

  get canUndo(): boolean {
    return this.#cursor > 0 || this.#undoesUnfinished
  }

  get canRedo(): boolean {
    return this.#cursor < this.length || this.#undoneActions.length > 0
  }

  /** The last turn that has a checkpoint. Earlier states are quick to find. */
  get turnsReplayed(): number {
    return (this.#checkpoints.length - 1) * TURNS_PER_CHECKPOINT
  }

  /** Adds one checkpoint on the way to `turn`. Returns false if no more are needed. */
  replayTowards(turn: number): boolean {
    const next = this.turnsReplayed + TURNS_PER_CHECKPOINT
    if (next <= turn) this.stateBefore(next)
    return next <= turn
  }

  /** The log from the beginning of a turn to its end. */
  logFrom(turn: number): string {
    return this.#turns.from(turn)
  }

  actionsInTurn(turn: number): ActionOf<M>[] {
    return parseTokens(this.#turns.at(turn) ?? '').filter((token) => this.engine.isAction(token))
  }

  play(action: ActionOf<M>): Step<StateOf<M>, EventOf<M>> {
    const step = this.engine.step(this.#state, action)
    if (step.state === this.#state) return step
    if (this.#cursor < this.length) this.#forgetUndone()
    this.#undoneActions.length = 0
    const before = this.#turns.unfinished
    this.#turns.unfinished = appendToken(before, action)
    this.#state = step.state
    if (this.engine.endsTurn(step.events)) {
      this.#turns.finishTurn()
      this.#cursor++
    }
    if (!this.#size) return step
    const waits = typeof action === 'number'
    const actions = this.#size.actions + (waits ? Number(!/\d/.test(before.slice(-1))) : action.length)
    this.#size = { actions, ticks: this.#size.ticks + (waits ? action : 0), turns: this.length }
    return step
  }

  /** Undo is −1 and redo is 1. Returns whether there was anything to undo or redo. */
  undoOrRedo(by: -1 | 1): boolean {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return false
    if (by < 0 && this.#undoesUnfinished) {
      this.#undoneActions = this.actionsInTurn(this.#cursor)
      this.#forgetUndone()
      this.seek(this.#cursor)
    } else if (by > 0 && this.#cursor === this.length)
      for (const action of this.#undoneActions.splice(0)) this.play(action)
    else this.seek(this.#cursor + by)
    return true
  }

  /** Moves the cursor. At the end of the log the unfinished turn is played too, so redo restores everything. */
  seek(turn: number): void {
    this.#cursor = Math.max(0, Math.min(turn, this.length))
    this.#state = this.#stateWithCursorAt(this.#cursor)
  }

  /** The state as a turn begins. */
  stateBefore(turn: number): StateOf<M> {
    const nearest = Math.min(Math.floor(turn / TURNS_PER_CHECKPOINT), this.#checkpoints.length - 1)
    let state = this.#checkpoints[nearest]!
    for (let at = nearest * TURNS_PER_CHECKPOINT; at < turn;) {
      state = this.#playTurn(state, at++)
      if (at === this.#checkpoints.length * TURNS_PER_CHECKPOINT) this.#checkpoints.push(state)
    }
    return state
  }

  /** Returns whether the log leads to the current state. It yields often, and play may go on meanwhile. */
  *check(): Generator<void, boolean> {
    while (this.replayTowards(this.#cursor)) yield
    const replayed = this.#stateWithCursorAt(this.#cursor)
    return this.engine.matchesStored?.(replayed, this.#state) ?? deepEqual(replayed, this.#state)
  }

  /** Rounds `turns` down to a number that `dropOldest` can drop with almost no replaying. */
  roundToCheapDrop(turns: number): number {
    if (turns <= TURNS_PER_CHECKPOINT) return turns
    const whole = turns - (turns % TURNS_PER_CHECKPOINT)
    return Math.min(whole, Math.max(this.turnsReplayed, TURNS_PER_CHECKPOINT))
  }

  /** Forgets the first turns. If the cursor is among them, it forgets the whole log. */
  dropOldest(turns: number): void {
    if (turns <= 0 || turns > this.#cursor) {
      this.#checkpoints = [this.#state]
      this.#turns = new TurnList('')
      this.#cursor = 0
      this.#size = undefined
      return
    }
    const start = this.stateBefore(turns)
    const skipped = turns / TURNS_PER_CHECKPOINT
    this.#checkpoints = Number.isInteger(skipped) ? this.#checkpoints.slice(skipped) : [start]
    this.#cursor -= turns
    this.#subtract(this.#turns.dropFirst(turns))
  }

  get #undoesUnfinished(): boolean {
    return (
      this.#cursor === this.length &&
      this.actionsInTurn(this.#cursor).some((action) => this.engine.undoesAlone?.(action))
    )
  }

  #stateWithCursorAt(cursor: number): StateOf<M> {
    const state = this.stateBefore(cursor)
    return cursor === this.length ? this.#playTurn(state, cursor) : state
  }

  #playTurn(from: StateOf<M>, turn: number): StateOf<M> {
    let state = from
    for (const action of this.actionsInTurn(turn)) state = this.engine.step(state, action).state
    return state
  }

  #forgetUndone(): void {
    this.#checkpoints.splice(Math.floor(this.#cursor / TURNS_PER_CHECKPOINT) + 1)
    this.#subtract(this.#turns.cutAfter(this.#cursor))
  }

  #subtract(gone: string): void {
    if (!this.#size) return
    const { actions, ticks } = measureLog(gone)
    this.#size = { actions: this.#size.actions - actions, ticks: this.#size.ticks - ticks, turns: this.length }
  }
}
