// The bucket as a mode: an action is one input or some ticks of waiting, and a turn is one piece.
// Keys act at once, between ticks. Held keys arrive as single repeats, so no handling setting can alter a replay.

import { deepEqual } from '../equal'
import { readScript } from '../log'
import type { Mode, Step } from '../mode'
import { createRng, type RandomState, seedRandom } from '../random'
import { drawMessyHoles, raiseGarbage, spawn, takeNext } from './deal'
import { dropPosition, type Field, fits, isResting } from './field'
import { isSpunIn } from './finesse'
import { lock } from './lock'
import { fallOneRow, move, passTime } from './motion'
import { type PieceType, shifted } from './pieces'
import { detectSpin, rotatePiece, type RotationDirection } from './rotation'
import { type BucketRules, isTimed, ticksToMs } from './rules'
import { HARD_DROP_POINTS, SOFT_DROP_POINTS } from './score'
import { isScriptedBucketAction, placePiece, playAndGoOn } from './scripted'
import {
  type BucketAction,
  type BucketDraft,
  type BucketEvent,
  type BucketInput,
  type BucketState,
  type FallingPiece,
  INPUT,
  isBucketInput,
} from './state'
import { startSurvival } from './survival'

export interface BucketSetUp {
  readonly field: Field
  /** Played first; the rules deal on from there. */
  readonly queue: readonly PieceType[]
  readonly held: PieceType | null
}

/** A game with nothing dealt and nothing counted. */
export function blankBucket(rules: BucketRules, random: RandomState): BucketDraft {
  const counters = { score: 0, lines: 0, combo: 0, ticks: 0, pieces: 0, keys: 0, faults: 0 }
  return {
    rules,
    field: [],
    piece: null,
    queue: [],
    held: null,
    garbage: [],
    ...counters,
    difficult: false,
    splits: [],
    wonAt: null,
    random,
  }
}

export function startBucketAt(rules: BucketRules, setUp: BucketSetUp, random: RandomState): BucketState {
  const game: BucketDraft = { ...blankBucket(rules, random), field: setUp.field, queue: setUp.queue, held: setUp.held }
  startSurvival(game)
  spawn(game, takeNext(game), false, [])
  return game
}

function start(rules: BucketRules, seed: number): BucketState {
  const rng = createRng(seedRandom(seed))
  const garbage = drawMessyHoles(rules.goal?.of === 'garbage' ? rules.goal.count : 0, rng)
  const game: BucketDraft = { ...blankBucket(rules, rng.state()), garbage }
  raiseGarbage(game, [])
  startSurvival(game)
  spawn(game, takeNext(game), false, [])
  return game
}

function countPress(game: BucketDraft, piece: FallingPiece, presses: number): FallingPiece {
  game.keys++
  game.piece = { ...piece, presses: piece.presses + presses }
  return game.piece
}

function shift(game: BucketDraft, piece: FallingPiece, dx: number, fresh: boolean, events: BucketEvent[]): void {
  const to = shifted(piece, dx, 0)
  if (fits(game.field, to)) move(game, piece, { type: 'shifted', to }, events)
  else if (fresh && game.rules.wallPressFalls && !fits([], to)) fallOneRow(game, piece, events)
}

function softDrop(game: BucketDraft, piece: FallingPiece, events: BucketEvent[]): void {
  if (!isResting(game.field, piece)) game.score += SOFT_DROP_POINTS
  fallOneRow(game, { ...piece, fall: 0 }, events)
}

function applyRotation(
  game: BucketDraft,
  piece: FallingPiece,
  direction: RotationDirection,
  events: BucketEvent[],
): void {
  const turned = rotatePiece(game.field, piece, direction, game.rules.kicks)
  if (!turned) return
  const spin = detectSpin(game.field, turned, direction)
  // Finesse does not judge a spin, so the presses that led to one are forgotten.
  const presses = spin !== 'none' || isSpunIn(game.field, piece, turned) ? 0 : piece.presses
  move(
    game,
    presses === piece.presses ? piece : { ...piece, presses },
    { type: 'turned', to: turned.piece, spin },
    events,
  )
}

function hardDrop(game: BucketDraft, piece: FallingPiece, events: BucketEvent[]): void {
  const to = dropPosition(game.field, piece)
  game.score += (piece.y - to.y) * HARD_DROP_POINTS
  events.push({ type: 'dropped', from: piece, to })
  lock(game, to.y === piece.y ? piece : { ...piece, y: to.y, spin: 'none' }, true, events)
}

function hold(game: BucketDraft, piece: FallingPiece, events: BucketEvent[]): void {
  if (!game.rules.hold || piece.swapped) return
  const incoming = game.held ?? takeNext(game)
  game.keys++
  game.held = piece.shape
  events.push({ type: 'held' })
  spawn(game, incoming, true, events)
}

const EFFECTS: Record<BucketInput, (game: BucketDraft, piece: FallingPiece, events: BucketEvent[]) => void> = {
  [INPUT.left]: (game, piece, events) => shift(game, countPress(game, piece, 1), -1, true, events),
  [INPUT.right]: (game, piece, events) => shift(game, countPress(game, piece, 1), 1, true, events),
  [INPUT.down]: (game, piece, events) => softDrop(game, countPress(game, piece, 0), events),
  [INPUT.leftRepeat]: (game, piece, events) => shift(game, piece, -1, false, events),
  [INPUT.rightRepeat]: (game, piece, events) => shift(game, piece, 1, false, events),
  [INPUT.downRepeat]: softDrop,
  [INPUT.cw]: (game, piece, events) => applyRotation(game, countPress(game, piece, 1), 'cw', events),
  [INPUT.ccw]: (game, piece, events) => applyRotation(game, countPress(game, piece, 1), 'ccw', events),
  [INPUT.half]: (game, piece, events) => applyRotation(game, countPress(game, piece, 2), 'half', events),
  [INPUT.drop]: (game, piece, events) => hardDrop(game, countPress(game, piece, 0), events),
  [INPUT.hold]: hold,
}

function playScripted(game: BucketDraft, piece: FallingPiece, action: string, events: BucketEvent[]): void {
  if (action.startsWith('p')) placePiece(game, piece, readScript(action), events)
  else playAndGoOn(game, action, () => EFFECTS[action[0] as BucketInput](game, piece, events), events)
}

/** Games of format 1 counted some spins as faults. That count affects nothing else, so it may differ. */
function replaysTo(replayed: BucketState, stored: BucketState): boolean {
  const unjudged = (state: BucketState): object => ({
    ...state,
    faults: 0,
    piece: state.piece && { ...state.piece, presses: 0 },
  })
  return replayed.faults <= stored.faults && deepEqual(unjudged(replayed), unjudged(stored))
}

function step(state: BucketState, action: BucketAction): Step<BucketState, BucketEvent> {
  const events: BucketEvent[] = []
  if (!state.piece) return { state, events }
  const game: BucketDraft = { ...state }
  if (typeof action === 'number') passTime(game, action, events)
  else if (isBucketInput(action)) EFFECTS[action](game, state.piece, events)
  else playScripted(game, state.piece, action, events)
  const changed = events.length > 0 || game.ticks !== state.ticks || game.keys !== state.keys
  return { state: changed ? game : state, events }
}

export const bucketMode: Mode<BucketRules, BucketState, BucketAction, BucketEvent> = {
  start,
  step,
  standing({ rules, score, lines, pieces, piece, wonAt, ticks, splits }) {
    const over = piece === null
    const ending = wonAt !== null ? 'won' : over ? 'lost' : null
    const clockMs = ticksToMs(ticks)
    return {
      score: rules.survival ? clockMs : score,
      peak: lines,
      turns: pieces,
      ending,
      over,
      clockMs,
      splits: splits.map(ticksToMs),
    }
  },
  endsTurn: (events) => events.some(({ type }) => type === 'locked' || type === 'won' || type === 'lost'),
  undoesAlone: (action) => action === INPUT.hold,
  matchesStored: replaysTo,
  isAction: (token): token is BucketAction =>
    typeof token === 'number' || Object.hasOwn(EFFECTS, token) || isScriptedBucketAction(token),
  rankedBy(rules) {
    if (rules.survival) return 'duration'
    return isTimed(rules) && rules.goal?.of !== 'ticks' ? 'time' : 'score'
  },
}
