import { manifest } from '../project.mjs'
import { run } from '../run.mjs'

const PLATFORM_FLAG = { darwin: '--mac', win32: '--win' }[process.platform] ?? '--linux'

/**
 * Has electron-builder make one target for this system in the folder `output`, and tells whether it did.
 * A target is a name, or `name:arch` for one that needs another processor's Electron.
 */
export async function buildTarget(target, electron, output, extraEnv = {}) {
  const runtime = target.includes(':') ? {} : { electronDist: electron.folder, electronVersion: electron.version }
  const settings = { 'directories.output': output, ...runtime, ...signingSettings(), ...maintainerSettings() }
  const flags = Object.entries(settings).map(([key, value]) => `-c.${key}=${value}`)
  // CI hands over an unset secret as an empty string, which electron-builder would try to import.
  const env = { ...process.env, CSC_LINK: process.env.CSC_LINK || undefined, ...extraEnv }
  return (await run('electron-builder', [PLATFORM_FLAG, target, '--publish=never', ...flags], { env })) === 0
}

function signingSettings() {
  const { CSC_LINK, CSC_NAME } = process.env
  return CSC_LINK || CSC_NAME ? { 'mac.identity': CSC_NAME || 'Developer ID Application' } : {}
}

function maintainerSettings() {
  const { DEBFULLNAME, DEBEMAIL } = process.env
  if (!DEBEMAIL) return {}
  // Debian's own tools also take a name and an address together in DEBEMAIL.
  const [, name, address = DEBEMAIL] = /^(.*?)\s*<(.+)>$/.exec(DEBEMAIL) ?? []
  return { 'linux.maintainer': `${DEBFULLNAME || name || manifest.author} <${address}>` }
}
