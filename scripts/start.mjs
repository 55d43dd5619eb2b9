// Opens the built app, passing on any arguments.
import { launch, SANDBOX_FLAGS } from './lib/launch.mjs'
import { ROOT } from './lib/project.mjs'
import { run } from './lib/run.mjs'

// npm changes to the project's root, but a relative path means the folder where the command was typed.
const cwd = process.env.INIT_CWD ?? process.cwd()

await launch((binary) => run(binary, [ROOT, ...SANDBOX_FLAGS, ...process.argv.slice(2)], { cwd }))
