import { describe, expect, it } from 'vitest'
import { History, versusMode, type VersusRules } from '../../../../../src/shared/engine'
import type { Control } from '../../../../../src/shared/games/games'
import { computerMatch } from '../../../../../src/shared/games/versus'
import {
  DEFAULT_HANDLING,
  DEFAULT_SETTINGS,
  type Friend,
  type Settings,
} from '../../../../../src/shared/settings/settings'
import { MatchController } from '../../../../../src/renderer/games/versus/play/controller'
import { getMatchBindings, MATCH_MOVES, mapPadControl } from '../../../../../src/renderer/games/versus/play/devices'
import { padOwners } from '../../../../../src/renderer/input/gamepad/owners'
import { GameLoop } from '../../../../../src/renderer/play/game-loop'
import { ScratchGame } from '../../../../../src/renderer/play/scratch-game'
import { FakeClock } from '../../../../support/fake-clock'
import { matchRules } from '../../../../support/matches'

const settingsWith = (left: Partial<Friend>, right: Partial<Friend>): Settings => ({
  ...DEFAULT_SETTINGS,
  friends: [
    { ...DEFAULT_SETTINGS.friends[0], ...left },
    { ...DEFAULT_SETTINGS.friends[1], ...right },
  ],
})

function current(rules: VersusRules, settings = DEFAULT_SETTINGS) {
  const clock = new FakeClock()
  const loop: GameLoop<'versus'> = new GameLoop({
    game: new ScratchGame('versus', versusMode.start(rules, 1)),
    controls: {
      moves: [...MATCH_MOVES.keys()],
      getTiming: () => ({ hasClock: true, countsIn: true, isRace: true }),
      createController: (game, current) =>
        new MatchController(game, current, () => (_view, _seed, answer) => answer(['left'])),
    },
    clock,
    settings: () => settings,
    view: { onStep() {}, onJump() {} },
  })
  const press = (...controls: Control[]) => controls.forEach((control) => loop.press(control, clock.now()))
  return { loop, clock, press, log: () => loop.game.history.logFrom(0) }
}

describe('a match on a loop', () => {
  it('has one clock, and each player’s own handling', () => {
    const quick = { handling: { ...DEFAULT_HANDLING, repeatDelayMs: 40, repeatEveryMs: 0 } }
    const { clock, press, log } = current(matchRules(), settingsWith({}, quick))
    press('left', 'left2')
    clock.pass(210)

    expect(log()).toMatch(/^lj2JJJ?8L2L$/)
  })

  it('charges both players’ keys during the count', () => {
    const { loop, clock, press, log } = current(matchRules())
    loop.dispatch('begun')
    press('left', 'right2')
    clock.pass(1210)
    expect(log()).toBe('LK')
  })

  it('goes on from where it was after a stall', () => {
    const { loop, clock, press } = current(matchRules())
    press('cw')
    loop.press('cw2', clock.now() + 60_000)
    expect(loop.state.ticks).toBeLessThan(20)
  })

  it('logs the computer’s keys, takes none for it, and stops it with the clock', () => {
    const { loop, clock, press, log } = current(computerMatch(7, 1))
    press('cw', 'cw2')
    clock.pass(2000)
    loop.dispatch('pause')
    const paused = log()
    clock.pass(2000)
    expect(log()).toBe(paused)
    expect(paused.replace(/[\d ]/g, '')).toMatch(/^c(jz){4,7}j?$/)
    const { start, cursor } = loop.game.history
    expect(new History('versus', loop.state, { start, cursor, log: paused }).check().next()).toEqual({
      done: true,
      value: true,
    })
  })

  it('runs through the break into the next round, and ends with the match', () => {
    const { loop, clock, press } = current(matchRules())
    const topOut = () => press(...Array<Control>(20).fill('drop2'))
    topOut()
    clock.pass(3300)
    expect([loop.phase, loop.state.stage]).toEqual(['playing', 'playing'])
    topOut()
    clock.pass(20)
    expect(loop.phase).toBe('ended')
  })
})

describe('devices', () => {
  const { bucketKeys, versusKeys } = DEFAULT_SETTINGS

  it('are all one’s own against the computer', () => {
    const settings = settingsWith({ pad: 0 }, { pad: 1 })
    expect(getMatchBindings(computerMatch(1, 1), settings)).toBe(bucketKeys)
    expect(mapPadControl(computerMatch(1, 1), 'cw', 1)).toBe('cw')
  })

  it('split the keyboard only when both are at it', () => {
    expect(getMatchBindings(matchRules(), DEFAULT_SETTINGS)).toBe(versusKeys)
    const bindings = getMatchBindings(matchRules(), settingsWith({ pad: 0 }, {}))
    expect([bindings.drop, bindings.drop2, bindings.pause]).toEqual([
      undefined,
      bucketKeys['drop'],
      bucketKeys['pause'],
    ])
  })

  it('give each pad to its player, and let any pause', () => {
    padOwners.setConnected([0, 1, 2].map((index) => ({ index, id: 'pad' })))
    padOwners.assign(0, 1)
    padOwners.assign(1, 0)
    const from = (control: Control) => [0, 1, 2].map((pad) => mapPadControl(matchRules(), control, pad))
    expect(from('drop')).toEqual(['drop2', 'drop', undefined])
    expect(from('pause')).toEqual(['pause', 'pause', 'pause'])
  })
})
