import type { Message } from '../shared/ipc'
import { App } from './app'
import { main } from './bridge'
import { afterFrame, openDialog } from './dom'
import { announce } from './feedback/announcer'
import { describeRow } from './feedback/spoken'
import { gamepadListener } from './input/gamepad'
import { learnLayout } from './input/key-names'
import { listenToKeys } from './input/keyboard'
import { onPadButton } from './input/pad-controls'
import { applySettings, onSettingsChange } from './preferences'
import { dismissNotices } from './shell/notices'

/** Boards round their cells to this, which keeps every edge on a pixel at any density. */
function followPixelDensity(): void {
  document.documentElement.style.setProperty('--pixel', `${1 / devicePixelRatio}px`)
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelDensity, { once: true })
}

function onUnboundKey({ table, sessions }: App, { key, code }: KeyboardEvent): void {
  const row = /^Digit([1-8])$/.exec(code)?.[1]
  if (row && sessions['1024'] === table.session) announce(describeRow(sessions['1024'].state, Number(row) - 1))
  if (key !== 'Escape') return
  table.stopAutoplay()
  if (table.overlay.kind === 'exit') table.resume()
  else dismissNotices()
}

// With the font in hand before the first layout, no other is looked up and nothing is laid out twice.
const started = Promise.all([main.request('boot'), document.fonts.load('1em Outfit')]).then(([boot]) => {
  applySettings(boot.settings)
  followPixelDensity()
  document.body.hidden = false
  const app = new App(boot)

  listenToKeys(window, {
    mode: () => (openDialog() ? undefined : app.table.session.mode),
    press(control, time) {
      // A button left with the focus would take the next Space for itself.
      if (document.activeElement instanceof HTMLButtonElement && !app.table.overlay.kind) app.table.focus()
      app.table.press(control, time)
    },
    release: (control, time) => app.table.release(control, time),
    other: (event) => onUnboundKey(app, event),
  })
  window.addEventListener('keydown', ({ key }) =>
    document.documentElement.toggleAttribute('data-tabbing', key === 'Tab'),
  )
  window.addEventListener('blur', () => app.table.pause())
  for (const event of ['focusin', 'focusout']) window.addEventListener(event, () => queueMicrotask(() => app.changed()))
  onSettingsChange(() => app.table.redraw())
  afterFrame(() => void learnLayout())
  const listenToPads = gamepadListener((button, isDown, time) => onPadButton(app, button, isDown, time))
  return (message: Message) =>
    message.type === 'gamepads' ? listenToPads(message.mayBeConnected) : app.receive(message)
})

main.listen((message) => void started.then((receive) => receive(message)))
