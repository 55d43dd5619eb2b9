import { app, Menu } from 'electron'
import { join } from 'node:path'
import { asRecord } from '../shared/base/schema'
import { Desktop } from './desktop/desktop'
import { createHandlers } from './desktop/handlers'
import { isAnotherRunning } from './desktop/instance-lock'
import { applySystemLocale, loadLanguage } from './desktop/language'
import { answerRequests } from './desktop/requests'
import { lockDown, servePage } from './desktop/security'
import { Shutdown } from './desktop/shutdown'
import { applyTheme } from './desktop/window'
import { findLaunchFiles } from './files/launch-files'
import * as v from 'valibot'

/** The installer's `appId`. Windows groups the window with its shortcuts, and files the jump list, by it. */
const APP_ID = 'app.tilefall.Tilefall'

/** Electron names no data folder where it cannot make one, and we need a name to go on trying. */
function nameDataFolder(): void {
  try {
    app.getPath('userData')
  } catch {
    app.setPath('userData', join(app.getPath('appData'), app.name))
  }
}

async function openDesktop(isDiskRefusing: boolean): Promise<Desktop> {
  // Reading the data folder may already have something to say.
  await loadLanguage('system')
  const desktop = new Desktop(app.getPath('userData'))
  // The write fails, which tells the player now rather than after the first move.
  if (isDiskRefusing) desktop.store.state.change({})

  await Promise.all([app.whenReady(), loadLanguage(desktop.store.settings.value.language)])
  applySystemLocale()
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
  // A few notes are not worth a process of their own. That is measured on Linux, and untried elsewhere.
  if (process.platform === 'linux') app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess')
  // Spares Electron the making of a default menu that ours would replace.
  Menu.setApplicationMenu(null)

  const opened = openDesktop(isDiskRefusing)
  const welcome = async (paths: unknown): Promise<void> => {
    const desktop = await opened
    desktop.bringForward()
    if (v.is(v.array(v.string()), paths)) await desktop.openFiles(paths)
  }

  // macOS may announce a file before the app is ready, so nothing is awaited before this.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void welcome([path])
  })
  app.on('second-instance', (_event, _argv, _folder, data) => void welcome(asRecord(data)['files']))
  if (launchFiles.length > 0) void welcome(launchFiles)
}

nameDataFolder()
const files = findLaunchFiles(process.argv, process.defaultApp === true)
// The paths travel as data because a second launch's arguments may arrive reordered, and its folder is not ours.
if (app.requestSingleInstanceLock({ files })) start(files)
else if (isAnotherRunning(app.getPath('userData'))) app.quit()
else start(files, true)
