import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gamesStoredIn, HAND_TYPED, pressUntil } from '../e2e/support/outside'
import { ROOT } from '../e2e/support/tilefall'
import { expect, needs, handToOrdinaryUser, test } from './support/test'

const INSTALLED = ['/opt/Tilefall', '/usr/bin/tilefall', '/usr/share/applications/tilefall.desktop']

const run = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: 'utf8' }).trim()
const ask = (program: string, ...args: string[]): string => spawnSync(program, args, { encoding: 'utf8' }).stdout.trim()
const apt = (...args: string[]): string => run('apt-get', '-qq', '--no-install-recommends', ...args)
const installedVersion = (): string => ask('dpkg-query', '--show', '--showformat=${Version}', 'tilefall')
const title = (): string => ask('xdotool', 'getactivewindow', 'getwindowname')
const keyboard = { press: (key: string) => void run('xdotool', 'key', key) }

/** The same package under a lower version, with a file that the upgrade must take away. */
function makeOlderCopy(deb: string, folder: string): string {
  const [tree, older] = [join(folder, 'older'), join(folder, 'older.deb')]
  run('dpkg-deb', '--raw-extract', deb, tree)
  const control = join(tree, 'DEBIAN/control')
  writeFileSync(control, readFileSync(control, 'utf8').replace(/^Version: .*/m, 'Version: 0.1'))
  writeFileSync(join(tree, 'opt/Tilefall/outdated'), '')
  run('dpkg-deb', '-Znone', '--build', tree, older)
  return older
}

test('the deb installs, opens a save by its association, upgrades with the games kept, and is removed', async ({
  folder,
  file,
  start,
  setEnv,
}) => {
  test.skip(process.getuid?.() !== 0, 'Installing a package takes root.')
  needs({
    dpkg: 'dpkg-deb',
    'libglib2.0-bin': 'gio',
    'desktop-file-utils': 'desktop-file-validate',
    'shared-mime-info': 'update-mime-database',
  })
  test.skip(installedVersion() !== '', 'Tilefall is installed here, and this check would remove it.')

  const deb = await test.step('npm run dist builds it', () => {
    setEnv({ DEBFULLNAME: 'Packager', DEBEMAIL: 'packager@tilefall.test', ELECTRON_BUILDER_COMPRESSION_LEVEL: '0' })
    const out = join(folder, 'dist')
    execFileSync(process.execPath, [join(ROOT, 'scripts/dist.mjs'), '--out', out, 'deb'], { env: process.env })
    return join(
      out,
      readdirSync(out).find((name) => name.endsWith('.deb'))!,
    )
  })
  expect(run('dpkg-deb', '--field', deb, 'Maintainer')).toBe('Packager <packager@tilefall.test>')

  const save = file('my puzzle.tilefall', HAND_TYPED)
  if (process.env.XAUTHORITY) copyFileSync(process.env.XAUTHORITY, join(folder, '.Xauthority'))
  const player = handToOrdinaryUser(folder)
  const games = () => gamesStoredIn(join(folder, '.config/Tilefall'))
  const topRow = () => games().find(({ mode }) => mode === '1024')?.position.board?.[0]

  /** As an ordinary user, who has the sandbox. The app holds the launcher's output open for as long as it runs. */
  async function visit(command: string[], play: () => Promise<void>): Promise<void> {
    const { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS } = process.env
    const env = { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS, HOME: folder }
    const closed = once(start(command[0]!, command.slice(1), { env, ...player }), 'close')
    await expect.poll(title).toBe('my puzzle.tilefall – Tilefall')
    await play()
    keyboard.press('ctrl+q')
    await expect.poll(title).toBe('')
    await closed
  }

  try {
    await test.step('it installs, and a save opens through the desktop', async () => {
      apt('install', makeOlderCopy(deb, folder))
      expect(INSTALLED.filter(existsSync)).toEqual(INSTALLED)
      expect(run('desktop-file-validate', INSTALLED[2]!)).toBe('')
      await visit(['gio', 'open', save], () => pressUntil(keyboard, 'Left', () => expect(topRow()?.[0]).toBe(128)))
    })

    await test.step('after an upgrade the game goes on', async () => {
      const before = games()
      apt('install', deb)
      expect(installedVersion()).toBe(run('dpkg-deb', '--field', deb, 'Version'))
      expect([existsSync('/opt/Tilefall/outdated'), games()]).toEqual([false, before])
      await visit(['tilefall'], () => pressUntil(keyboard, 'Right', () => expect(topRow()?.slice(1)).toContain(128)))
      expect(games().map(({ id }) => id)).toEqual(before.map(({ id }) => id))
    })

    await test.step('removing it leaves the games, and nothing else', () => {
      const before = games()
      apt('remove', 'tilefall')
      expect([INSTALLED.filter(existsSync), games()]).toEqual([[], before])
      expect(ask('gio', 'mime', 'application/x-tilefall')).not.toContain('tilefall.desktop')
    })
  } finally {
    ask('dpkg', '--purge', 'tilefall')
  }
})
