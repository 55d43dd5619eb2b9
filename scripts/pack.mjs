// Turns the built app into an unpacked one under dist/, which runs from any folder.
import { buildTarget } from './lib/builder.mjs'
import { prepareToBuild } from './lib/prepare.mjs'

if (!(await buildTarget('dir', prepareToBuild(), 'dist'))) process.exitCode = 1
