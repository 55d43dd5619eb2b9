// What Linux needs beside npm's packages, under Debian's names.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { stop } from '../project.mjs'
import { isOnPath, isRoot } from '../run.mjs'

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

export function ensureElectronLibraries(binary) {
  if (process.platform !== 'linux') return
  const { stdout } = spawnSync('ldd', [binary], { encoding: 'utf8' })
  const obstacle = stdout?.includes('=> not found') && install(ELECTRON_LIBRARIES)
  if (obstacle) stop(obstacle)
}

/** `needs` maps each package to a program or an absolute path that shows it is there. */
export function ensureSystemPackages(needs) {
  const obstacle = provideSystemPackages(needs)
  if (obstacle) stop(obstacle)
}

/** The same, for a caller that can go on without them. Returns why they could not be installed, or undefined. */
export function provideSystemPackages(needs) {
  const isPresent = (sign) => (sign.startsWith('/') ? existsSync(sign) : isOnPath(sign))
  const missing = Object.keys(needs).filter((name) => !isPresent(needs[name]))
  return missing.length > 0 ? install(missing) : undefined
}

function install(packages) {
  if (!isOnPath('apt-get')) {
    return `System packages are missing. Install your system's equivalents of Debian's ${packages.join(', ')}.`
  }
  if (!isRoot) {
    return `System packages are missing. Install them with:\n  sudo apt-get install ${localNames(packages).join(' ')}`
  }
  console.log(`Installing system packages: ${packages.join(', ')}…`)
  // One unreachable source fails the update, though the others may have all that we need.
  aptGet('update')
  const isInstalled = aptGet('install', '--no-install-recommends', ...localNames(packages))
  return isInstalled ? undefined : `apt-get could not install ${packages.join(', ')}.`
}

/** Debian 13 and Ubuntu 24.04 added "t64" to the names of many libraries. */
const localNames = (packages) =>
  packages.map((name) => (spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name))

function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0
}
