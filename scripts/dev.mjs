// Opens the app from source, reloading as files change, and passes on any arguments.
import { launch, SANDBOX_FLAGS } from './lib/launch.mjs'
import { run } from './lib/run.mjs'

await launch((binary) =>
  run('electron-vite', ['dev', '--watch', '--', ...SANDBOX_FLAGS, ...process.argv.slice(2)], {
    // electron-vite ignores ELECTRON_OVERRIDE_DIST_PATH.
    env: { ...process.env, ELECTRON_EXEC_PATH: binary },
  }),
)
