// All that has been learned about people: the weights fitted to real games, and the networks trained from them.
// The file of weights holds the lifespan network and then each level's chances, as little-endian 16-bit integers.

import { HABITS, Habits, type HabitWeights } from './habits'
import { type Level, LEVELS } from './levels'
import type { PlayStyle } from './style'
import { unpackRow, ROWS } from '../board/packed'
import { PATTERN_TUPLES, ChanceNetwork, PROGRESS_WEIGHTS, TOP_PATTERN_RANK } from './chance-network'
import LEARNED from './people.json' with { type: 'json' }

/** The weights that make the moves of the real games likeliest. */
export interface FittedHabits {
  readonly habits: HabitWeights
  readonly foresight: number
}

/** What a level's own games show. */
export interface LevelRecord {
  /** By rank: the share of games that make the tile. */
  readonly reach: readonly number[]
}

export interface PeopleData {
  readonly fit: FittedHabits
  readonly forms: Readonly<Record<Level, LevelRecord>>
}

/** How firmly each level holds to the fitted habits, and what a slide's promise counts. Each makes one tile more. */
const TEMPERS: Record<Level, { care: number; foresight: number }> = {
  beginner: { care: 0.7, foresight: 0 },
  casual: { care: 1.6, foresight: 4 },
  skilled: { care: 1.5, foresight: 52 },
  expert: { care: 1.5, foresight: 200 },
}

/** A target is a tile that the level makes in less than this share of its games. */
export const TARGET_REACH = 0.7

export function makeStyle({ habits }: FittedHabits, level: Level, lifespan: ChanceNetwork): PlayStyle {
  const { care, foresight } = TEMPERS[level]
  const weights = Object.fromEntries(HABITS.map((habit) => [habit, care * habits[habit]])) as HabitWeights
  return { habits: new Habits(weights), foresight, lifespan }
}

export function firstTargetRank({ reach }: LevelRecord): number {
  return reach.findIndex((share) => share < TARGET_REACH)
}

const RANKS = TOP_PATTERN_RANK + 1
const STORED_ROWS = RANKS ** 4
const STORED_WEIGHTS = PATTERN_TUPLES * STORED_ROWS + PROGRESS_WEIGHTS
const FILE_BYTES = 2 * STORED_WEIGHTS * (1 + LEVELS.length)
/** A stored weight counts in these parts of a unit. */
const WEIGHT_SCALE = 2048

let storedRows: Uint16Array | undefined

/** Visits each weight with its place in the file. Tiles that are too large to be known share the largest known one's. */
function eachWeight(visit: (weight: number, stored: number) => void): void {
  storedRows ??= Uint16Array.from({ length: ROWS }, (_, row) =>
    unpackRow(row).reduce((place, rank) => place * RANKS + Math.min(rank, TOP_PATTERN_RANK), 0),
  )
  // Downwards, so that in writing a known row comes after those that share its place.
  for (let tuple = 0; tuple < PATTERN_TUPLES; tuple++) {
    for (let row = ROWS - 1; row >= 0; row--) visit(tuple * ROWS + row, tuple * STORED_ROWS + storedRows[row]!)
  }
  for (let i = 0; i < PROGRESS_WEIGHTS; i++) visit(PATTERN_TUPLES * ROWS + i, PATTERN_TUPLES * STORED_ROWS + i)
}

export function writePeople(networks: readonly ChanceNetwork[]): ArrayBuffer {
  const file = new DataView(new ArrayBuffer(2 * STORED_WEIGHTS * networks.length))
  networks.forEach(({ weights }, i) =>
    eachWeight((weight, stored) => {
      const scaled = Math.max(-0x8000, Math.min(0x7fff, Math.round(weights[weight]! * WEIGHT_SCALE)))
      file.setInt16(2 * (i * STORED_WEIGHTS + stored), scaled, true)
    }),
  )
  return file.buffer
}

export function readPatterns(bytes: ArrayBuffer, index: number): ChanceNetwork {
  const file = new DataView(bytes, 2 * index * STORED_WEIGHTS)
  const network = new ChanceNetwork()
  eachWeight((weight, stored) => (network.weights[weight] = file.getInt16(2 * stored, true) / WEIGHT_SCALE))
  return network
}

export class People {
  /** The people of the real games. Whatever a player's level, this is the best guess at their next move. */
  readonly fitted: PlayStyle
  readonly forms: PeopleData['forms']
  private readonly bytes: ArrayBuffer
  private readonly fit: FittedHabits
  private readonly manners: Partial<Record<Level, PlayStyle>> = {}
  private readonly chances: Partial<Record<Level, ChanceNetwork>> = {}

  constructor(bytes: ArrayBuffer, { fit, forms }: PeopleData = LEARNED) {
    if (bytes.byteLength !== FILE_BYTES) throw new Error('The weights of the model of people have the wrong length')
    this.bytes = bytes
    this.fit = fit
    this.forms = forms
    this.fitted = { habits: new Habits(fit.habits), foresight: fit.foresight, lifespan: readPatterns(bytes, 0) }
  }

  styleAt(level: Level): PlayStyle {
    return (this.manners[level] ??= makeStyle(this.fit, level, this.fitted.lifespan))
  }

  /** The log-odds of making the level's first target, or, on a board that holds it, the next tile. */
  chancesAt(level: Level): ChanceNetwork {
    return (this.chances[level] ??= readPatterns(this.bytes, 1 + LEVELS.indexOf(level)))
  }
}
