// Chromium's defaults suit a browser. These switches give up what a small offline game does not need.

import { app } from 'electron'

function addToSwitch(name: string, value: string): void {
  const given = app.commandLine.getSwitchValue(name)
  app.commandLine.appendSwitch(name, given ? `${given},${value}` : value)
}

/** Must be called before the app is ready. */
export function saveMemory(): void {
  // Each slide's animations leave about 100 kB of garbage, and V8 would let 20 MB of it gather.
  addToSwitch('js-flags', '--memory-saver-mode')
  if (process.platform !== 'linux') return
  // Audio and the unused network then need no processes of their own. This has been tried only on Linux.
  addToSwitch('disable-features', 'AudioServiceOutOfProcess')
  addToSwitch('enable-features', 'NetworkServiceInProcess2')
}
