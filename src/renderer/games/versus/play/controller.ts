// Plays a match in real time. Each side has the bucket's own handling, and the two are kept in step on one clock.
// The computer presses its keys as each tick passes.

import { Computer, type Think } from '../../../../shared/ai/versus/computer'
import { getSkill } from '../../../../shared/ai/versus/levels'
import {
  type BucketAction,
  type BucketEvent,
  eventsIn,
  inputFor,
  isBucketInput,
  makePair,
  type Opponent,
  type Pair,
  type Side,
  SIDES,
  type VersusEvent,
} from '../../../../shared/engine'
import type { Control } from '../../../../shared/games/games'
import { findOpponent } from '../../../../shared/games/versus'
import type { Handling, Settings } from '../../../../shared/settings/settings'
import type { Controller, HeldMoves, Playable } from '../../../play/controller'
import { randomSeed } from '../../../play/new-games'
import { BucketHandling, MAX_CATCH_UP_MS } from '../../bucket/play/handling'
import { MATCH_MOVES } from './devices'

export class MatchController implements Controller {
  readonly #game: Playable<'versus'>
  readonly #handlings: Pair<BucketHandling>
  readonly #computers: Computer[]
  /** What happened on the last tick. The left handling plays each tick for both, and the right one is told of it. */
  #lastTickEvents: readonly VersusEvent[] = []
  /** The time lost to stalls. It is hidden from the handlings, so that they do not try to catch up. */
  #stalledMs = 0

  constructor(game: Playable<'versus'>, settings: () => Settings, createThinker: (opponent: Opponent) => Think) {
    const { rules } = game.state
    const getHandling = (side: Side): Handling =>
      (!findOpponent(rules) && settings().friends[side].handling) || settings()
    this.#game = game
    this.#handlings = makePair((side) => new BucketHandling(this.#asBucketGame(side), () => getHandling(side)))
    this.#computers = SIDES.flatMap((side) => {
      const opponent = rules.players[side].computer
      return opponent
        ? new Computer(side, getSkill(opponent).piecesPerSecond, randomSeed(), createThinker(opponent))
        : []
    })
  }

  get nextMoment(): number {
    return this.#nextOwnMoment + this.#stalledMs
  }

  start(now: number, held: HeldMoves): void {
    this.#stalledMs = 0
    for (const side of SIDES) {
      const own = [...held].filter(([control]) => this.#findSide(control) === side)
      this.#handlings[side].start(now, new Map(own.map(([control, since]) => [MATCH_MOVES.get(control)!.move, since])))
    }
  }

  stop(): void {
    for (const handling of this.#handlings) handling.stop()
  }

  advanceTo(now: number): void {
    this.#stalledMs += Math.max(0, now - this.nextMoment - MAX_CATCH_UP_MS)
    const until = now - this.#stalledMs
    for (let moment = -Infinity; moment < until;) {
      moment = Math.min(this.#nextOwnMoment, until)
      for (const handling of this.#handlings) handling.advanceTo(moment)
    }
  }

  press(control: Control, now: number): void {
    this.#forward('press', control, now)
  }

  release(control: Control, now: number): void {
    this.#forward('release', control, now)
  }

  get #nextOwnMoment(): number {
    return Math.min(this.#handlings[0].nextMoment, this.#handlings[1].nextMoment)
  }

  #forward(change: 'press' | 'release', control: Control, now: number): void {
    const side = this.#findSide(control)
    this.advanceTo(now)
    if (side !== undefined) this.#handlings[side][change](MATCH_MOVES.get(control)!.move, now - this.#stalledMs)
  }

  /** The side that a control moves, unless the computer plays there. */
  #findSide(control: Control): Side | undefined {
    const side = MATCH_MOVES.get(control)?.side
    return side === undefined || this.#game.state.rules.players[side].computer ? undefined : side
  }

  /** One side of the match, as a bucket game. */
  #asBucketGame(side: Side): Playable<'bucket'> {
    const game = this.#game
    const play = (action: BucketAction): BucketEvent[] => {
      if (isBucketInput(action)) return eventsIn(side, game.play(inputFor(side, action)).events)
      if (side === 0) this.#tick()
      return eventsIn(side, this.#lastTickEvents)
    }
    return {
      get state() {
        return game.state.sides[side].bucket
      },
      play(action) {
        const events = play(action)
        return { state: this.state, events }
      },
    }
  }

  #tick(): void {
    this.#lastTickEvents = this.#game.play(1).events
    const inputs = this.#computers.flatMap((computer) => computer.inputsAt(this.#game.state))
    for (const input of inputs) this.#game.play(input)
  }
}
