// Main's entry point. It loads the rest through Node's compile cache, which takes 10 ms off each launch.

import { app } from 'electron'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'

// Electron's Node has this, and the Node that builds the project does not.
declare module 'node:module' {
  function enableCompileCache(folder: string): void
}

/** Electron throws if it cannot create the data folder. The store still needs its path, to keep trying. */
function ensureDataPath(): void {
  try {
    app.getPath('userData')
  } catch {
    app.setPath('userData', join(app.getPath('appData'), app.name))
  }
}

ensureDataPath()
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'))
void import('./start')
