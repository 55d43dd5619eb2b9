import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

function toPath(argument: string): string {
  try {
    // Linux file managers may hand over a URL.
    if (argument.startsWith('file://')) return fileURLToPath(argument)
  } catch {
    // A URL that names no file is refused later, like any path that leads nowhere.
  }
  // The portable exe runs the app in a temporary folder, and passes on only the folder that the exe is in.
  return resolve(process.env['PORTABLE_EXECUTABLE_DIR'] ?? '', argument)
}

/** The files named on a command line. With `electron .`, the first plain argument is the app itself. */
export function findLaunchFiles(argv: readonly string[], runsFromFolder: boolean): string[] {
  const plain = argv.slice(1).filter((argument) => argument !== '' && !argument.startsWith('-'))
  return plain.slice(runsFromFolder ? 1 : 0).map(toPath)
}
