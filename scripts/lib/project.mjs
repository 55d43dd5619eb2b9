import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..')

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))

export const packageFolder = (name) => join(ROOT, 'node_modules', name)

export const manifest = readJson(ROOT, 'package.json')

/** Ends the script with advice for the person who ran it, instead of a stack trace. */
export function stop(...lines) {
  console.error(lines.join('\n'))
  process.exit(1)
}
