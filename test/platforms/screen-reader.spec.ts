import { execFileSync, spawnSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { typedSave } from '../e2e/support/test'
import { Transcript } from './support/orca'
import { expect, readFirstLine, needs, test } from './support/test'

const QUIET_MS = 2500
const NEARLY_WON = typedSave('1024', {
  board: [
    [512, 256, 256, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
  score: 0,
})

test('Orca speaks a slide, an ending, a review and a lesson, each once and in order', async ({
  folder,
  file,
  start,
  setEnv,
  launch,
}) => {
  needs({ orca: 'orca', 'at-spi2-core': '/usr/libexec/at-spi-bus-launcher', dbus: 'dbus-daemon' })
  const isOrcaInUse = spawnSync('pgrep', ['-u', String(process.getuid!()), '-x', 'orca']).status === 0
  test.skip(isOrcaInUse, 'Orca is running already, and a user can have only one.')
  setEnv({
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    GSETTINGS_BACKEND: 'memory',
    SPEECHD_CMD: '/bin/false',
    LC_ALL: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
  })
  setEnv({
    DBUS_SESSION_BUS_ADDRESS: await readFirstLine(start('dbus-daemon', ['--session', '--nofork', '--print-address'])),
  })
  const transcript = new Transcript(folder)
  start('orca', ['--user-prefs', transcript.settings])
  await expect.poll(() => transcript.lines).toContain('Screen reader on.')
  const app = await launch('--force-renderer-accessibility', file('nearly.tilefall', NEARLY_WON))

  /** Orca is waited for, and then given time to repeat itself. */
  async function hear(cause: () => unknown, ...phrases: string[]): Promise<void> {
    await cause()
    const heard = () => transcript.lines.join(' ')
    await expect.poll(heard).toContain(phrases.at(-1))
    await setTimeout(QUIET_MS)
    const found = heard().match(new RegExp(phrases.join('|'), 'g'))
    expect(found, transcript.turnPage().join('\n')).toEqual(phrases)
  }
  const key = (name: string) => () => execFileSync('xdotool', ['key', name])

  await hear(() => {}, 'table with 4 rows')
  await test.step('a slide', () => hear(key('Left'), 'Made 512', 'Score 512'))
  await test.step('an ending', () => hear(key('Left'), 'Made 1024', 'You made 1024', 'Moves 2'))
  await test.step('a review', () => hear(key('ctrl+r'), 'The coach found no real mistake'))
  await hear(key('Escape'), 'Keep going')
  await test.step('a lesson, whose board gets the arrow keys', async () => {
    await hear(() => app.menu('nextLesson'), 'Every tile slides', 'Press Left or Right', 'Row 2: 1, empty, empty, 1')
    await hear(key('Up'), 'That does not make 2', 'Try again')
    await hear(key('Right'), 'Made 2', 'Two equal tiles that meet')
  })
})
