import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manifest } from '../../scripts/lib/project.mjs'
import { buildTarball } from '../../scripts/lib/packaging/tarball.mjs'
import { scratchFolder } from '../main/support/scratch'

test.runIf(process.platform === 'linux')('the tar.gz holds one named folder that every user can run from', async () => {
  const output = scratchFolder()
  const unpacked = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
  mkdirSync(unpacked, { mode: 0o700 })
  for (const [name, mode] of Object.entries({ tilefall: 0o700, 'app.asar': 0o666 })) {
    writeFileSync(join(unpacked, name), '')
    chmodSync(join(unpacked, name), mode)
  }

  expect(await buildTarball(output)).toBe(true)
  const name = `tilefall-${manifest.version}-linux-${process.arch}`
  const listing = execFileSync('tar', ['-tvzf', join(output, `${name}.tar.gz`)], { encoding: 'utf8' })
  const entries = listing.trim().split('\n')
  expect(entries.map((line) => line.replace(/ +\d+ .* /, ' ')).toSorted()).toEqual([
    `-rw-r--r-- root/root ${name}/app.asar`,
    `-rwxr-xr-x root/root ${name}/tilefall`,
    `drwxr-xr-x root/root ${name}/`,
  ])
})
