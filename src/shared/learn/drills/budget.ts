/** Bounds a search by counting its work, so that its answer is the same on any computer. A unit is about 10 µs. */
export class Budget {
  #left: number
  readonly #whole: Budget | undefined

  /** What is spent here is spent from `whole` too. */
  constructor(units: number, whole?: Budget) {
    this.#left = units
    this.#whole = whole
  }

  get root(): Budget {
    return this.#whole?.root ?? this
  }

  get isSpent(): boolean {
    return this.#left <= 0 || this.#whole?.isSpent === true
  }

  /** False if nothing was left, and the search must give up. */
  spend(units: number = 1): boolean {
    if (this.isSpent) return false
    this.#left -= units
    this.#whole?.spend(units)
    return true
  }
}
