// A paused race hides its stack. Whatever else would show it is help, and asks before it spoils the record.

import type { PageCommand } from '../shared/ipc/commands'
import { say } from '../shared/i18n/say'
import type { App } from './app'
import { main } from './bridge'
import { notify } from './shell/notices'

/** If the player insists, the game comes to the stage, is marked as assisted, and the command is carried out on it. */
export function askToReveal(
  app: Pick<App, 'session' | 'resume' | 'run' | 'inTurn'>,
  id: string,
  command: PageCommand,
): void {
  const reveal = async (): Promise<void> => {
    const stored = app.session.info.id === id ? null : await main.request('loadGame', id)
    if (stored) app.resume(stored)
    if (app.session.info.id !== id) return
    app.session.markHelp('hint')
    app.run(command)
  }
  const run = (): void => app.inTurn(reveal)
  notify({ text: say('secret.refused'), topic: 'clipboard' }, { label: say('secret.reveal'), run })
}
