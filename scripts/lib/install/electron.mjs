// Electron's npm package holds no binary. This finds or fetches one, and leaves it where `require('electron')` looks.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CONDA_FOLDER, fetchCondaElectron, hasCondaElectron } from './conda-electron.mjs'
import { packageFolder, readJson, stop } from '../project.mjs'

const EXECUTABLE =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ?? 'electron'
const PACKAGE = packageFolder('electron')
const INSTALLED = join(PACKAGE, 'dist')
/** Names the executable for `require('electron')`. The downloader writes it last, so it also marks a whole install. */
const PATH_FILE = join(PACKAGE, 'path.txt')
/** A file in the stand-in's folder. It records the last failed official download, and its date says when that was. */
const FAILURE_NOTE = join(INSTALLED, 'official-download-failed')
const RETRY_AFTER_MS = 24 * 3600 * 1000

export const wantedVersion = () => readJson(PACKAGE, 'package.json').version

/** Returns the `folder`, `binary` and `version` of the Electron to use. */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const folder = override ? resolve(override) : INSTALLED
  const binary = join(folder, EXECUTABLE)

  if (override) {
    if (!existsSync(binary))
      stop(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${binary} does not exist. Correct or unset it.`)
  } else if (!existsSync(binary) || !existsSync(PATH_FILE)) {
    install()
  } else if (versionIn(INSTALLED) !== wantedVersion() && isRetryDue()) {
    if (downloadOfficial()) noteFailedDownload()
  }
  if (!existsSync(PATH_FILE)) writeFileSync(PATH_FILE, EXECUTABLE)
  return { folder, binary, version: versionIn(folder) }
}

function install() {
  const failure = downloadOfficial()
  if (!failure) return
  if (!hasCondaElectron() && !fetchCondaElectron()) {
    stop(
      `Electron ${wantedVersion()} could not be downloaded (${failure}). Do one of these and try again:`,
      '  - check the connection; behind a proxy, set ELECTRON_GET_USE_PROXY=true and HTTPS_PROXY',
      '  - set ELECTRON_MIRROR to a mirror of its releases',
      '  - unpack a release from https://github.com/electron/electron/releases and set ELECTRON_OVERRIDE_DIST_PATH to it',
      "  - on Linux x64, install micromamba, so that conda-forge's copy can be used",
    )
  }
  copyIntoPackage(CONDA_FOLDER)
  noteFailedDownload()
}

/** The version and the settings that affect its download. Hashed, because a proxy's address may hold a password. */
function downloadRequest() {
  const settings = Object.entries(process.env).filter(([name]) =>
    /electron_(mirror|get_use_proxy)$|^https_proxy$/i.test(name),
  )
  return createHash('sha256')
    .update(JSON.stringify([wantedVersion(), settings.map(String).toSorted()]))
    .digest('hex')
}

/** The download is not retried on every run, because it can take long to fail. */
function isRetryDue() {
  if (!existsSync(FAILURE_NOTE) || readFileSync(FAILURE_NOTE, 'utf8') !== downloadRequest()) return true
  return Date.now() - statSync(FAILURE_NOTE).mtimeMs > RETRY_AFTER_MS
}

function noteFailedDownload() {
  writeFileSync(FAILURE_NOTE, downloadRequest())
  console.log(`It cannot be had, so Electron ${versionIn(INSTALLED)} stands in. The download is tried again in a day.`)
}

/** Returns why the download failed, or nothing. */
function downloadOfficial() {
  console.log(`Downloading Electron ${wantedVersion()}…`)
  const { status, stderr } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { encoding: 'utf8' })
  return status === 0 ? undefined : (/^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'the downloader failed')
}

/** A copy, not a link: a later official download unpacks over this folder, and must not reach the cache. */
function copyIntoPackage(folder) {
  const work = mkdtempSync(`${INSTALLED}.`)
  cpSync(folder, join(work, 'dist'), { recursive: true })
  rmSync(INSTALLED, { recursive: true, force: true })
  renameSync(join(work, 'dist'), INSTALLED)
  rmSync(work, { recursive: true })
}

function versionIn(folder) {
  const file = join(folder, 'version')
  return existsSync(file) ? readFileSync(file, 'utf8').trim().replace(/^v/, '') : wantedVersion()
}
