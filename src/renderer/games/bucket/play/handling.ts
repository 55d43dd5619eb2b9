// Turns keys and time into the bucket's actions. Ticks and repeats each have their exact moment and are played in
// that order, however often `advanceTo` is called. That is why play is the same on a screen of any speed.

import { type BucketAction, INPUT, isResting, isTimed, levelAt, TICK, timePerRow } from '../../../../shared/engine'
import type { Handling } from '../../../../shared/settings/settings'
import { TICK_MS } from '../../../play/clock'
import type { Controller, GameControls, HeldMoves, Playable } from '../../../play/controller'

export const MOVES = ['left', 'right', 'down', 'step', 'drop', 'cw', 'ccw', 'half', 'hold'] as const
export type MoveKey = (typeof MOVES)[number]
type Side = 'left' | 'right'
const SPAWN_KEYS = ['hold', 'cw', 'ccw', 'half'] as const
type SpawnKey = (typeof SPAWN_KEYS)[number]

const isSide = (key: string): key is Side => key === 'left' || key === 'right'
const isSpawnKey = (key: string): key is SpawnKey => SPAWN_KEYS.some((known) => known === key)

/** After a longer stall the game goes on from where it was, rather than falling unseen. */
export const MAX_CATCH_UP_MS = 250
const INSTANT_BELOW_MS = 1

export class BucketHandling implements Controller {
  readonly #game: Playable<'bucket'>
  readonly #handling: () => Handling
  #isRunning = false
  #now = 0
  #startedAt = 0
  #ticks = 0
  /** The newest last: it is the one that moves the piece. */
  #sides: Side[] = []
  /** Those that are down, the newest last. */
  #entryKeys: SpawnKey[] = []
  #sideDue = Infinity
  #downDue = Infinity
  #lockedItselfAt = -Infinity

  constructor(game: Playable<'bucket'>, handling: () => Handling) {
    this.#game = game
    this.#handling = handling
  }

  get nextMoment(): number {
    const waiting = (due: number): number => (due > this.#now ? due : Infinity)
    return this.#isRunning ? Math.min(this.#nextTick, waiting(this.#sideDue), waiting(this.#downDue)) : Infinity
  }

  /** A side or soft-drop key that is already down takes effect now, and has been charging since it was pressed. */
  start(now: number, held: HeldMoves = new Map()): void {
    const { repeatDelayMs, repeatEveryMs } = this.#handling()
    const { ticks, keys, rules } = this.#game.state
    this.#isRunning = true
    this.#now = this.#startedAt = now
    this.#ticks = 0
    this.#sides = [...held.keys()].filter(isSide)
    this.#entryKeys = [...held.keys()].filter(isSpawnKey)
    if (held.has('down')) this.#downDue = rules.lockDelay ? now : now + repeatDelayMs
    if (ticks === 0 && keys === 0) this.#applySpawnKeys()
    const side = this.#sides.at(-1)
    if (side) {
      this.#sideDue = Math.max(now + repeatEveryMs, held.get(side)! + repeatDelayMs)
      this.#play(INPUT[`${side}Repeat`])
    }
    this.#repeat()
  }

  /** Stops the clock and lets go of every key. */
  stop(): void {
    this.#isRunning = false
    this.#sides = []
    this.#entryKeys = []
    this.#sideDue = this.#downDue = Infinity
  }

  advanceTo(now: number): void {
    if (!this.#isRunning) this.#now = now
    const stall = now - this.#now - MAX_CATCH_UP_MS
    if (stall > 0) {
      this.#now += stall
      this.#startedAt += stall
      this.#sideDue += stall
      this.#downDue += stall
    }
    while (this.nextMoment <= now) {
      this.#now = this.nextMoment
      if (this.#now === this.#nextTick) {
        this.#ticks++
        this.#play(1)
      }
      this.#repeat()
    }
    this.#now = Math.max(this.#now, now)
  }

  press(key: MoveKey, now: number): void {
    this.advanceTo(now)
    if (isSide(key)) this.#holdSides([...this.#sides.filter((side) => side !== key), key])
    if (isSpawnKey(key)) this.#entryKeys = [...this.#entryKeys.filter((other) => other !== key), key]
    // Where a blocked fall stops the piece, a tap must be exactly one cell.
    if (key === 'down')
      this.#downDue = this.#now + (this.#game.state.rules.lockDelay ? this.#softDropMs : this.#handling().repeatDelayMs)
    if (key === 'drop' && this.#now - this.#lockedItselfAt < this.#handling().dropGuardMs) return
    this.#play(INPUT[key === 'step' ? 'down' : key])
    this.#repeat()
  }

  release(key: MoveKey, now: number): void {
    this.advanceTo(now)
    if (key === 'down') this.#downDue = Infinity
    if (isSide(key)) this.#holdSides(this.#sides.filter((side) => side !== key))
    this.#entryKeys = this.#entryKeys.filter((other) => other !== key)
    this.#repeat()
  }

  get #nextTick(): number {
    return this.#startedAt + (this.#ticks + 1) * TICK_MS
  }

  get #softDropMs(): number {
    const { rules, lines } = this.#game.state
    const { softDropFactor } = this.#handling()
    const level = rules.gravity === 'curve' ? levelAt(rules, lines) : 1
    const ms = ((timePerRow('curve', level) / TICK) * TICK_MS) / softDropFactor
    return softDropFactor === 0 || ms < INSTANT_BELOW_MS ? 0 : ms
  }

  #holdSides(sides: Side[]): void {
    const before = this.#sides.at(-1)
    const { repeatDelayMs, repeatEveryMs, delayRestartsOnTurnabout } = this.#handling()
    this.#sides = sides
    if (sides.length === 0) this.#sideDue = Infinity
    else if (sides.at(-1) === before) return
    else if (before && !delayRestartsOnTurnabout) this.#sideDue = Math.max(this.#sideDue, this.#now + repeatEveryMs)
    else this.#sideDue = this.#now + repeatDelayMs
  }

  /** Plays the repeats that are due. One that takes no time stays due, and goes on for as long as the piece moves. */
  #repeat(): void {
    for (let moved = true; moved && this.#isRunning;) {
      moved = false
      if (this.#sideDue <= this.#now) {
        this.#sideDue = this.#now + this.#handling().repeatEveryMs
        moved = this.#play(this.#sides.at(-1) === 'left' ? INPUT.leftRepeat : INPUT.rightRepeat)
      }
      if (!moved && this.#downDue <= this.#now) {
        const { field, piece } = this.#game.state
        this.#downDue = this.#now + this.#softDropMs
        // An instant drop only lands the piece, even where one more step would stop it.
        if (piece && (this.#downDue > this.#now || !isResting(field, piece))) moved = this.#play(INPUT.downRepeat)
      }
    }
  }

  /** A hold brings in another piece, and the turn is for that one. */
  #applySpawnKeys(): void {
    if (!this.#handling().heldKeysApplyOnEntry) return
    if (this.#entryKeys.includes('hold') && this.#play(INPUT.hold)) return
    const turn = this.#entryKeys.findLast((key) => key !== 'hold')
    if (turn) this.#play(INPUT[turn])
  }

  #play(action: BucketAction): boolean {
    if (!this.#isRunning) return false
    const { state, events } = this.#game.play(action)
    const locked = events.find((event) => event.type === 'locked')
    if (locked && !locked.byDrop) this.#lockedItselfAt = this.#now
    // Without a lock delay, a Down still held would bury one piece after another.
    if (locked && !state.rules.lockDelay) this.#downDue = Infinity
    if (locked?.byDrop || events.some(({ type }) => type === 'turned'))
      this.#sideDue = Math.max(this.#sideDue, this.#now + this.#handling().delayCutMs)
    if (events.some(({ type }) => type === 'spawned')) this.#applySpawnKeys()
    return events.length > 0
  }
}

export const BUCKET_CONTROLS: GameControls<'bucket'> = {
  moves: MOVES,
  repeatingMoves: ['left', 'right', 'down'],
  finalMoves: ['drop'],
  getTiming: ({ rules }) => ({ hasClock: true, countsIn: rules.gravity !== 'off', isRace: isTimed(rules) }),
  createController: (game, settings) => new BucketHandling(game, settings),
}
