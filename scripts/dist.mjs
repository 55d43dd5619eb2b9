// Turns the built app into this system's packages: node scripts/dist.mjs [--strict] [--out folder] [target...]
// Each is built separately, so a tool that cannot be downloaded loses only its own package.
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildTarget } from './lib/packaging/builder.mjs'
import { wantedVersion } from './lib/install/electron.mjs'
import { prepareToBuild } from './lib/install/prepare.mjs'
import { ROOT, stop } from './lib/project.mjs'
import { isOnPath } from './lib/run.mjs'
import { buildTarball } from './lib/packaging/tarball.mjs'

const TARGETS = {
  linux: ['tar.gz', 'AppImage', 'deb'],
  win32: ['nsis', 'portable'],
  darwin: ['dmg:arm64', 'dmg:x64'],
}

const { values: options, positionals: named } = parseArgs({
  options: { strict: { type: 'boolean' }, out: { type: 'string', default: 'dist' } },
  allowPositionals: true,
})
const available = TARGETS[process.platform] ?? []
const targets = named.length > 0 ? named : available
if (!targets.every((target) => available.includes(target))) stop(`This system's targets are ${available.join(', ')}.`)

const electron = prepareToBuild()
const output = resolve(ROOT, options.out)

/** A release is built with --strict, which accepts only the real fpm. */
async function buildDeb() {
  if (await buildTarget('deb', electron, output)) return true
  if (options.strict || !isOnPath('dpkg-deb')) return false
  console.log('\nTrying the deb again, with dpkg-deb standing in for fpm.')
  return buildTarget('deb', electron, output, { CUSTOM_FPM_PATH: join(ROOT, 'scripts/lib/packaging/fpm-stand-in.mjs') })
}

async function build(target) {
  if (target === 'deb') return buildDeb()
  if (target !== 'tar.gz') return buildTarget(target, electron, output)
  return (await buildTarget('dir', electron, output)) && buildTarball(output)
}

const made = []
const leftOut = []
for (const target of targets) {
  if (await build(target)) made.push(target)
  else leftOut.push(target)
}

if (made.length > 0) console.log(`\nMade in ${output}: ${made.join(', ')}.`)
if (leftOut.length > 0) {
  console.log(`Left out: ${leftOut.join(', ')}. The causes are above; installers need tools that are downloaded.`)
  if (options.strict || made.length === 0) process.exitCode = 1
}
if (made.length > 0 && electron.version !== wantedVersion()) {
  console.log(`These hold Electron ${electron.version}, not ${wantedVersion()}: use them for testing only.`)
}
