// The page's entry point: starts the app and connects its parts.

import type { Message } from '../../shared/ipc'
import { startLearn } from '../features/learn'
import { createPadPoller } from '../input/gamepad/polling'
import { loadKeyboardLayout, setActiveDevice } from '../input/names'
import { main } from '../platform/bridge'
import { afterFirstPaint, showPage } from '../platform/first-paint'
import { applySettings, onSettingsChange } from '../platform/settings'
import { createPadRouter } from '../stage/gamepad'
import { listenToStageKeys } from '../stage/keyboard'
import { App } from './app'
import { HANDLERS } from './commands'
import { applyTranslation } from './language'
import { receive } from './messages'

/** Boards round their cells to this, which keeps every edge on a pixel at any density. */
function watchPixelDensity(): void {
  document.documentElement.style.setProperty('--pixel', `${1 / devicePixelRatio}px`)
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelDensity, { once: true })
}

// Load the font before the first layout, so that the page is laid out only once.
const started = Promise.all([main.request('boot'), document.fonts.load('1em Outfit')]).then(async ([boot]) => {
  await applyTranslation(boot.translation)
  applySettings(boot.settings)
  watchPixelDensity()
  showPage()
  const app: App = new App(boot, (command) => HANDLERS[command](app))

  listenToStageKeys(() => app.stage)
  window.addEventListener('keydown', ({ key, defaultPrevented }) => {
    setActiveDevice('keyboard')
    document.documentElement.toggleAttribute('data-tabbing', key === 'Tab' && !defaultPrevented)
  })
  for (const event of ['focusin', 'focusout']) window.addEventListener(event, () => queueMicrotask(() => app.changed()))
  document.addEventListener('selectionchange', () => app.sendStatus())
  onSettingsChange(() => app.stage.settingsChanged())
  afterFirstPaint(() => void loadKeyboardLayout())
  startLearn(app, !boot.game)
  afterFirstPaint(() => {
    app.checkDay()
    window.addEventListener('focus', () => app.checkDay())
  })
  const listenToPads = createPadPoller(createPadRouter(() => app.stage))
  return (message: Message) =>
    message.type === 'gamepads' ? listenToPads(message.mayBeConnected) : app.enqueue(() => receive(app, message))
})

main.listen((message) => void started.then((take) => take(message)))
