import type { StateOf } from '../../src/shared/engine'
import type { Control } from '../../src/shared/games/games'
import { DEFAULT_SETTINGS, type Settings } from '../../src/shared/settings/settings'
import { BUCKET_CONTROLS } from '../../src/renderer/games/bucket/play/handling'
import { MERGE_CONTROLS } from '../../src/renderer/games/merge/play/controls'
import { GameLoop } from '../../src/renderer/play/game-loop'
import { ScratchGame } from '../../src/renderer/play/scratch-game'
import { FakeClock } from './fake-clock'

interface Options {
  clock?: FakeClock
  settings?: Partial<Settings>
  held?: Map<Control, number>
}

/** A loop whose view keeps what it was last shown. */
export function createLoop<M extends '1024' | 'bucket'>(mode: M, start: StateOf<M>, options: Options = {}) {
  const { clock = new FakeClock(), settings, held } = options
  const view = { state: start, phase: 'waiting', counts: [] as number[], redraws: 0 }
  const loop: GameLoop<M> = new GameLoop({
    game: new ScratchGame(mode, start),
    controls: { '1024': MERGE_CONTROLS, bucket: BUCKET_CONTROLS }[mode],
    clock,
    held,
    settings: () => ({ ...DEFAULT_SETTINGS, ...settings }),
    view: {
      onStep: ({ state }) => (view.state = state),
      onJump: () => ((view.state = loop.state), view.redraws++),
      onPhase: (phase) => (view.phase = phase),
      onCountdown: (number) => view.counts.push(number),
    },
  })
  const press = (control: Control) => loop.press(control, clock.now())
  const release = (control: Control) => loop.release(control, clock.now())
  const tap = (...controls: Control[]) => controls.forEach((control) => (press(control), release(control)))
  return { loop, clock, view, press, release, tap, log: () => loop.game.history.logFrom(0) }
}
