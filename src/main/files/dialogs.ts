// The system's own dialogs for choosing a file.

import { type BrowserWindow, dialog, type FileFilter } from 'electron'
import { EventEmitter, once } from 'node:events'
import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { say } from '../../shared/i18n/say'
import { EXTENSION } from '../../shared/save/write-game'

const gameFiles = (): FileFilter => ({ name: say('dialog.games'), extensions: [EXTENSION, EXTENSION.toUpperCase()] })

let showing = 0
export const dialogs = new EventEmitter<{ show: []; hide: [] }>()

export function isDialogShowing(): boolean {
  return showing > 0
}

export async function whenDialogShows(): Promise<void> {
  if (!isDialogShowing()) await once(dialogs, 'show')
}

function shown<T>(answer: Promise<T>): Promise<T> {
  showing++
  dialogs.emit('show')
  return answer.finally(() => {
    showing--
    dialogs.emit('hide')
  })
}

export async function askWhatToOpen(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const openable = { name: say('dialog.games-and-replays'), extensions: [...gameFiles().extensions, 'vrs', 'VRS'] }
  const filters = [openable, { name: say('dialog.all-files'), extensions: ['*'] }]
  const { filePaths } = await shown(
    dialog.showOpenDialog(window, {
      title: say('dialog.open'),
      defaultPath,
      filters,
      properties: ['openFile'],
    }),
  )
  return filePaths[0]
}

async function mayReplace(window: BrowserWindow, path: string): Promise<boolean> {
  const { response } = await shown(
    dialog.showMessageBox(window, {
      type: 'question',
      message: say('dialog.exists', { name: basename(path) }),
      buttons: [say('dialog.another-name'), say('dialog.replace')],
      defaultId: 0,
      cancelId: 0,
    }),
  )
  return response === 1
}

export async function askWhereToSave(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const { canceled, filePath } = await shown(
    dialog.showSaveDialog(window, {
      title: say('dialog.save'),
      defaultPath,
      filters: [gameFiles()],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    }),
  )
  if (canceled || !filePath) return undefined
  if (extname(filePath).toLowerCase() === `.${EXTENSION}`) return filePath
  // The dialog asked about the name as typed. With the extension it is another file, so we ask again.
  const path = `${filePath}.${EXTENSION}`
  return !existsSync(path) || (await mayReplace(window, path)) ? path : askWhereToSave(window, path)
}

export async function askAboutChangedFile(
  window: BrowserWindow,
  path: string,
): Promise<'elsewhere' | 'replace' | 'cancel'> {
  const { response } = await shown(
    dialog.showMessageBox(window, {
      type: 'warning',
      message: say('dialog.changed', { name: basename(path) }),
      detail: say('dialog.changed.detail'),
      buttons: [say('command.saveAs'), say('dialog.replace'), say('dialog.cancel')],
      defaultId: 0,
      cancelId: 2,
    }),
  )
  return response === 0 ? 'elsewhere' : response === 1 ? 'replace' : 'cancel'
}

export async function askAboutUnstoredGames(
  window: BrowserWindow,
  cause: string,
  games: number,
): Promise<'save' | 'leave' | 'stay'> {
  const { response } = await shown(
    dialog.showMessageBox(window, {
      type: 'warning',
      message: say('dialog.unstored'),
      detail: say('dialog.unstored.detail', { cause, games }),
      buttons: [say('command.saveAs'), say('dialog.quit-anyway'), say('dialog.cancel')],
      cancelId: 2,
    }),
  )
  return response === 0 ? 'save' : response === 1 ? 'leave' : 'stay'
}

/** Returns whether to quit all the same. */
export async function askAboutUnstoredProgress(window: BrowserWindow, cause: string): Promise<boolean> {
  const { response } = await shown(
    dialog.showMessageBox(window, {
      type: 'warning',
      message: say('dialog.unstored-progress'),
      detail: cause,
      buttons: [say('dialog.quit-anyway'), say('dialog.cancel')],
      defaultId: 1,
      cancelId: 1,
    }),
  )
  return response === 0
}
