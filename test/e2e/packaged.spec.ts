import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { InstalledApp } from './support/installed-app'
import { HAND_TYPED, pressUntil } from './support/outside'
import { test as base, expect } from './support/test'

const test = base.extend<{ app: InstalledApp }>({
  app: async ({ folder }, use, info) => {
    const home = mkdtempSync(join(tmpdir(), 'tilefall-home-'))
    try {
      writeFileSync(join(home, 'my puzzle.tilefall'), HAND_TYPED)
      // This is the folder that the tar.gz holds. test/scripts/tarball.test.ts covers the archive itself.
      execFileSync(process.execPath, ['scripts/pack.mjs', folder])
      const unpacked = readdirSync(folder).find((name) => name.endsWith('-unpacked'))!
      renameSync(join(folder, unpacked), join(home, 'Tilefall app'))
      const app = new InstalledApp(join(home, 'Tilefall app'), home)
      await use(app)
      await app.kill()
      if (info.status !== info.expectedStatus) console.error(app.output)
    } finally {
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    }
  },
})

test('the packaged app opens a save, plays both modes, quits and resumes, sandboxed', async ({ app }) => {
  test.slow()
  const stored = (mode: string) => app.storedGames().find((game) => game.mode === mode)?.position
  const expectTitle = (title: RegExp) => expect.poll(() => app.title()).toMatch(title)

  await test.step('it holds the licences', () => {
    const notices = readFileSync(join(app.folder, 'resources', 'THIRD-PARTY-NOTICES.txt'), 'utf8')
    for (const name of ['valibot', 'stubborn-utils', 'preact', 'SIL Open Font License']) expect(notices).toContain(name)
  })

  await test.step('it opens a hand-typed save from the command line, and plays it', async () => {
    app.launch(['my puzzle.tilefall'])
    await expectTitle(/^my puzzle.* – Tilefall$/)
    await pressUntil(app, 'Left', () => expect(stored('1024')?.board?.[0]?.[0]).toBe(128))
    expect(stored('1024')?.score).toBeGreaterThanOrEqual(628)
  })

  await test.step('the page runs in the sandbox', (step) => {
    step.skip(!app.hasSandbox, 'This system gives the sandbox no user namespaces.')
    const status = app.rendererStatus()
    expect(status, 'an ordinary user').toMatch(/^Uid:\t[1-9]/m)
    expect(status, 'a system call filter').toMatch(/^Seccomp:\t2$/m)
    expect(status, 'a process namespace of its own').toMatch(/^NSpid:\t\d+\t\d+/m)
  })

  await test.step('it drops a piece in the bucket, and quits', async () => {
    app.press('ctrl+2')
    await expectTitle(/Marathon/)
    await pressUntil(app, 'space', () => expect(stored('bucket')?.pieces).toBeGreaterThan(0))
    await app.quit()
  })

  await test.step('the next launch resumes both games', async () => {
    const ids = app.storedGames().map((game) => game.id)
    const placed = stored('bucket')!.pieces!
    // Were its fuse not off, this would start Node instead of the app.
    app.launch([], { ELECTRON_RUN_AS_NODE: '1' })
    await expectTitle(/Marathon/)
    await expect(async () => {
      app.press('p')
      await pressUntil(app, 'space', () => expect(stored('bucket')?.pieces).toBeGreaterThan(placed), 5000)
    }).toPass({ timeout: 30_000 })

    app.press('ctrl+1')
    await expectTitle(/^(?!.*Marathon).* – Tilefall$/)
    await pressUntil(app, 'Right', () => expect(stored('1024')?.board?.[0]?.[0]).not.toBe(128))
    expect(stored('1024')?.board?.[0]).toContain(128)
    await app.quit()
    expect(app.storedGames().map((game) => game.id)).toEqual(ids)
  })
})
