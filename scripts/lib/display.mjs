// A private X display for tests on Linux. Tests press real keys, which must not reach the user's windows, and they
// need a window manager that treats focus, menus and dialogs the same way everywhere.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { stop } from './project.mjs'
import { ensureSystemPackages } from './install/system-packages.mjs'

const START_LIMIT_MS = 30_000

/** Points this process's environment at a display that lasts until the process exits. */
export async function ensureTestDisplay(size = '1440x1000') {
  if (process.platform !== 'linux') return
  ensureSystemPackages({
    xdotool: 'xdotool',
    procps: 'pgrep',
    ...(process.env.TILEFALL_DISPLAY ? {} : { xvfb: 'Xvfb', openbox: 'openbox' }),
  })

  // Otherwise Electron would prefer the user's Wayland session, and open file dialogs there through its portal.
  delete process.env.WAYLAND_DISPLAY
  Object.assign(process.env, { XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11', DBUS_SESSION_BUS_ADDRESS: 'disabled:' })

  if (process.env.TILEFALL_DISPLAY) {
    process.env.DISPLAY = process.env.TILEFALL_DISPLAY
    return
  }
  process.env.XAUTHORITY = createAuthorityFile()
  const options = ['-screen', '0', `${size}x24`, '-auth', process.env.XAUTHORITY, '-nolisten', 'tcp', '-noreset']
  const number = await startAndAwaitOutput('Xvfb', ['-displayfd', '1', ...options])
  process.env.DISPLAY = `:${number}`
  await startAndAwaitOutput('openbox', ['--sm-disable', '--startup', 'echo ready'])
}

/** A secret that keeps the machine's other users off the display, in Xauthority's length-prefixed format. */
function createAuthorityFile() {
  const folder = mkdtempSync(join(tmpdir(), 'tilefall-display-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  const field = (bytes) => [0, bytes.length, ...bytes]
  const anyHostAndDisplay = [0xff, 0xff, ...field([]), ...field([])]
  const entry = [...anyHostAndDisplay, ...field(Buffer.from('MIT-MAGIC-COOKIE-1')), ...field(randomBytes(16))]
  const file = join(folder, 'Xauthority')
  writeFileSync(file, Buffer.from(entry))
  return file
}

function startAndAwaitOutput(program, args) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  process.on('exit', () => child.kill())
  let complaints = ''
  child.stderr.on('data', (text) => (complaints += text))
  const fail = () => stop(`${program} did not start.`, complaints)
  const timer = setTimeout(fail, START_LIMIT_MS)
  child.on('close', fail)

  return new Promise((resolve) => {
    let output = ''
    child.stdout.on('data', (text) => {
      output += text
      if (!output.endsWith('\n')) return
      clearTimeout(timer)
      child.off('close', fail)
      resolve(output.trim())
    })
  })
}
