// Games that go on for hours: three slides a second on an 8×8 board, or a piece a second in the practice bucket.
import {
  type ActionOf,
  BUCKET_VARIANTS,
  MERGE_VARIANTS,
  mergeMode,
  type StateOf,
  TICKS_PER_SECOND,
} from '../src/shared/engine'
import type { Game } from '../src/shared/save/game'
import { MAX_ACTIONS } from '../src/shared/games/limits'
import { changed, dealt, tidyActions } from '../test/support/games'
import type { SoloModeId } from '../src/shared/games/games'

const RULES = { '1024': { ...MERGE_VARIANTS['1024'], size: 8 }, bucket: BUCKET_VARIANTS.practice }
const TURNS_AN_HOUR = { '1024': 3 * 3600, bucket: 3600 }
const SLIDES = ['L', 'D', 'R', 'U'] as const

export function nextActions(state: StateOf<SoloModeId>, turn: number): ActionOf<SoloModeId>[] {
  if ('field' in state) return tidyActions(state, TICKS_PER_SECOND / 4)
  const inTurn = SLIDES.map((_, index) => SLIDES[(turn + index) % SLIDES.length]!)
  return [inTurn.find((slide) => mergeMode.step(state, slide).state !== state)!]
}

export function longGame(mode: SoloModeId, hours: number): Game<SoloModeId> {
  return changed(dealt<SoloModeId>(mode, RULES[mode]), (history) => {
    for (let turn = 0; turn < hours * TURNS_AN_HOUR[mode]; turn++) {
      for (const action of nextActions(history.state, turn)) history.play(action)
    }
  })
}

/** A few moves short of the limit of a million actions. */
export function longestGame(mode: SoloModeId): Game {
  return changed(dealt<SoloModeId>(mode, RULES[mode]), (history) => {
    for (let turn = 0; ; turn++) {
      const actions = nextActions(history.state, turn)
      if (history.size.actions + actions.length > MAX_ACTIONS - 2) return
      for (const action of actions) history.play(action)
    }
  })
}
