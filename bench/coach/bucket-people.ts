// Simulated people for the bucket. They press keys through the app's own key handling, a little off their own time,
// and so leave logs like a player's. Their choice of place is Dellacherie's, blurred, and owes nothing to the coach.

import { currentView, findHint, type Key, type Placement } from '../../src/shared/ai/bucket'
import { findRoutes } from '../../src/shared/ai/bucket/routes'
import { humanView } from '../../src/shared/ai/bucket/hint'
import {
  type BucketEvent,
  bucketMode,
  type BucketRules,
  createRng,
  fits,
  History,
  isResting,
  isSamePlacement,
  lockedPlacement,
  seedRandom,
  shifted,
} from '../../src/shared/engine'
import { DEFAULT_SETTINGS } from '../../src/shared/settings/settings'
import { BucketHandling } from '../../src/renderer/games/bucket/play/handling'
import { dellacherieValue } from './dellacherie'

/** How often the player looks whether it is time for the next key. */
const GLANCE_MS = 8

export interface Traits {
  /** Before the first key of a piece, and between keys. Each wait varies by a quarter either way. */
  readonly thinkMs: number
  readonly pressMs: number
  /** How far the worth of a place is misjudged. A hole is worth about eight. */
  readonly blur: number
  /** The share of pieces for which the hint is followed. */
  readonly hints?: number
  /** Turns each piece there and back first. */
  readonly fidgets?: boolean
  /** Soft-drops and waits for the lock. */
  readonly neverDrops?: boolean
}

export interface Played {
  readonly history: History<'bucket'>
  /** Each hint that was followed, and whether the piece came to rest where it said. */
  readonly hints: readonly { turn: number; placement: Placement; arrived: boolean; ms: number }[]
}

export interface Match {
  readonly rules: BucketRules
  readonly seed: number
  readonly pieces: number
  readonly previews?: number
}

export function playAsPerson(traits: Traits, { rules, seed, pieces, previews = 5 }: Match): Played {
  const history = new History('bucket', bucketMode.start(rules, seed))
  const rng = createRng(seedRandom(seed + 1))
  const chance = (): number => rng.below(10_000) / 10_000
  const hints: Played['hints'][number][] = []
  let events: BucketEvent[] = []
  let now = 0
  const isPlacing = (): boolean => history.state.piece !== null && !lockedPlacement(events)
  const input = new BucketHandling(
    {
      get state() {
        return history.state
      },
      play(action) {
        // The clock stands between pieces, so that each is chosen from the position in which it enters.
        const step = isPlacing() ? history.play(action) : { state: history.state, events: [] }
        events.push(...step.events)
        return step
      },
    },
    () => ({ ...DEFAULT_SETTINGS, dropGuardMs: 0 }),
  )
  const waitWhile = (goesOn: () => boolean): void => {
    while (isPlacing() && goesOn()) input.advanceTo((now += GLANCE_MS))
  }
  const pause = (ms: number): void => {
    const until = now + ms * (0.75 + chance() / 2)
    waitWhile(() => now < until)
  }
  const holdWhile = (key: Parameters<typeof input.press>[0], goesOn: () => boolean): void => {
    input.press(key, now)
    waitWhile(goesOn)
    input.release(key, now)
  }
  const isFree = (dx: number): boolean => fits(history.state.field, shifted(history.state.piece!, dx, 0))
  const isFalling = (): boolean => !isResting(history.state.field, history.state.piece!)
  const pressKey = (key: Key): void => {
    if (key === 'holdLeft') holdWhile('left', () => isFree(-1))
    else if (key === 'holdRight') holdWhile('right', () => isFree(1))
    else if (key === 'softDrop' && !rules.lockDelay) waitWhile(isFalling)
    else if (key === 'softDrop') holdWhile('down', isFalling)
    else if (key === 'drop' && traits.neverDrops) holdWhile('down', () => true)
    else holdWhile(key, () => false)
    pause(traits.pressMs)
  }
  const ownKeys = (): readonly Key[] => {
    const view = { ...humanView(currentView(history, previews)), held: null, queue: [] }
    const options = findRoutes(view)
    const values = options.map(
      ({ placement }) => dellacherieValue(view.field, placement.piece) + traits.blur * chance(),
    )
    const { keys } = options[values.indexOf(Math.max(...values))]!
    return traits.fidgets ? ['cw', 'ccw', ...keys] : keys
  }

  while (history.state.piece && history.state.wonAt === null && history.cursor < pieces) {
    const turn = history.cursor
    const began = process.cpuUsage()
    const hint = chance() < (traits.hints ?? 0) ? findHint(currentView(history, previews)) : null
    const ms = process.cpuUsage(began).user / 1000
    const keys = hint?.keys ?? ownKeys()
    events = []
    input.start(now)
    // A hint stops the clock for as long as it takes to read.
    if (!hint) pause(traits.thinkMs)
    for (const key of keys) if (isPlacing()) pressKey(key)
    input.stop()
    const placed = lockedPlacement(events)
    if (hint && placed)
      hints.push({ turn, placement: hint.placement, arrived: isSamePlacement(placed, hint.placement), ms })
  }
  return { history, hints }
}
