// Copies and pastes positions and games. Each game has its own text format.

import { InputError } from '../../../shared/base/input-error'
import { MODE_IDS, type ModeId } from '../../../shared/engine'
import { type MessageId, say } from '../../../shared/i18n/say'
import { type Pasted, readPasted } from '../../../shared/share/pasted'
import type { GameView } from '../../contract/game-view'
import type { Host, ShownGame } from '../../contract/host'
import { main } from '../../platform/bridge'
import { dismissNotices, notify } from '../../ui/notices'

async function showingErrors(failure: MessageId, work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify({ text: say(failure, { cause: error.message }), problem: true, topic: 'clipboard' })
  }
}

export function copy<M extends ModeId>(
  what: 'position' | 'game',
  view: GameView<M>,
  shown: ShownGame<M>,
): Promise<void> {
  return showingErrors(`copy.${what}.refused`, async () => {
    const clipboard = await view.clipboard?.()
    if (!clipboard) return
    const text = what === 'game' ? clipboard.writeGame?.(shown.history) : clipboard.writePosition(shown.state)
    if (text === undefined) return
    await main.request('copyText', text)
    notify({ text: say(`copy.${what}.done`), topic: 'clipboard' })
  })
}

async function pasteAs<M extends ModeId>(mode: M, pasted: Pasted, host: Host): Promise<boolean> {
  const clipboard = await host.games[mode].clipboard?.()
  return clipboard?.paste(pasted, host.getSession(mode)?.state, (game) => host.begin(game)) ?? false
}

export function paste(text: string, host: Host): Promise<void> {
  dismissNotices('clipboard')
  return showingErrors('paste.refused', async () => {
    const pasted = readPasted(text)
    if (pasted.kind === 'code') return host.playSeed(pasted.deal)
    for (const mode of MODE_IDS) if (await pasteAs(mode, pasted, host)) return
  })
}
