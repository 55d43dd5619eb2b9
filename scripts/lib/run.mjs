import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { manifest, packageFolder, readJson, ROOT, stop } from './project.mjs'

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

export const isRoot = process.getuid?.() === 0

export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))

/** Runs a program, or a dependency's command such as `tsx`, on this terminal. Resolves to its exit status. */
export function run(command, args, options = {}) {
  const script = findBinScript(command)
  const [file, ...leading] = script ? [process.execPath, script] : [command]
  const child = spawn(file, [...leading, ...args], { cwd: ROOT, stdio: 'inherit', ...options })

  // Signals are passed on, so that this process can clean up after the child has ended.
  let interrupted = false
  const forward = (signal) => {
    interrupted = true
    child.kill(signal)
  }
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward)

  return new Promise((resolve) => {
    child.on('error', (error) => stop(`Could not run ${command}: ${error.message}`))
    child.on('exit', (status) => {
      if (interrupted) process.exit(status || 1)
      for (const signal of FORWARDED_SIGNALS) process.off(signal, forward)
      resolve(status ?? 1)
    })
  })
}

/** On Windows node_modules/.bin holds batch files, which need a shell that would reinterpret the arguments. */
function findBinScript(command) {
  for (const folder of Object.keys(manifest.devDependencies).map(packageFolder)) {
    if (!existsSync(folder)) continue
    const { name, bin } = readJson(folder, 'package.json')
    const script = (typeof bin === 'string' ? { [name]: bin } : bin)?.[command]
    if (script) return join(folder, script)
  }
  return undefined
}
