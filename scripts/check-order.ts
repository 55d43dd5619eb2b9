// Checks that every import in `src` follows the table of folders in docs/architecture.md.

import { readdirSync, readFileSync } from 'node:fs'
import { findOrderFaults, readLayers } from './lib/import-order'

const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'))
const sources = new Map(
  paths.filter((path) => /\.(tsx?|css)$/.test(path)).map((path) => [path, readFileSync(`src/${path}`, 'utf8')]),
)
const faults = findOrderFaults(sources, readLayers(readFileSync('docs/architecture.md', 'utf8')))

console.log(faults.join('\n') || `The imports of ${sources.size} files are in order.`)
process.exitCode = faults.length > 0 ? 1 : 0
