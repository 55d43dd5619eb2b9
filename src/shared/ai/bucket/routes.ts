// The placements that a player can still reach in a game, with hold too. The generator allows for gravity but knows
// nothing of lock delay or the clock, so keys whose timing could matter are pressed on the real engine first.

import {
  blankBucket,
  type BucketAction,
  bucketMode,
  type BucketState,
  dropPosition,
  fits,
  INPUT,
  isSamePlacement,
  levelAt,
  lockedPlacement,
  type Placement,
  seedRandom,
  shifted,
  TICK,
  timePerRow,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../engine'
import {
  findPlacements,
  HELD_KEYS,
  isHeldKey,
  type Key,
  type MoveOptions,
  type Pace,
  type Route,
} from '../../engine/placements'
import { AUTOPLAY_PACE } from './person'
import type { BucketView } from './view'

/** Nobody keeps exact time, so a person's keys must also work with the gaps between them multiplied by these. */
const TEMPOS = [1.5, 0.6]
/** The most rows by which a piece's box starts below the rim, or a kick moves it down. */
const CLEARANCE = 3
/** Pressing stops at the lock, so what this would deal is never seen. */
const UNUSED_RANDOM = seedRandom(0)

export const viewPace = ({ person }: BucketView): Pace => person?.pace ?? AUTOPLAY_PACE

/** The game after some keys. */
interface Pressed {
  readonly state: BucketState
  readonly actions: readonly BucketAction[]
  /** Undefined until the piece has locked. */
  readonly locked: Placement | undefined
}

/** Plays a key on the engine, and the wait after it, unless the piece locks or the game ends first. */
function pressKey(before: Pressed, key: Key, pace: Pace): Pressed {
  let { state, locked } = before
  const actions = [...before.actions]
  const act = (...wanted: BucketAction[]): void => {
    for (const action of wanted) {
      if (locked || !state.piece || action === 0) continue
      const step = bucketMode.step(state, action)
      state = step.state
      locked = lockedPlacement(step.events)
      actions.push(action)
    }
  }
  if (isHeldKey(key)) {
    const { tap, repeat, dx, dy } = HELD_KEYS[key]
    const canMove = (): boolean => !locked && !!state.piece && fits(state.field, shifted(state.piece, dx, dy))
    if (!canMove()) return before
    act(tap, dy === 0 ? pace.delay : pace.repeat)
    while (canMove()) act(repeat, pace.repeat)
    act(Math.max(0, pace.press - pace.repeat))
  } else act(INPUT[key], pace.press)
  return { state, actions, locked }
}

/** Gives a way to try keys. Most routes begin as another does, so each beginning is played only once. */
function createKeyTrial(view: BucketView, pace: Pace): (keys: readonly Key[]) => Pressed {
  const { rules, field, piece, queue, held, lines, ticks, wonAt } = view
  const state = { ...blankBucket(rules, UNUSED_RANDOM), field, piece, queue, held, lines, ticks, wonAt }
  const known = new Map<string, Pressed>([['', { state, actions: [], locked: undefined }]])
  const tryKeys = (keys: readonly Key[]): Pressed => {
    const name = keys.join()
    if (!known.has(name)) known.set(name, pressKey(tryKeys(keys.slice(0, -1)), keys.at(-1)!, pace))
    return known.get(name)!
  }
  return tryKeys
}

/** Whether the piece has locked as wanted, or would after a hard drop. */
function endsAt({ state, locked }: Pressed, wanted: Placement): boolean {
  if (locked) return isSamePlacement({ ...locked, hold: wanted.hold }, wanted)
  if (!state.piece) return false
  const piece = dropPosition(state.field, state.piece)
  const spin = state.rules.bonuses && piece.y === state.piece.y ? state.piece.spin : 'none'
  return isSamePlacement({ hold: wanted.hold, piece, spin }, wanted)
}

/** A route as the engine's inputs and waits, ending with the lock. No other time may pass while they are played. */
export function routeActions(view: BucketView, { keys }: Route): BucketAction[] {
  return [...createKeyTrial(view, viewPace(view))(keys).actions]
}

/** A held key's delay and rate are measured in whole ticks, so they are uncertain too. */
function scalePace({ press, delay, repeat }: Pace, tempo: number): Pace {
  const off = Math.sign(tempo - 1)
  return { press: Math.round(press * tempo), delay: Math.max(0, delay + off), repeat: Math.max(0, repeat + off) }
}

/** How many keys can be pressed before the piece comes near the stack or the clock runs out. */
function countUnhurriedKeys({ rules, lines, field, piece, toDo, wonAt }: BucketView, slowest: Pace): number {
  const rows = Math.min(piece!.y, VISIBLE_HEIGHT - CLEARANCE) - field.length - CLEARANCE
  const toStack = rows > 0 ? (rows * timePerRow(rules.gravity, levelAt(rules, lines))) / TICK : 0
  const toEnd = rules.goal?.of === 'ticks' && wonAt === null ? toDo! : Infinity
  return Math.min(toStack, toEnd) / (slowest.press + slowest.delay + WIDTH * slowest.repeat)
}

/** With nothing held and nothing previewed, nobody knows what hold would bring. */
function canHold({ rules, piece, held, queue }: BucketView): boolean {
  return rules.hold && piece?.swapped === false && (held !== null || queue.length > 0)
}

export interface RouteOptions extends Partial<Pick<MoveOptions, 'halfTurns' | 'softDrop'>> {
  readonly hold?: boolean
}

/** The routes as the generator finds them at one pace, without the check on the engine. */
export function generateRoutes(view: BucketView, pace: Pace, { hold = true, ...allowed }: RouteOptions): Route[] {
  const { rules, field, piece, lines } = view
  const gravity =
    rules.gravity === 'off' ? null : { timePerRow: timePerRow(rules.gravity, levelAt(rules, lines)), pace }
  const options = { kicks: rules.kicks, spins: rules.bonuses, gravity, ...allowed }
  const routes = piece ? findPlacements(field, piece, options) : []
  const afterHold = hold && canHold(view) ? createKeyTrial(view, pace)(['hold']) : undefined
  const swapped = !afterHold?.locked && afterHold?.state.piece
  for (const { placement, keys } of swapped ? findPlacements(field, swapped, options) : [])
    routes.push({ placement: { ...placement, hold: true }, keys: ['hold', ...keys] })
  return routes
}

/** Routes that work for the view's person, or for autoplay if it has none. Only autoplay can stop in mid-air. */
export function findRoutes(view: BucketView, options: RouteOptions = {}): Route[] {
  const pace = viewPace(view)
  const routes = generateRoutes(view, pace, { softDrop: view.person ? 'toFloor' : 'anyRow', ...options })
  if (routes.length === 0 || (view.rules.gravity === 'off' && view.rules.lockDelay && view.toDo === null)) return routes
  const paces = view.person ? TEMPOS.map((tempo) => scalePace(pace, tempo)) : [pace]
  const trials = paces.map((tried) => createKeyTrial(view, tried))
  const unhurried = countUnhurriedKeys(view, paces[0]!)
  return routes.flatMap(({ placement, keys: found }) => {
    const works = (keys: readonly Key[]): boolean =>
      (keys.length - 1 <= unhurried && !keys.includes('softDrop') && !keys.includes('down')) ||
      trials.every((tryKeys) => endsAt(tryKeys(keys.slice(0, -1)), placement))
    // A last key that only worked because gravity happened to time it well is made safe by landing first.
    const keys = [found, found.toSpliced(-2, 0, 'softDrop')].find(works)
    return keys ? [{ placement, keys }] : []
  })
}
