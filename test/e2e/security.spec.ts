// Nothing leaves the machine, and the page can reach nothing but its own few requests.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { toFileContent } from '../../src/shared/save/file-content'
import { writeGame } from '../../src/shared/save/write-game'
import { mergeGame } from '../support/games'
import { currentGame, inPage, type PageWindow, slide } from './support/live'
import { expect, test } from './support/test'

/** A server of our own, to show whether a request was really made. */
async function listen() {
  const visits: string[] = []
  const server = createServer(({ url }, response) => response.end(String(visits.push(url!))))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { visits, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }
}

test('a fresh profile, played in both modes, makes no network request', async ({ launch, folder }) => {
  const { url } = await listen()
  const logPath = join(folder, 'net-log.json')
  const app = await launch(`--log-net-log=${logPath}`)
  await slide(app, 4)
  await app.menu('mode:bucket')
  await expect.poll(() => app.title()).toContain('Marathon')
  await app.keys('Space')
  await expect.poll(() => app.stored('bucket')?.position.pieces).toBe(1)
  // Typing is what would send a spellchecker for its dictionary.
  await app.menu('gameCode')
  await app.panel.locator('input:not([readonly]), textarea').first().pressSequentially('mispelt wrods ')
  // One request of our own shows that the log would have had any other.
  await app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url)
  await expect.poll(() => readFileSync(logPath, 'utf8')).toContain(url)
  await app.quit()

  // Chromium's network process may end before it has closed the list of events.
  const log = readFileSync(logPath, 'utf8').replace(/,\n[^\n]*$/, ']}')
  const { events } = JSON.parse(log) as { events: { params?: Record<string, unknown> }[] }
  const places = events
    .flatMap(({ params }) => [params?.['url'], params?.['host']])
    .filter((place) => typeof place === 'string')
  expect([...new Set(places.map((place) => place.replace(/^\w+:\/\/|(:\d+)?\/?$/g, '')))]).toEqual(['127.0.0.1'])
})

test('the page is closed in', async ({ launch, file }) => {
  const { url, visits } = await listen()
  const path = file('other.tilefall', writeGame(mergeGame(9)))
  const app = await launch()
  const { page } = app
  await slide(app, 2)
  await expect.poll(() => app.stored('1024')?.history.cursor).toBe(2)
  const game = await currentGame(app, '1024')

  await test.step('it has no Node', async () => {
    const names = ['require', 'process', 'Buffer', 'module', 'global', 'ipcRenderer']
    expect(await page.evaluate((names) => names.filter((name) => name in window), names)).toEqual([])
    expect(await page.evaluate(() => Object.keys((window as PageWindow).tilefall))).toEqual(['request', 'listen'])
  })
  await test.step('main rejects malformed messages, and any that names a path', async () => {
    const content = toFileContent(game)
    const messages = [
      ['openFile', path],
      ['dropped', [path]],
      ['constructor'],
      ['run', 'open'],
      ['boot', 'more'],
      ['loadGame', path],
      ['saveCopy', '../../other'],
      ['deleteGame', '../../other'],
      ['currentGame', 'chess'],
      ['copyText', { text: 1 }],
      ['showStatus', { mode: '1024' }],
      ['storeSettings', { theme: 'dark' }],
      ['storeGame', null],
      ['storeGame', { content, keptTurns: 0, path }],
      ['storeGame', { content, keptTurns: 99 }],
      ['storeGame', { content: { ...content, id: '../../other' }, keptTurns: 0 }],
      ['storeGame', { content: { ...content, position: { board: [[3]] } }, keptTurns: 0 }],
    ]
    const sound = ['storeGame', { content, keptTurns: 0 }]
    const accepted = await page.evaluate(
      async (messages) => {
        const bridge = (window as PageWindow).tilefall as { request: (...message: unknown[]) => Promise<unknown> }
        const answers = await Promise.allSettled(messages.map((message) => bridge.request(...message)))
        return messages.filter((_, index) => answers[index]!.status === 'fulfilled')
      },
      [...messages, sound],
    )
    expect(accepted).toEqual([sound])
  })
  await test.step('it can fetch only its own files, and run only its own code', async () => {
    const targets = [url, pathToFileURL(path).href, '/..%2Fmain%2Findex.cjs', '/../main/index.cjs', '/index.html']
    const fetched = await page.evaluate(
      (targets) =>
        Promise.all(
          targets.map((target) =>
            fetch(target).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      targets,
    )
    expect(fetched).toEqual([false, false, false, false, true])
    const ranInline = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
      return 'ran' in window
    })
    expect(ranInline).toBe(false)
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  })
  await test.step('it cannot open a window or navigate', async () => {
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull()
    const wasStopped = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      void webContents.executeJavaScript(`location.href = '${url}'`)
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      )
    }, url)
    expect(wasStopped).toBe(true)
    expect(await inPage(app, 'location.href')).toBe('app://tilefall/index.html')
  })
  expect([visits, app.electron.windows().length, app.stored('1024')]).toEqual([[], 1, game])
  // The page has reported each thing that it was refused.
  app.errors.length = 0
})
