// Runs a command where `require('electron')` gives a working binary and there is a desktop to drive it on.
import { ensureTestDisplay } from './lib/display.mjs'
import { prepareToRun } from './lib/install/prepare.mjs'
import { stop } from './lib/project.mjs'
import { run } from './lib/run.mjs'

const [command, ...args] = process.argv.slice(2)
if (!command) stop('Usage: node scripts/on-desktop.mjs <command> [argument...]')

prepareToRun()
await ensureTestDisplay()
// Exit explicitly, because the display's processes would keep this one alive.
process.exit(await run(command, args))
