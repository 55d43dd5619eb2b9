// The command lines of the programs that are measured side by side.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { ensureSystemPackages } from '../../scripts/lib/install/system-packages.mjs'

/** Outside Electron, its package exports the path of its binary. */
const ELECTRON = createRequire(import.meta.url)('electron') as string

function electronApp(folder: string): string[] {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return [ELECTRON, fileURLToPath(new URL(folder, import.meta.url)), ...sandbox]
}

export const TILEFALL = electronApp('../..')
export const EMPTY_WINDOW = electronApp('empty-window')

/** Installs the game if need be. It gets a session bus of its own, or it would hand over to a copy already running. */
export function gnomeGame(name: 'gnome-2048' | 'quadrapassel'): string[] {
  const binary = `/usr/games/${name}`
  ensureSystemPackages({ [name]: binary, dbus: 'dbus-run-session' })
  return ['dbus-run-session', binary]
}
