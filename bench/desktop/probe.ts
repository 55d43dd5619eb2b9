// Compiles and runs probe/, which times a program from outside with real key presses.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ensureSystemPackages } from '../../scripts/lib/install/system-packages.mjs'

/** The probe's options, which probe/main.c explains. */
export interface KeyPlan {
  keys: string
  presses: number
  region: string
  'gap-ms'?: number
  'begin-click'?: string
  'begin-chord'?: string
  'then-chord'?: string
  'begin-ms'?: number
  'pause-chord'?: string
  'rest-ms'?: number
}

export interface KeyReading {
  /** Null for a press that changed nothing. */
  latenciesMs: (number | null)[]
  memoryMb: number
  idleCpuPercent: number
}

const SOURCE = fileURLToPath(new URL('probe', import.meta.url))

const scratch = mkdtempSync(join(tmpdir(), 'tilefall-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

let compiled: string | undefined

/** An empty folder for a program's settings and games. */
export const newProfile = (): string => mkdtempSync(join(scratch, 'profile-'))

export const timeFirstPaint = (command: string[], profile: string): number =>
  (probe([], command, profile) as { firstPaintMs: number }).firstPaintMs

export function timeKeys(command: string[], plan: KeyPlan, profile = newProfile()): KeyReading {
  const options = Object.entries(plan).map(([name, value]) => `--${name}=${value}`)
  return probe(options, command, profile) as KeyReading
}

function probe(options: string[], command: string[], profile: string): unknown {
  compiled ??= compile()
  const env = { ...process.env, XDG_CONFIG_HOME: profile, XDG_DATA_HOME: profile, NO_AT_BRIDGE: '1' }
  return JSON.parse(execFileSync(compiled, [...options, '--', ...command], { env, encoding: 'utf8', stdio: 'pipe' }))
}

function compile(): string {
  if (process.platform !== 'linux') throw new Error('The probe reads an X11 display, so this suite needs Linux.')
  ensureSystemPackages({
    gcc: 'cc',
    'libc6-dev': '/usr/include/stdio.h',
    'libx11-dev': '/usr/include/X11/Xlib.h',
    'libxtst-dev': '/usr/include/X11/extensions/XTest.h',
    'libxext-dev': '/usr/include/X11/extensions/XShm.h',
  })
  const binary = join(scratch, 'probe')
  const sources = readdirSync(SOURCE).filter((name) => name.endsWith('.c'))
  execFileSync('cc', ['-O2', '-Wall', '-Wextra', '-o', binary, ...sources, '-lX11', '-lXtst', '-lXext'], {
    cwd: SOURCE,
  })
  return binary
}
