// Where a gamepad's press goes: to a board in a panel, to the panel or card in front, or to the stage.

import type { Control } from '../../shared/games/games'
import { findMenuControl, findPadControl, isPadCommand } from '../../shared/settings/pads'
import { navigateWithPad } from '../input/gamepad/menus'
import { padOwners } from '../input/gamepad/owners'
import { focusedPadTarget, getPadCapture } from '../input/gamepad/targets'
import type { PadListener } from '../input/gamepad/watcher'
import { HeldInputs, type InputTarget } from '../input/held-inputs'
import { setActiveDevice } from '../input/names'
import { main } from '../platform/bridge'
import { moveFocus, openDialog } from '../platform/dom'
import { settings } from '../platform/settings'
import type { Stage } from './stage'

const TELL_MAIN_EVERY_MS = 10_000

export function createPadRouter(stage: () => Stage): PadListener {
  const held = new HeldInputs()
  let toldMainAt = -Infinity
  // Looked up each time, so that a button held across a restart is released on the new stage.
  const onStage: InputTarget = {
    press: (control, time) => stage().press(control, time),
    release: (control, time) => stage().release(control, time),
  }

  padOwners.onChange(() => stage().refreshCard())

  /** In a match, a gamepad that belongs to neither player gives no control. */
  const hold = (player: InputTarget, control: Control | undefined, id: string, time: number): void =>
    control && held.press(id, player, control, time)

  const pressInPanel = (panel: Element, input: string, pad: number, time: number): void => {
    const board = focusedPadTarget()
    const control = board && findPadControl(settings(), board.mode, input)
    const menuControl = findMenuControl(settings(), input)
    if (board && control && !isPadCommand(control) && board.takes(control))
      hold(board, board.mapControl(control, pad), `${pad} ${input}`, time)
    // The board takes the directions, so these two buttons move the focus out of it.
    else if (control === 'pause' || control === 'chooseGame') moveFocus(panel, 'down')
    else if (menuControl) navigateWithPad(panel, menuControl)
  }

  const pressOnStage = (input: string, pad: number, time: number): void => {
    const { overlay, session, game } = stage()
    if (overlay.kind === 'paused' && game.getMissingPad?.(session.state)?.claim(input, pad)) return
    const menuControl = findMenuControl(settings(), input)
    if (menuControl && !overlay.ignoresInput() && overlay.kind && navigateWithPad(overlay.element, menuControl)) return
    const control = findPadControl(settings(), session.mode, input)
    if (control && isPadCommand(control)) stage().runByKey(control)
    else if (control)
      hold(
        onStage,
        game.mapPadControl ? game.mapPadControl(session.state, control, pad) : control,
        `${pad} ${input}`,
        time,
      )
  }

  return {
    isFinal(input) {
      const isInPlay = !openDialog() && !stage().overlay.kind
      const { mode, controls } = stage().game
      const target = isInPlay ? { mode, finalMoves: controls.finalMoves } : focusedPadTarget()
      if (!target || getPadCapture()) return false
      const control = findPadControl(settings(), target.mode, input)
      return target.finalMoves?.some((move) => move === control) ?? false
    },
    press(input, pad, time) {
      setActiveDevice('pad')
      if (time - toldMainAt > TELL_MAIN_EVERY_MS) {
        toldMainAt = time
        void main.request('padUsed')
      }
      if (getPadCapture()?.(input, pad)) return
      const panel = openDialog()
      if (panel) pressInPanel(panel, input, pad, time)
      else pressOnStage(input, pad, time)
    },
    release: (input, pad, time) => held.release(`${pad} ${input}`, time),
    unplugged() {
      focusedPadTarget()?.onUnplugged()
      stage().loop.dispatch('away')
    },
  }
}
