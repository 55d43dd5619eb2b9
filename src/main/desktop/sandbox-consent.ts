// Where a system denies the sandbox, as Ubuntu 24.04 does, the AppImage's launcher turns it off without a word.
// The player is asked once, before any page is loaded.

import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { app, dialog } from 'electron'
import { say } from '../../shared/i18n/say'

const isAppImage = (): boolean => existsSync(join(dirname(process.execPath), 'AppRun'))

/** Returns whether the app may open. */
export async function confirmMissingSandbox(dataFolder: string): Promise<boolean> {
  if (!app.commandLine.hasSwitch('no-sandbox') || !isAppImage()) return true
  const consent = join(dataFolder, 'no-sandbox-allowed')
  if (existsSync(consent)) return true
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: say('dialog.no-sandbox'),
    detail: say('dialog.no-sandbox.detail'),
    buttons: [say('dialog.play-anyway'), say('dialog.cancel')],
    cancelId: 1,
  })
  // If this cannot be written, the only cost is that the question comes again.
  if (response === 0) await writeFile(consent, '').catch(console.error)
  return response === 0
}
