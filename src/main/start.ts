// Opens the app, or hands its files to the one that is already running.

import { app, Menu } from 'electron'
import { asRecord } from '../shared/base/schema'
import { Desktop } from './desktop/desktop'
import { createHandlers } from './desktop/handlers'
import { isAnotherRunning } from './desktop/instance-lock'
import { applySystemLocale, loadLanguage } from './desktop/language'
import { saveMemory } from './desktop/memory'
import { answerRequests } from './desktop/requests'
import { confirmMissingSandbox } from './desktop/sandbox-consent'
import { lockDown, servePage } from './desktop/security'
import { Shutdown } from './desktop/shutdown'
import { applyTheme } from './desktop/window'
import { findLaunchFiles } from './files/launch-files'
import * as v from 'valibot'

/** The installer's `appId`. Windows uses it to match the window with its shortcuts and its jump list. */
const APP_ID = 'app.tilefall.Tilefall'

/** Returns undefined if the player chose not to go on. */
async function openDesktop(isDiskRefusing: boolean): Promise<Desktop | undefined> {
  // Reading the data folder can already produce notices, before the chosen language is known.
  await loadLanguage('system')
  const desktop = new Desktop(app.getPath('userData'))
  // This write will fail, so the player is told now and not after the first move.
  if (isDiskRefusing) desktop.store.state.change({})

  await Promise.all([app.whenReady(), loadLanguage(desktop.store.settings.value.language)])
  applySystemLocale()
  if (!(await confirmMissingSandbox(app.getPath('userData')))) {
    app.quit()
    return undefined
  }
  const shutdown = new Shutdown(desktop)
  servePage()
  answerRequests(createHandlers(desktop), (paths) => void desktop.openFiles(paths))
  applyTheme(desktop.store.settings.value.theme)
  desktop.refresh()
  desktop.ensureWindow().webContents.once('did-finish-load', () => shutdown.watchPower())
  app.on('activate', () => desktop.ensureWindow())
  return desktop
}

function start(launchFiles: readonly string[], isDiskRefusing = false): void {
  lockDown()
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID)
  saveMemory()
  // Keeps Electron from building its default menu.
  Menu.setApplicationMenu(null)

  const opened = openDesktop(isDiskRefusing)
  const bringForwardAndOpen = async (paths: unknown): Promise<void> => {
    const desktop = await opened
    desktop?.bringForward()
    if (v.is(v.array(v.string()), paths)) await desktop?.openFiles(paths)
  }

  // macOS may announce a file before the app is ready, so nothing is awaited before this.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void bringForwardAndOpen([path])
  })
  app.on('second-instance', (_event, _argv, _folder, data) => void bringForwardAndOpen(asRecord(data)['files']))
  if (launchFiles.length > 0) void bringForwardAndOpen(launchFiles)
}

const files = findLaunchFiles(process.argv, process.defaultApp === true)
// A second launch sends resolved paths, because Electron may reorder its arguments and it has its own working folder.
if (app.requestSingleInstanceLock({ files })) start(files)
else if (isAnotherRunning(app.getPath('userData'))) app.quit()
else start(files, true)
