import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The file named on a command line, if any. Run as `electron .`, the first plain argument is the app itself. */
export function launchFileOf(argv: readonly string[], runsFromFolder: boolean): string | undefined {
  const file = argv.slice(1).filter((argument) => !argument.startsWith('-'))[runsFromFolder ? 1 : 0]
  if (!file) return undefined
  try {
    // Linux file managers may hand over a URL.
    if (file.startsWith('file://')) return fileURLToPath(file)
  } catch {
    // One that names no file is refused later, like any path that leads nowhere.
  }
  // The portable exe runs the app in a temporary folder, and passes on only the folder that the exe is in.
  return resolve(process.env['PORTABLE_EXECUTABLE_DIR'] ?? '', file)
}
