// electron-builder calls this on the unpacked app, before it sets the fuses, signs and makes installers.
import { copyFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, ROOT } from '../project.mjs'

const OWN_FILES_LIMIT_MB = 16

export default function afterPack({ appOutDir, packager }) {
  const resources = packager.getResourcesDir(appOutDir)
  // Electron's demo app, which electron-builder leaves in when it is handed an unpacked Electron.
  rmSync(join(resources, 'default_app.asar'), { force: true })
  copyFileSync(join(ROOT, 'LICENSE'), join(resources, 'LICENSE.txt'))
  writeFileSync(join(resources, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices())
  checkSize(join(resources, 'app.asar'))
}

/** From the lists that Vite's `build.license` wrote. Electron is not bundled, and brings its own licence files. */
function thirdPartyNotices() {
  const bundled = ['main', 'preload', 'renderer'].flatMap((build) => readJson(ROOT, 'out', build, 'licences.json'))
  const notices = bundled.map(({ name, version, identifier, text }) => {
    if (!text) throw new Error(`${name} is bundled, but has no licence file to ship with it.`)
    return `${name} ${version} (${identifier})\n\n${text}`
  })
  const sections = ['Tilefall includes the following software.', ...new Set(notices.toSorted())]
  return `${sections.join(`\n\n${'='.repeat(80)}\n`)}\n`
}

function checkSize(archive) {
  const megabytes = statSync(archive).size / 1e6
  const report = `The app's own code, fonts and weights take ${megabytes.toFixed(2)} MB (limit ${OWN_FILES_LIMIT_MB} MB).`
  if (megabytes > OWN_FILES_LIMIT_MB) throw new Error(report)
  console.log(report)
}
