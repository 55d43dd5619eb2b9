// A position being edited, with its undo history. It outlives the editor, so closing that loses nothing.

import { deepEqual } from '../../../shared/engine'
import type { UnplayedEdit } from '../../../shared/ipc'

export class Draft<T> {
  /** The game's position when the editor last opened. */
  #basis: T
  #past: T[] = []
  #future: T[] = []
  #value: T
  #gesture: unknown
  /** The value has been neither played nor left behind. */
  #isUnplayed = false

  constructor(basis: T) {
    this.#basis = this.#value = basis
  }

  static restore<T>({ basis, value }: UnplayedEdit<T>): Draft<T> {
    const draft = new Draft(basis)
    draft.change(value)
    return draft
  }

  /** What would be lost if the app quit now. */
  get unplayed(): UnplayedEdit<T> | null {
    return this.#isUnplayed && this.isChanged ? { basis: this.#basis, value: this.#value } : null
  }

  get value(): T {
    return this.#value
  }

  get canUndo(): boolean {
    return this.#past.length > 0
  }

  get canRedo(): boolean {
    return this.#future.length > 0
  }

  get isChanged(): boolean {
    return !deepEqual(this.#value, this.#basis)
  }

  /** Keeps unplayed work if the game has not moved. Otherwise resets to the game, and returns whether Undo has work. */
  open(basis: T): boolean {
    const hasWork = this.unplayed !== null
    if (hasWork && deepEqual(basis, this.#basis)) return false
    this.#basis = basis
    this.reset()
    return hasWork
  }

  /** Changes with the same `gesture`, such as a stroke or the digits of a number, are undone as one. */
  change(changes: Partial<T>, gesture: unknown = Symbol()): void {
    const value = { ...this.#value, ...changes }
    if (deepEqual(value, this.#value)) return
    if (gesture !== this.#gesture) this.#past.push(this.#value)
    this.#future = []
    this.#take(value, gesture)
  }

  reset(): void {
    this.change(this.#basis)
  }

  undo(): void {
    this.#step(this.#past, this.#future)
  }

  redo(): void {
    this.#step(this.#future, this.#past)
  }

  markPlayed(): void {
    this.#isUnplayed = false
  }

  #step(from: T[], to: T[]): void {
    if (from.length === 0) return
    to.push(this.#value)
    this.#take(from.pop()!, undefined)
  }

  #take(value: T, gesture: unknown): void {
    this.#value = value
    this.#gesture = gesture
    this.#isUnplayed = true
  }
}
