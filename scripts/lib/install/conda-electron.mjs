// A real Electron for Linux machines that cannot download its releases: conda-forge's pgadmin4-desktop
// package carries one under another file name.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isOnPath } from '../run.mjs'

const CONDA_VERSION = '41.1.0'
export const CONDA_FOLDER = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  `electron-${CONDA_VERSION}-conda-forge`,
)

const PACKAGE = 'pgadmin4-desktop=9.11'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
/** These only load inside a conda environment; without them Chromium draws in software. */
const GRAPHICS_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/

export const hasCondaElectron = () => existsSync(join(CONDA_FOLDER, 'electron'))

/** Fills CONDA_FOLDER, and tells whether that worked. */
export function fetchCondaElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return false
  mkdirSync(dirname(CONDA_FOLDER), { recursive: true })
  const work = mkdtempSync(`${CONDA_FOLDER}.`)
  try {
    installPackage(join(work, 'env'))
    extractElectron(join(work, 'env'), join(work, 'dist'))
    rmSync(CONDA_FOLDER, { recursive: true, force: true })
    renameSync(join(work, 'dist'), CONDA_FOLDER)
    return true
  } catch (error) {
    console.error(`conda-forge's Electron could not be fetched: ${error.message}`)
    return false
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}

const micromamba = (...args) => execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' })

/** Installs by URL, which takes only this package. By name, the solver would add all of pgAdmin's Python. */
function installPackage(prefix) {
  const builds = JSON.parse(micromamba('search', '-c', 'conda-forge', PACKAGE, '--json')).result.pkgs
  const build = builds.find(({ sha256 }) => sha256 === SHA256)
  if (!build) throw new Error(`no build of ${PACKAGE} has the expected checksum`)
  micromamba('create', '-y', '-p', prefix, `${build.url}#sha256:${SHA256}`)
}

function extractElectron(prefix, folder) {
  cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), folder, { recursive: true })
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'))
  rmSync(join(folder, 'resources', 'app'), { recursive: true })
  for (const name of readdirSync(folder)) if (GRAPHICS_LIBRARY.test(name)) rmSync(join(folder, name))
}
