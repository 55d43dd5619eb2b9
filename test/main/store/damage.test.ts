import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { platformDefaults } from '../../../src/shared/settings/settings'
import { Session } from '../../../src/renderer/play/session'
import { bucketGame, mergeGame } from '../../support/games'
import { gamePath, openStore, scratchFolder } from '../support/scratch'

const older = mergeGame(40, { seed: 1 })
const current = { ...mergeGame(20, { seed: 2 }), playedAt: '2026-03-02T00:00:00.000Z' }
const falling = bucketGame(4)

async function usedFolder(): Promise<string> {
  const root = scratchFolder()
  const { store, keep } = await openStore(root)
  store.settings.change({ theme: 'dark', volume: 77 })
  await keep(older, falling, current)
  await store.list()
  await store.writer.flush()
  return root
}

function spoil(path: string, damage: (text: string) => string): string {
  const damaged = damage(readFileSync(path, 'utf8'))
  writeFileSync(path, damaged)
  return damaged
}

function keptAside(path: string): string[] {
  const names = readdirSync(dirname(path)).filter((name) => name.startsWith(`${basename(path)}.damaged-`))
  return names.map((name) => readFileSync(join(dirname(path), name), 'utf8'))
}

/** Reads everything that there is to read. */
async function launch(root: string) {
  const { store, notices } = await openStore(root)
  const games = [store.current('1024'), store.current('bucket')]
  await store.list()
  await store.writer.flush()
  return { store, notices, games }
}

describe.each([
  ['empty', () => ''],
  ['cut short', (text: string) => text.slice(0, -30)],
  ['cut to a stub', (text: string) => text.slice(0, 20)],
  ['full of zero bytes', (text: string) => '\0'.repeat(text.length)],
  ['something else', () => '[]'],
])('a file that is %s', (_, damage) => {
  it.each(['settings.json', 'desk.json', 'index.json', `games/${current.id}.tilefall`])(
    'is set aside and told of once, and costs no other game: %s',
    async (name) => {
      const root = await usedFolder()
      const damaged = spoil(join(root, name), damage)
      const { store, notices, games } = await launch(root)
      expect(notices).toMatchObject([
        { problem: true, text: expect.stringContaining(`kept as “${basename(name)}.damaged-`) },
      ])
      expect([games[1], store.game(older.id)]).toEqual([falling, older])
      if (name.endsWith('.json')) expect(games[0]).toEqual(current)
      expect(store.state.value.bests['1024']).toEqual(older.result)

      expect((await launch(root)).notices).toEqual([])
      expect(keptAside(join(root, name))).toEqual([damaged])
    },
  )
})

describe('a stored game', () => {
  const recovered = async (damage: (text: string) => string) => {
    const root = await usedFolder()
    spoil(gamePath(root, current), damage)
    await launch(root)
    return (await launch(root)).games[0]
  }

  it('that is cut in its log keeps its position and its result', async () => {
    const history = { start: current.position, cursor: 0, log: '' }
    expect(await recovered((text) => text.slice(0, -20))).toEqual({ ...current, history })
  })

  it('that is cut before its result keeps its position, and sets no record', async () => {
    const game = await recovered((text) => text.slice(0, text.indexOf('"help"')))
    expect(game).toMatchObject({ position: current.position, firstAttempt: false })
  })

  it('that is cut in its position is not passed off as recovered', async () => {
    expect(await recovered((text) => text.slice(0, text.indexOf('"score"') + 10))).toBeNull()
  })

  it('whose score is half legible gets its position from its log', async () => {
    expect(await recovered((text) => text.replace(/"score": (\d)/, '"score": $1x'))).toEqual(current)
  })

  it.each(['cannot be read', 'leads elsewhere'])('whose log %s is kept aside before it is played on', async (how) => {
    const root = await usedFolder()
    const log = how === 'cannot be read' ? '"log": "?' : '"log": "U U U L '
    const original = spoil(gamePath(root, current), (text) => text.replace('"log": "', log))
    const { store, settle } = await openStore(root)
    const session = new Session(store.current('1024')!, {
      store: async (update) => store.update(update),
      notify() {},
      previews: () => 5,
    })
    session.check.runFor(Infinity)
    for (const slide of 'LURD') session.play(slide as never)
    session.flush()
    await settle()
    expect(keptAside(gamePath(root, current))).toEqual([original])
    expect((await launch(root)).games[0]).toEqual(session.game)
  })

  it('from a newer version is left just as it is', async () => {
    const root = await usedFolder()
    const newer = spoil(gamePath(root, current), (text) => text.replace('"format": 1', '"format": 3'))
    const { notices, keep } = await openStore(root)
    await keep(mergeGame(5, { seed: 9 }))
    expect(notices).toMatchObject([{ text: expect.stringContaining('newer version') }])
    expect(readFileSync(gamePath(root, current), 'utf8')).toBe(newer)
  })
})

describe('settings', () => {
  it.each([
    ['one is bad', (text: string) => text.replace('"volume": 77', '"volume": "loud"')],
    ['the file breaks off in a number', (text: string) => text.slice(0, text.indexOf('77') + 1)],
  ])('keep the others when %s', async (_, damage) => {
    const root = await usedFolder()
    spoil(join(root, 'settings.json'), damage)
    await launch(root)
    expect((await launch(root)).store.settings.value).toEqual({
      ...platformDefaults(process.platform === 'darwin'),
      theme: 'dark',
    })
  })
})

describe('the desk', () => {
  it('is rebuilt when its last rebuilding was cut off', async () => {
    const root = await usedFolder()
    spoil(join(root, 'desk.json'), () => '{"format": 1, "current": {}}')
    expect((await launch(root)).games).toEqual([current, falling])
  })

  it('keeps the mode last played when only the window’s place is bad', async () => {
    const root = await usedFolder()
    spoil(join(root, 'desk.json'), (text) => JSON.stringify({ ...JSON.parse(text), mode: 'bucket', window: 3 }))
    expect((await launch(root)).store.state.value).toMatchObject({ mode: 'bucket', window: null })
  })
})
