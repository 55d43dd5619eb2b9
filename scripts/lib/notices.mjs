// The licences of the libraries and the font that the build bundles. The list is read off the source's imports,
// so that it cannot fall behind.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifest, packageFolder, readJson, ROOT } from './project.mjs'

/** Electron is not bundled, and brings its own licence files. */
const NOT_BUNDLED = ['electron']

export function thirdPartyNotices() {
  const sections = bundledPackages().map(noticeOf)
  return ['Tilefall includes the following software.', ...sections].join(`\n\n${'='.repeat(80)}\n`) + '\n'
}

function bundledPackages() {
  const source = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((path) => /\.(tsx?|css|html)$/.test(path))
    .map((path) => readFileSync(join(ROOT, 'src', path), 'utf8'))
    .join('\n')
  const isImported = (name) => new RegExp(`(['"(]|node_modules/)${name}['"/]`).test(source)
  const names = new Set(
    Object.keys(manifest.devDependencies).filter((name) => !NOT_BUNDLED.includes(name) && isImported(name)),
  )
  // A Set's loop also visits what is added to it, so this reaches dependencies at every depth.
  for (const name of names) {
    const { dependencies = {} } = readJson(packageFolder(name), 'package.json')
    for (const dependency of Object.keys(dependencies)) names.add(dependency)
  }
  return [...names].sort((a, b) => a.localeCompare(b))
}

function noticeOf(name) {
  const folder = packageFolder(name)
  const { version, license } = readJson(folder, 'package.json')
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`)
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}`
}
