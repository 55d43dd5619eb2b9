// Where a gamepad's press goes: to a board in a panel, to the panel or card in front, or to the stage.

import type { Control } from '../../shared/games/games'
import { isPadCommand, findMenuControl, findPadControl } from '../../shared/settings/pads'
import { main } from '../bridge'
import { openDialog, steerFocus } from '../dom'
import { GAME_VIEWS } from '../games/games'
import { settings } from '../preferences'
import type { Stage } from '../stage/stage'
import { noteDevice } from './control-names'
import { workWithPad } from './pad-menus'
import { focusedPadPlayer, padCaptor } from './pad-players'
import type { PadListener } from './pad-watcher'
import { HeldInputs, type Player } from './player'

const TELL_MAIN_EVERY_MS = 10_000

export function padRouter(stage: () => Stage): PadListener {
  const held = new HeldInputs()
  let toldMainAt = -Infinity
  // Looked up each time, so that a button held across a restart is released on the new stage.
  const onStage: Player = {
    press: (control, time) => stage().press(control, time),
    release: (control, time) => stage().release(control, time),
  }

  /** A pad that is nobody's in a match gives no control. */
  const hold = (player: Player, control: Control | undefined, id: string, time: number): void =>
    control && held.press(id, player, control, time)

  const pressInPanel = (panel: Element, input: string, pad: number, time: number): void => {
    const board = focusedPadPlayer()
    const control = board && findPadControl(settings(), board.mode, input)
    const menuControl = findMenuControl(settings(), input)
    if (board && control && !isPadCommand(control) && board.takes(control))
      hold(board, board.ownControl(control, pad), `${pad} ${input}`, time)
    // The directions belong to the board, so these are the way out of it.
    else if (control === 'pause' || control === 'chooseGame') steerFocus(panel, 'down')
    else if (menuControl) workWithPad(panel, menuControl)
  }

  const pressOnStage = (input: string, pad: number, time: number): void => {
    const { overlay, session, game } = stage()
    const menuControl = findMenuControl(settings(), input)
    if (menuControl && !overlay.muffle() && overlay.kind && workWithPad(overlay.element, menuControl)) return
    const control = findPadControl(settings(), session.mode, input)
    if (control && isPadCommand(control)) stage().runByKey(control)
    else if (control)
      hold(
        onStage,
        game.padControlOf ? game.padControlOf(session.state, control, pad) : control,
        `${pad} ${input}`,
        time,
      )
  }

  return {
    isFinal(input) {
      const isInPlay = !openDialog() && !stage().overlay.kind
      const mode = isInPlay ? stage().session.mode : focusedPadPlayer()?.mode
      if (!mode || padCaptor()) return false
      const control = findPadControl(settings(), mode, input)
      return GAME_VIEWS[mode].controls.finalMoves?.some((move) => move === control) ?? false
    },
    press(input, pad, time) {
      noteDevice('pad')
      if (time - toldMainAt > TELL_MAIN_EVERY_MS) {
        toldMainAt = time
        void main.request('padUsed')
      }
      const [captor, panel] = [padCaptor(), openDialog()]
      if (captor) captor(input, pad)
      else if (panel) pressInPanel(panel, input, pad, time)
      else pressOnStage(input, pad, time)
    },
    release: (input, pad, time) => held.release(`${pad} ${input}`, time),
    unplugged() {
      focusedPadPlayer()?.lostPad()
      stage().seat.tell('away')
    },
  }
}
