#!/usr/bin/env node
// Makes a deb with dpkg-deb from the arguments that electron-builder gives fpm, for machines that cannot download fpm.
// An unknown option is an error, so that a new one from electron-builder is not silently ignored.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'

const TEXTS = `name version iteration architecture maintainer vendor license url category description package
  after-install after-remove deb-priority deb-compression`.split(/\s+/)

const { values: given, positionals: copies } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(TEXTS.map((name) => [name, { type: 'string' }])),
    'input-type': { type: 'string', short: 's' },
    'output-type': { type: 'string', short: 't' },
    force: { type: 'boolean' },
    depends: { type: 'string', short: 'd', multiple: true },
    'deb-recommends': { type: 'string', multiple: true },
  },
})

const readOutput = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' })

function controlFile(tree) {
  const fields = {
    Package: given.name,
    Version: [given.version, given.iteration].filter(Boolean).join('-'),
    Architecture: given.architecture,
    Maintainer: given.maintainer,
    'Installed-Size': parseInt(readOutput('du', '-sk', tree)),
    Depends: given.depends?.join(', '),
    Recommends: given['deb-recommends']?.join(', '),
    Section: given.category,
    Priority: given['deb-priority'],
    Homepage: given.url,
    Vendor: given.vendor,
    License: given.license,
    Description: given.description,
  }
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}: ${value}\n` : []))
    .join('')
}

const tree = mkdtempSync(join(tmpdir(), 'tilefall-deb-'))
try {
  for (const copy of copies) {
    const split = copy.lastIndexOf('=')
    cpSync(copy.slice(0, split), join(tree, copy.slice(split + 1)), { recursive: true, verbatimSymlinks: true })
  }
  const control = join(tree, 'DEBIAN')
  mkdirSync(control)
  writeFileSync(join(control, 'control'), controlFile(tree))
  cpSync(given['after-install'], join(control, 'postinst'))
  cpSync(given['after-remove'], join(control, 'postrm'))
  readOutput('chmod', '755', join(control, 'postinst'), join(control, 'postrm'))
  readOutput('chmod', '-R', 'go+rX,go-w', tree)
  const level = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '6'
  readOutput(
    'dpkg-deb',
    '--root-owner-group',
    `-Z${given['deb-compression']}`,
    `-z${level}`,
    '--build',
    tree,
    given.package,
  )
} finally {
  rmSync(tree, { recursive: true, force: true })
}
