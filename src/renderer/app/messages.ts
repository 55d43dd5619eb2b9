// Handles each message from main, after the commands that came before it.

import type { Message } from '../../shared/ipc'
import { releaseKeys } from '../input/keyboard'
import { main } from '../platform/bridge'
import { openDialog } from '../platform/dom'
import { applySettings, settings } from '../platform/settings'
import { dismissNotices, notify } from '../ui/notices'
import type { App } from './app'
import { HANDLERS } from './commands'
import { applyTranslation } from './language'

export async function receive(app: App, message: Exclude<Message, { type: 'gamepads' }>): Promise<unknown> {
  switch (message.type) {
    case 'command':
      return HANDLERS[message.command](app)
    case 'notice':
      return notify(message.notice)
    case 'bests':
      return app.showBests(message.bests)
    case 'language':
      await applyTranslation(message.translation)
      dismissNotices()
      app.rebuildText()
      // This redraws everything that follows the settings, including an open panel.
      return applySettings(settings())
    case 'changedElsewhere':
      return app.sessions.followDisk(message)
    case 'fullScreen':
      return document.documentElement.toggleAttribute('data-full-screen', message.isOn)
    case 'pasted':
      if (openDialog() && message.fileName === undefined) return undefined
      return (await import('../features/sharing/paste')).paste(app, message.text, message.fileName)
    case 'game':
      dismissNotices('file')
      return app.sessions.open(message.game)
    case 'flush':
      releaseKeys(performance.now())
      app.stage.loop.dispatch('away')
      app.session.flush()
      app.sendStatus()
      return void main.request('flushed')
  }
}
