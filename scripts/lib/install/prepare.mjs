import { ensureElectron } from './electron.mjs'
import { ensureNpmPackages } from './npm-packages.mjs'
import { ensureElectronLibraries } from './system-packages.mjs'

/** Installs what building and packaging need, and returns the Electron to use. */
export function prepareToBuild() {
  ensureNpmPackages()
  return ensureElectron()
}

/** The same, and makes sure that the programs we start can run that Electron. */
export function prepareToRun() {
  const electron = prepareToBuild()
  ensureElectronLibraries(electron.binary)
  process.env.ELECTRON_OVERRIDE_DIST_PATH = electron.folder
  // Editors built on Electron leak this to their tasks, and it would turn our app into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return electron
}
