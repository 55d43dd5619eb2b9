import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { nextSchedule } from '../../../src/shared/learn/schedule'
import { MAX_STUDIES, puzzleId } from '../../../src/shared/learn/study'
import { writeGame } from '../../../src/shared/save/write-game'
import { puzzle, study, tried } from '../../shared/learn/studies'
import { mergeGame } from '../../support/games'
import { fillDisk, gamePath, openStore, scratchFolder, skipDiskSyncs } from '../support/scratch'

skipDiskSyncs()
afterEach(() => void vi.useRealTimers())

const [older, current] = [mergeGame(40, { seed: 1 }), mergeGame(20, { seed: 2 })]
const ofOlder = study({ game: older.id, puzzles: [puzzle(), puzzle({ turn: 50 })] })
const [first, second] = ofOlder.puzzles.map((puzzle) => tried({ game: older.id, puzzle })) as [
  ReturnType<typeof tried>,
  ReturnType<typeof tried>,
]
const again = { ...first, schedule: nextSchedule(first.schedule, true, '2026-03-05') }
const opener = { name: 'Mine', fumen: 'v115@vhAAgH', isMirrored: false }
const progress = { skill: 2, schedule: first.schedule }
const LEARNED = { lessons: ['sliding'], days: ['2026-03-01'], drills: { tki: progress }, openers: { mine: opener } }

async function launch(root: string) {
  const app = await openStore(root)
  const { learn, writer } = app.store
  /** Opens Learn, and waits for the disk. */
  const load = async () => {
    const all = { ...(await learn.learned()), ...(await learn.puzzles()) }
    await writer.flush()
    return all
  }
  return { ...app, learn, load }
}

async function studied() {
  const root = scratchFolder()
  const app = await launch(root)
  await app.keep(older, current)
  app.learn.change({ type: 'lesson', id: 'sliding' })
  app.learn.change({ type: 'day', id: '2026-03-01' })
  app.learn.change({ type: 'drill', id: 'tki', progress })
  app.learn.change({ type: 'opener', id: 'mine', opener })
  app.learn.change({ type: 'study', study: ofOlder })
  app.learn.change({ type: 'puzzle', tried: first })
  await app.settle()
  const path = (name: string) => join(root, 'learn', name)
  const relaunch = async () => (await launch(root)).load()
  return { ...app, root, path, relaunch, firstPath: path(`puzzles/${puzzleId(first)}.json`) }
}

it('has everything at the next launch', async () => {
  expect(await (await studied()).relaunch()).toEqual({ ...LEARNED, studies: [ofOlder], tried: [first] })
})

it('stores everything again when its folder is removed', async () => {
  const { path, settle, relaunch } = await studied()
  rmSync(path(''), { recursive: true })
  await settle()
  expect(await relaunch()).toMatchObject({ ...LEARNED, tried: [first] })
})

it('writes one file for one answer', async () => {
  const { learn, store, load, firstPath } = await studied()
  const queue = vi.spyOn(store.writer, 'queue')
  learn.change({ type: 'puzzle', tried: again })
  await store.writer.flush()
  await load()
  expect(queue.mock.calls.map(([path]) => path)).toEqual([firstPath])
})

it('stores an answer that is given while the one before is being written', async () => {
  const { learn, settle, relaunch } = await studied()
  let answers = 0
  await fillDisk(() => {
    if (answers++ === 0) learn.change({ type: 'puzzle', tried: again })
    return false
  })
  learn.change({ type: 'puzzle', tried: first })
  await settle()
  expect((await relaunch()).tried).toEqual([again])
})

it('keeps a tried puzzle when its study makes room for newer ones', async () => {
  const { learn, load, path, relaunch } = await studied()
  for (let at = 0; at < MAX_STUDIES.own; at++) {
    learn.change({ type: 'study', study: study({ game: `later-game-${at}`, playedAt: '2026-04-01T00:00:00.000Z' }) })
  }
  await load()
  expect(readdirSync(path('studies'))).toHaveLength(MAX_STUDIES.own)
  expect(await relaunch()).toMatchObject({ studies: [], tried: [first] })
})

it('keeps a later answer even if the clock was set back in between', async () => {
  const { root, firstPath, relaunch } = await studied()
  const before = readFileSync(firstPath)
  vi.useFakeTimers({ toFake: ['Date'], now: 1000 })
  const { learn, settle } = await launch(root)
  learn.change({ type: 'puzzle', tried: again })
  await settle()
  writeFileSync(firstPath.replace('.json', ' 2.json'), before)
  expect((await relaunch()).tried).toEqual([again])
})

describe('a deleted game', () => {
  it('takes its puzzles with it, and restoring it brings them back', async () => {
    const { store, load, relaunch } = await studied()
    await store.delete(older.id)
    expect([await load(), await relaunch()]).toMatchObject(Array(2).fill({ studies: [], tried: [] }))
    await store.restore(older.id)
    expect(await relaunch()).toMatchObject({ studies: [ofOlder], tried: [first] })
  })

  it('keeps its puzzles for good if it was played on elsewhere', async () => {
    const { root, store, load } = await studied()
    await store.delete(older.id)
    writeFileSync(gamePath(root, older), writeGame(mergeGame(50)))
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 })
    expect(await load()).toMatchObject({ studies: [ofOlder], tried: [first] })
  })

  it('leaves no files of Learn after a month', async () => {
    const { store, load, path } = await studied()
    await store.delete(older.id)
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 })
    await load()
    expect([readdirSync(path('puzzles')), readdirSync(path('studies'))]).toEqual([[], []])
  })
})

it('a game whose file is lost keeps the puzzles that were tried', async () => {
  const { root, relaunch } = await studied()
  rmSync(gamePath(root, older))
  expect(await relaunch()).toMatchObject({ studies: [], tried: [first] })
})

describe('another computer’s version', () => {
  async function twoVersions() {
    const app = await studied()
    const earlier = readFileSync(app.firstPath, 'utf8')
    app.learn.change({ type: 'puzzle', tried: again })
    await app.settle()
    const copyPath = app.firstPath.replace('.json', '.sync-conflict-20260301-ABC.json')
    return { ...app, earlier, later: readFileSync(app.firstPath, 'utf8'), copyPath }
  }

  it.each([
    ['earlier', 'later'],
    ['later', 'earlier'],
  ] as const)('merges when the file is the %s one and its conflict copy the %s', async (own, copy) => {
    const app = await twoVersions()
    writeFileSync(app.firstPath, app[own])
    writeFileSync(app.copyPath, app[copy])
    expect((await app.relaunch()).tried).toEqual([again])
    expect([readFileSync(app.firstPath, 'utf8'), existsSync(app.copyPath)]).toEqual([app.later, false])
  })

  it('that overwrites a later one made in this run is put right', async () => {
    const { firstPath, earlier, later, settle } = await twoVersions()
    writeFileSync(firstPath, earlier)
    await settle()
    expect(readFileSync(firstPath, 'utf8')).toBe(later)
  })

  it('that arrives just before a write is not overwritten by an earlier one', async () => {
    const { firstPath, later, learn, settle } = await twoVersions()
    learn.change({ type: 'puzzle', tried: first })
    const latest = later.replace(/"changedAt":"\d+/, '"changedAt":"2999')
    writeFileSync(firstPath, `${latest}\n`)
    await settle()
    expect(readFileSync(firstPath, 'utf8')).toBe(`${latest}\n`)
  })

  it('with the very same time gives the same winner whichever file holds it', async () => {
    const { firstPath, copyPath, later, relaunch } = await twoVersions()
    const versions = [later, later.replace('"lapses":0', '"lapses":7')]
    for (const [own, copy] of [versions, versions.toReversed()]) {
      writeFileSync(firstPath, own!)
      writeFileSync(copyPath, copy!)
      expect((await relaunch()).tried).toMatchObject([{ schedule: { lapses: 7 } }])
    }
  })

  it('that changes while it is being merged is merged again', async () => {
    const { root, firstPath, copyPath, earlier, later, relaunch } = await twoVersions()
    for (const path of [firstPath, copyPath]) writeFileSync(path, earlier)
    const { store, load } = await launch(root)
    const queue = store.writer.queue.bind(store.writer)
    vi.spyOn(store.writer, 'queue').mockImplementation((path, job) => {
      if (path === copyPath) writeFileSync(copyPath, `${later}\n`)
      queue(path, job)
    })
    await load()
    expect((await relaunch()).tried).toEqual([again])
  })

  it('stays until the record’s own file can be written', async () => {
    const { firstPath, copyPath, earlier, later, root } = await twoVersions()
    writeFileSync(firstPath, earlier)
    writeFileSync(copyPath, later)
    await fillDisk(() => true)
    await (await launch(root)).load()
    expect(readFileSync(copyPath, 'utf8')).toBe(later)
  })

  it('does not bring back a deleted opener', async () => {
    const { learn, path, settle, relaunch } = await studied()
    copyFileSync(path('openers/mine.json'), path('openers/mine (conflicted copy).json'))
    learn.change({ type: 'opener', id: 'mine', opener: null })
    await settle()
    expect((await relaunch()).openers).toEqual({})
  })

  it('from a later release is left as it is', async () => {
    const { root, firstPath, later } = await twoVersions()
    const newer = later.replace('"format":1', '"format":2')
    writeFileSync(firstPath, newer)
    const { learn, load, notices } = await launch(root)
    learn.change({ type: 'puzzle', tried: first })
    await load()
    expect(readFileSync(firstPath, 'utf8')).toBe(newer)
    expect(notices).toMatchObject([{ text: expect.stringContaining('newer version') }])
  })
})

it('leaves alone what other programs keep in its folders', async () => {
  const { root, path } = await studied()
  const strays = ['puzzles/._a.json', 'puzzles/desktop.ini', 'lessons/.DS_Store', 'days/Thumbs']
  for (const name of strays) writeFileSync(path(name), 'x')
  const { load, notices } = await launch(root)
  expect([await load(), notices]).toMatchObject([LEARNED, []])
  expect(strays.filter((name) => !existsSync(path(name)))).toEqual([])
})

describe.each([
  ['empty', () => ''],
  ['cut short', (text: string) => text.slice(0, 200)],
  ['of a board that cannot be', (text: string) => text.replace('[32,', '[33,')],
])('a puzzle’s file that is %s', (_, damage) => {
  async function damaged() {
    const app = await studied()
    app.learn.change({ type: 'puzzle', tried: second })
    await app.settle()
    const text = damage(readFileSync(app.firstPath, 'utf8'))
    writeFileSync(app.firstPath, text)
    const keptAside = () =>
      readdirSync(app.path('puzzles')).flatMap((name) =>
        name.includes('.damaged-') ? readFileSync(app.path(`puzzles/${name}`), 'utf8') : [],
      )
    return { ...app, text, keptAside }
  }

  it('is set aside, reported once, and costs only its own schedule', async () => {
    const { root, text, keptAside } = await damaged()
    for (const reports of [1, 0]) {
      const { load, notices } = await launch(root)
      expect(await load()).toEqual({ ...LEARNED, studies: [ofOlder], tried: [second] })
      expect([notices.length, keptAside()]).toEqual([reports, [text]])
    }
  })

  it('costs nothing while Learn is loaded', async () => {
    const { load, relaunch, text, keptAside } = await damaged()
    await load()
    expect([(await relaunch()).tried, keptAside()]).toEqual([[first, second], [text]])
  })
})

it('a file that is damaged just before a write is set aside, not overwritten', async () => {
  const { learn, store, firstPath, path, relaunch } = await studied()
  learn.change({ type: 'puzzle', tried: again })
  writeFileSync(firstPath, 'damaged')
  await store.writer.flush()
  const aside = readdirSync(path('puzzles')).find((name) => name.includes('.damaged-'))
  expect([readFileSync(path(`puzzles/${aside}`), 'utf8'), (await relaunch()).tried]).toEqual(['damaged', [again]])
})

describe('on a full disk', () => {
  it('a lesson is stored, and an answer waits and is known to be waiting', async () => {
    const { learn, settle, relaunch } = await studied()
    let isFull = true
    await fillDisk(() => isFull)
    learn.change({ type: 'lesson', id: 'corner' })
    learn.change({ type: 'puzzle', tried: again })
    await settle()
    expect([await relaunch(), learn.hasUnwritten]).toMatchObject([{ lessons: ['corner', 'sliding'] }, true])
    isFull = false
    await settle()
    expect([await relaunch(), learn.hasUnwritten]).toMatchObject([{ tried: [again] }, false])
  })

  it('an answer is stored in space from the reserve', async () => {
    const { root, store, learn, settle, relaunch } = await studied()
    await store.folder.fillReserve()
    const reserved = () => statSync(join(root, 'reserve.txt')).size
    const before = reserved()
    await fillDisk(() => reserved() === before)
    learn.change({ type: 'puzzle', tried: again })
    await settle()
    expect((await relaunch()).tried).toEqual([again])
    expect(reserved()).toBeGreaterThan(0.9 * before)
  })
})

describe('the second release’s files', () => {
  const oldStudies = (...cards: (object | null)[]) => {
    const puzzles = ofOlder.puzzles.map((puzzle, at) => ({ ...puzzle, card: cards[at] }))
    const simulated = study({ game: 'simulated', isSimulated: true, puzzles: [] })
    return JSON.stringify({ format: 1, studies: [{ ...ofOlder, puzzles }, simulated] }, null, 2)
  }
  async function upgraded(files: Record<string, string>) {
    const root = scratchFolder()
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text)
    const app = await launch(root)
    await app.keep(older, current)
    return { ...app, root, left: () => Object.keys(files).filter((name) => existsSync(join(root, name))) }
  }

  it('are merged with their conflict copies, and then removed', async () => {
    const { root, load, left, notices } = await upgraded({
      'learning.json': '{ "lessons": ["sliding"], "drills": { "tki": 3 } }',
      'learning (conflicted copy).json': '{ "lessons": ["corner"], "drills": { "tki": 1, "mko": 2 } }',
      'puzzles.json': oldStudies(first.schedule, second.schedule),
      'puzzles-LAPTOP.json': oldStudies(again.schedule, null),
    })
    await load()
    expect([left(), notices]).toEqual([[], []])
    expect(await (await launch(root)).load()).toMatchObject({
      lessons: ['corner', 'sliding'],
      days: ['2026-03-01', '2026-03-05'],
      drills: { tki: { skill: 3 }, mko: { skill: 2 } },
      tried: [again, second],
    })
  })

  it('give the later of two reviews on one day', async () => {
    const second = { ...first.schedule, due: '2026-03-01', reps: 2 }
    const files = { 'puzzles.json': oldStudies(first.schedule, null), 'puzzles 2.json': oldStudies(second, null) }
    expect((await (await upgraded(files)).load()).tried).toMatchObject([{ schedule: second }])
  })

  it('do not undo progress made since', async () => {
    const { root, relaunch } = await studied()
    writeFileSync(join(root, 'learning.json'), '{ "drills": { "tki": 4 } }')
    expect((await relaunch()).drills).toEqual(LEARNED.drills)
  })

  it('stay until all that they hold has been written', async () => {
    const { root, load, left } = await upgraded({ 'puzzles.json': oldStudies(first.schedule, null) })
    mkdirSync(join(root, 'learn'))
    writeFileSync(join(root, 'learn/puzzles'), 'in the folder’s place')
    expect([(await load()).tried, left()]).toEqual([[first], ['puzzles.json']])
    rmSync(join(root, 'learn/puzzles'))
    await load()
    expect(left()).toEqual([])
  })

  it.each([
    ['an end that is cut off', (text: string) => text.slice(0, -100), [older.id]],
    ['zero bytes', (text: string) => text.replace(`"${older.id}"`, '\0\0\0'), ['simulated']],
    ['a tile that cannot be', (text: string) => text.replace(/ 32,/, ' 33,'), ['simulated']],
  ])('lose only one study to %s', async (_, damage, kept) => {
    const damaged = damage(oldStudies(first.schedule, null))
    const { root, load, notices, left } = await upgraded({ 'puzzles.json': damaged })
    expect((await load()).studies.map(({ game }) => game)).toEqual(kept)
    const aside = readdirSync(root).find((name) => name.startsWith('puzzles.json.damaged-'))!
    expect([readFileSync(join(root, aside), 'utf8'), left()]).toEqual([damaged, []])
    expect(notices).toMatchObject([{ problem: true, text: expect.stringContaining(aside) }])
  })
})

it('keeps what a day’s plan advised, so that the next launch moves on from it', async () => {
  const app = await studied()
  const advise = async ({ learn, store }, day: string) => {
    const { steps } = await learn.plan({ day, mode: '1024', namedGoal: null, games: await store.list() })
    await store.writer.flush()
    return steps.at(-2).id
  }
  expect(await advise(app, '2026-03-10')).toBe('corner')
  expect(readdirSync(app.path('plans'))).toEqual(['2026-03-10_tile_lesson-corner'])
  expect(await advise(await launch(app.root), '2026-03-11')).toBe('three-ways')
})
