// Handles each message from main, after the commands that came before it.

import { say } from '../../shared/i18n/say'
import { setTranslation, type Translation } from '../../shared/i18n/translation'
import type { Message } from '../../shared/ipc'
import { releaseKeys } from '../input/keyboard'
import { main } from '../platform/bridge'
import { byId, openDialog } from '../platform/dom'
import { applySettings, settings } from '../platform/settings'
import { dismissNotices, notify } from '../ui/notices'
import type { App } from './app'
import { HANDLERS } from './commands'

export function applyTranslation(translation: Translation): void {
  setTranslation(translation)
  // This also chooses the system's font for scripts that ours lacks, and the right forms of shared Han characters.
  document.documentElement.lang = translation.language
  byId('messages').ariaLabel = say('shell.messages')
}

export async function receive(app: App, message: Exclude<Message, { type: 'gamepads' }>): Promise<unknown> {
  switch (message.type) {
    case 'command':
      return HANDLERS[message.command](app)
    case 'notice':
      return notify(message.notice)
    case 'bests':
      return app.showBests(message.bests)
    case 'language':
      applyTranslation(message.translation)
      dismissNotices()
      app.rebuildText()
      // This redraws everything that follows the settings, including an open panel.
      return applySettings(settings())
    case 'changedElsewhere':
      return app.followDisk(message)
    case 'fullScreen':
      return document.documentElement.toggleAttribute('data-full-screen', message.isOn)
    case 'pasted':
      if (openDialog() && message.fileName === undefined) return undefined
      return (await import('../features/sharing/paste')).paste(app, message.text, message.fileName)
    case 'game':
      dismissNotices('file')
      return app.open(message.game)
    case 'flush':
      releaseKeys(performance.now())
      app.stage.loop.dispatch('away')
      app.session.flush()
      app.sendStatus()
      return void main.request('flushed')
  }
}
