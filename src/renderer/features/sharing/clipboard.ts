// Copies the position or the whole game to the clipboard. Each game has its own kind of text.

import { InputError } from '../../../shared/base/input-error'
import type { ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { GameView } from '../../contract/game-view'
import type { ShownGame } from '../../contract/host'
import { main } from '../../platform/bridge'
import { notify } from '../../ui/notices'

export async function copy<M extends ModeId>(
  what: 'position' | 'game',
  view: GameView<M>,
  shown: ShownGame<M>,
): Promise<void> {
  const clipboard = await view.clipboard?.()
  try {
    const text = what === 'game' ? clipboard?.writeGame?.(shown.history) : clipboard?.writePosition(shown.state)
    if (text === undefined) return
    await main.request('copyText', text)
    notify({ text: say(`copy.${what}.done`), topic: 'clipboard' })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify({ text: say(`copy.${what}.refused`, { cause: error.message }), problem: true, topic: 'clipboard' })
  }
}
