import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { openStore, scratchFolder } from '../support/scratch'
import { startMain } from '../support/start-main'

describe('on a screen of 1280 by 700, a window remembered', () => {
  it.each([
    ['on it opens there', { x: 900, y: 50, width: 500, height: 600 }, { x: 900, y: 50, width: 500, height: 600 }],
    ['on an unplugged screen is placed anew', { x: 2000, y: 50, width: 500, height: 600 }, { width: 500, height: 600 }],
    [
      'with its title bar out of reach is placed anew',
      { x: 0, y: -300, width: 500, height: 900 },
      { width: 500, height: 700 },
    ],
  ])('%s', async (_, place, bounds) => {
    const root = scratchFolder()
    const { store } = await openStore(root)
    store.state.change({ window: { ...place, maximized: true } })
    await store.writer.flush()
    const [window] = (await startMain('win32', undefined, root)).windows
    const { x, y, width, height } = window!.options as Record<string, number>
    expect({ x, y, width, height }).toEqual(bounds)
    expect(window!.maximize).toHaveBeenCalled()
  })
})

it.each([
  ['only by rounding is remembered as it was', { x: 99, y: 50, width: 503, height: 602 }, {}],
  ['in width has only that changed', { x: 99, y: 50, width: 640, height: 602 }, { width: 640 }],
])('a window that differs from the remembered one %s', async (_, reported, changes) => {
  const root = scratchFolder()
  const window = { x: 100, y: 50, width: 500, height: 600, maximized: false }
  writeFileSync(join(root, 'desk.json'), JSON.stringify({ window }))
  const main = await startMain('win32', undefined, root)
  main.windows[0]!.getNormalBounds.mockReturnValue(reported)
  main.click('quit')
  await main.hasQuit()
  expect(JSON.parse(readFileSync(join(root, 'desk.json'), 'utf8')).window).toEqual({ ...window, ...changes })
})
