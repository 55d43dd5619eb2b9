// Positions that come and go by the clipboard. Each game has its own kind of text.

import { MODE_IDS, type ModeId } from '../shared/engine'
import { InputError } from '../shared/base/input-error'
import { type Pasted, readPasted } from '../shared/share/pasted'
import { type MessageId, say } from '../shared/i18n/say'
import type { App } from './app'
import { main } from './bridge'
import { GAME_VIEWS } from './games/games'
import type { Session } from './play/session'
import { playSeed } from './seeded-games'
import { dismissNotices, notify } from './shell/notices'

type Games = Pick<App, 'stage' | 'sessionOf' | 'begin' | 'resume'>

async function explaining(failure: MessageId, work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify({ text: say(failure, { cause: error.message }), problem: true, topic: 'clipboard' })
  }
}

export function copy<M extends ModeId>(what: 'position' | 'game', session: Session<M>): Promise<void> {
  return explaining(`copy.${what}.refused`, async () => {
    const clipboard = await GAME_VIEWS[session.mode].clipboard?.()
    if (!clipboard) return
    const text = what === 'game' ? clipboard.writeGame?.(session.history) : clipboard.writePosition(session.state)
    if (text === undefined) return
    await main.request('copyText', text)
    notify({ text: say(`copy.${what}.done`), topic: 'clipboard' })
  })
}

async function pasteAs<M extends ModeId>(mode: M, pasted: Pasted, games: Games): Promise<boolean> {
  const clipboard = await GAME_VIEWS[mode].clipboard?.()
  return clipboard?.paste(pasted, games.sessionOf(mode)?.state, (game) => games.begin(game)) ?? false
}

export function paste(text: string, games: Games): Promise<void> {
  dismissNotices('clipboard')
  return explaining('paste.refused', async () => {
    const pasted = readPasted(text)
    if (pasted.kind === 'code') return playSeed(games, pasted.deal)
    for (const mode of MODE_IDS) if (await pasteAs(mode, pasted, games)) return
  })
}
