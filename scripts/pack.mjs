// Turns the built app into an unpacked one, which runs from any folder: node scripts/pack.mjs [folder]
import { buildTarget } from './lib/packaging/builder.mjs'
import { prepareToBuild } from './lib/install/prepare.mjs'

const [output = 'dist'] = process.argv.slice(2)
if (!(await buildTarget('dir', prepareToBuild(), output))) process.exitCode = 1
