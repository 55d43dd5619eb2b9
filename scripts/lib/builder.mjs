import { run } from './run.mjs'

const PLATFORM_FLAG = { darwin: '--mac', win32: '--win' }[process.platform] ?? '--linux'

/**
 * Has electron-builder make one target for this system in the folder `output`, and tells whether it did.
 * A target is a name, or `name:arch` for one that needs another processor's Electron.
 */
export async function buildTarget(target, electron, output) {
  const runtime = target.includes(':') ? {} : { electronDist: electron.folder, electronVersion: electron.version }
  const settings = { 'directories.output': output, ...runtime, ...signingSettings() }
  const flags = Object.entries(settings).map(([key, value]) => `-c.${key}=${value}`)
  // CI hands over an unset secret as an empty string, which electron-builder would try to import.
  const env = { ...process.env, CSC_LINK: process.env.CSC_LINK || undefined }
  return (await run('electron-builder', [PLATFORM_FLAG, target, '--publish=never', ...flags], { env })) === 0
}

function signingSettings() {
  const { CSC_LINK, CSC_NAME } = process.env
  return CSC_LINK || CSC_NAME ? { 'mac.identity': CSC_NAME || 'Developer ID Application' } : {}
}
