// A goal on a board, as an exercise. Luck has no say in a lesson: a sound move gets a new tile that does it no harm,
// and a careless one gets the tile that shows what was wrong with it.

import {
  ACTION_BY_DIRECTION,
  type Board,
  type Cell,
  createRng,
  type Direction,
  slideDirection,
  isStuck,
  MERGE_VARIANTS,
  type MergeAction,
  mergeMode,
  type MergeState,
  deepEqual,
  seedRandom,
  shuffled,
  slide,
  startMergeAt,
} from '../../engine'
import { type Answer, type Ruling, type Turn, playTurn } from '../exercise'
import type { Fault, Task } from '../lesson'
import { habitBroken, type MergeGoal } from './goal'
import { type Landing, meanChance, Odds, WAYS } from './odds'

const RULES = { ...MERGE_VARIANTS['1024'], largerPercent: 0 }
/** A move is sound if it keeps this share of the best move's chance. */
export const SOUND = 0.85
/** How many moves show the trouble after a habit is broken. */
const SEQUEL_TURNS = 2

const stepsFromHome = ({ at: [row, column] }: Landing): number => RULES.size - 1 - row + column

/** The same position, with a generator that puts the next tile on a given cell. */
function withNextTileAt(at: Cell, state: MergeState, action: MergeAction): MergeState {
  for (let dealing = state; ;) {
    const { state: after, events } = mergeMode.step(dealing, action)
    if (events.some((event) => event.type === 'spawned' && deepEqual(event.at, at))) return dealing
    dealing = { ...state, random: after.random }
  }
}

export class MergeTask implements Task<'1024'> {
  readonly mode = '1024'
  readonly start: MergeState
  readonly aim: MergeGoal['aim']
  readonly turns: number | undefined
  readonly #goal: MergeGoal
  readonly #odds: Odds

  constructor(board: Board, goal: MergeGoal, seed: number) {
    this.start = startMergeAt(RULES, board, seedRandom(seed))
    this.aim = goal.aim
    this.turns = goal.turns
    this.#goal = goal
    this.#odds = new Odds(goal)
  }

  /** Of meeting the goal after a slide. Undefined if nothing moves. */
  chanceAfter({ board, moves }: MergeState, direction: Direction): number | undefined {
    const landings = this.#odds.landings(board, moves, direction)
    return landings.length > 0 ? meanChance(landings) : undefined
  }

  withLuck(state: MergeState, action: MergeAction): MergeState {
    const { board, moves } = state
    const landings = this.#odds.landings(board, moves, slideDirection(action))
    if (landings.length === 0) return state
    const chance = meanChance(landings)
    const ranked = landings.toSorted((a, b) => a.chance - b.chance || stepsFromHome(a) - stepsFromHome(b))
    const isSound = chance > 0 && chance >= SOUND * this.#odds.chanceAt(board, moves)
    if (!isSound) return withNextTileAt(ranked[0]!.at, state, action)
    const kindest = ranked.filter((landing) => landing.chance === ranked.at(-1)!.chance)
    const dealings = shuffled(kindest, createRng(state.random)).map(({ at }) => withNextTileAt(at, state, action))
    // In a long goal the search stops short, so the next move may meet trouble that this one could not see.
    const goesOn = (dealing: MergeState): boolean =>
      this.#odds.chanceAt(mergeMode.step(dealing, action).state.board, moves + 1) > 0
    return (this.#odds.isLongGoal && dealings.find(goesOn)) || dealings[0]!
  }

  solve(state: MergeState): Answer<'1024'> | undefined {
    const [best] = WAYS.map((move) => ({
      move,
      chance: this.chanceAfter(state, move) ?? 0,
      ...slide(state.board, move),
    }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance || b.gained - a.gained)
    return best && { move: best.move, actions: [ACTION_BY_DIRECTION[best.move]] }
  }

  rule({ before, events, after }: Turn<'1024'>): Ruling<'1024', Fault> {
    const { direction } = events.find((event) => event.type === 'slid')!
    const slid = slide(before.board, direction)
    const broken = habitBroken(this.#goal, before.board, slid.board, direction)
    if (broken) return { kind: 'wrong', why: broken, sequel: this.#playOn(after, SEQUEL_TURNS) }
    if (this.#odds.isMet(after.board, slid.merges, after.moves)) return { kind: 'met' }
    if (isStuck(after.board)) return { kind: 'wrong', why: { kind: 'stuck' } }
    const left = (this.turns ?? Infinity) - after.moves
    if (left > 0 && this.#odds.chanceAt(after.board, after.moves) > 0) return { kind: 'on' }

    const ways = WAYS.filter((way) => slide(after.board, way).moved)
    if (this.#goal.keep && ways.join() === 'up')
      return { kind: 'wrong', why: { kind: 'only-up' }, sequel: this.#playOn(after, 1 + SEQUEL_TURNS) }
    const why: Fault = { ...this.aim, kind: `missed.${this.aim.kind}`, isLast: left === 0 }
    return { kind: 'wrong', why, sequel: this.#playOn(after, Math.min(left, 1 + SEQUEL_TURNS)) }
  }

  /** As a player would go on: back towards home, with whatever merges there are. */
  #playOn(state: MergeState, turns: number): MergeAction[] {
    const options = WAYS.map((way) => ({ way, ...slide(state.board, way) })).filter(({ moved }) => moved)
    const homeward = options.filter(({ way }) => way === 'down' || way === 'left')
    const [chosen] = (this.#goal.keep && homeward.length > 0 ? homeward : options).sort((a, b) => b.gained - a.gained)
    if (turns === 0 || !chosen) return []
    const action = ACTION_BY_DIRECTION[chosen.way]
    return [action, ...this.#playOn(playTurn<'1024'>(this, state, [action]).after, turns - 1)]
  }
}
