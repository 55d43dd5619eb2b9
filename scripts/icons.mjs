// Draws build/icon.svg at every size into build/icons. electron-builder makes the .ico and .icns from the largest.
import { ensureSystemPackages } from './lib/install/system-packages.mjs'
import { run } from './lib/run.mjs'

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024]

ensureSystemPackages({ 'librsvg2-bin': 'rsvg-convert' })
for (const size of SIZES) {
  const output = `--output=build/icons/${size}x${size}.png`
  const status = await run('rsvg-convert', [`--width=${size}`, `--height=${size}`, output, 'build/icon.svg'])
  if (status !== 0) process.exit(status)
}
