import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, ROOT, stop } from '../project.mjs'

/** npm writes this last, so an interrupted install does not pass for a finished one. */
const INSTALL_RECORD = join(ROOT, 'node_modules', '.package-lock.json')

export function ensureNpmPackages() {
  // The build tools, and Electron's downloader, need require() to load ES modules.
  if (!process.features.require_module) {
    stop(`Tilefall needs Node 20.19, or 22.12 or later; this is ${process.version}. See https://nodejs.org.`)
  }
  if (matchesLockfile()) return

  console.log('Installing npm packages…')
  // Errors only: Electron's packages warn that they want Node 22, yet what we use of them runs on 20.19.
  const { status } = spawnSync('npm install --no-save --include=dev --loglevel=error', {
    cwd: ROOT,
    stdio: 'inherit',
    shell: true,
  })
  if (status !== 0) stop('The npm packages could not be installed. Check the connection and try again.')
}

function matchesLockfile() {
  if (!existsSync(INSTALL_RECORD)) return false
  const installed = readJson(INSTALL_RECORD).packages
  return Object.entries(readJson(ROOT, 'package-lock.json').packages).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  )
}
