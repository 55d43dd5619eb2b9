// The second and third releases wrote these data folders. They never change, and every later release must open them.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { listPuzzles } from '../../../src/shared/learn/study'
import { openStore, scratchFolder } from '../support/scratch'

function copyData(release: number): string {
  const root = scratchFolder()
  cpSync(join(import.meta.dirname, `../../fixtures/release-${release}/data`), root, { recursive: true })
  return root
}

it('takes over a data folder of the second release whole', async () => {
  const { store, notices } = await openStore(copyData(2))

  expect(store.settings.value).toMatchObject({
    language: 'de',
    skin: 'shore',
    shapeColours: { T: '#7030a0' },
    music: true,
    delayCutMs: 50,
    previews: 2,
    estimatedLevel: 'beginner',
    customBuckets: [{ kind: 'dig', length: 30, hold: false, fades: true }],
    match: { against: 'computer', level: 7, firstTo: 2 },
    friends: [{ name: 'Zoë' }, { name: '右' }],
  })
  expect(store.state.value.bests).toMatchObject({ '1024': { score: 1552 }, marathon: { score: 916 } })
  expect(store.current('1024')?.position.score).toBe(76)
  expect(store.current('bucket')?.position.score).toBe(410)
  expect(store.current('versus')?.history.cursor).toBe(46)
  expect(store.links.findPath(store.current('1024')?.id)).toBe('/home/player/Documents/Evening game.tilefall')
  expect((await store.list()).map(({ score }) => score)).toEqual([0, 1, 0, 410, 916, 76, 1552])

  expect(notices).toEqual([])
})

it('moves all of the second release’s Learn to the new files', async () => {
  const root = copyData(2)
  const [old] = JSON.parse(readFileSync(join(root, 'puzzles.json'), 'utf8')).studies
  const oldPuzzles: { card: object | null }[] = old.puzzles
  for (const launch of ['upgrade', 'next']) {
    const { store, notices, settle } = await openStore(root)
    expect(await store.learn.learned(), launch).toEqual({
      lessons: ['sliding'],
      days: ['2026-12-29'],
      drills: { tki: { skill: 0, schedule: null } },
      openers: {},
    })
    const stored = await store.learn.puzzles()
    expect(stored.studies).toEqual([{ ...old, puzzles: oldPuzzles.map(({ card, ...puzzle }) => puzzle) }])
    const puzzles = listPuzzles(stored).map(({ puzzle, schedule }) => ({ ...puzzle, card: schedule }))
    expect(new Set(puzzles)).toEqual(new Set(oldPuzzles))
    expect(stored.tried[0]).toMatchObject({ puzzle: { turn: 185 }, schedule: { due: '2026-12-30', reps: 1 } })
    await settle()
    expect([notices, readdirSync(root).filter((name) => /learn|puzzles/.test(name))]).toEqual([[], ['learn']])
  }
})

// The clock is behind the files, just after them, and long past the 30 days in which a deletion can be undone.
describe.each(['2020-01-01', '2027-01-01', '2040-01-01'])('the third release’s data folder on %s', (today) => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(today), shouldAdvanceTime: true }))
  afterEach(() => void vi.useRealTimers())

  it('keeps the settings, the games and an unplayed edit', async () => {
    const { store, notices } = await openStore(copyData(3))
    expect(store.settings.value).toMatchObject({
      showsToday: false,
      goal: { kind: 'tile', target: 2048 },
      coachLevel: 'expert',
      estimatedLevel: 'expert',
      isMasterChosen: true,
      isMasterEstimated: true,
      survival: { rate: 40, climbs: false, messy: true },
      customOpponent: { isChosen: true, skill: 5, piecesPerMinute: 99 },
    })
    expect(store.current('1024')?.position.score).toBe(50)
    expect(store.current('bucket')?.position.score).toBe(1702)
    expect(store.current('versus')?.history.cursor).toBe(39)
    const games = await store.list()
    expect(games.map(({ score }) => score)).toEqual([0, 14_383, 50, 1714, 216, 1614])
    expect(games.filter(({ isOwn }) => isOwn)).toMatchObject([{ id: 'import-1flpuo7-fsvx32-1' }])
    expect(store.deletedSeeds()).toEqual([77])
    expect(store.state.value.bests).toMatchObject({ '1024': { score: 1614 } })
    expect(store.state.value.edits['1024']).toMatchObject({
      basis: { size: 4, smallest: 1, goal: 1024 },
      value: { size: 4, smallest: 1, goal: 2048 },
    })
    expect(store.state.value.edits['1024']).toHaveProperty('value.cells.0', ['512', '', '', '', '', '', '', ''])
    expect(notices).toEqual([])
  })

  it('keeps every kind of record in Learn', async () => {
    const { store, notices } = await openStore(copyData(3))
    const firstTry = { lastSeen: '2026-12-30', reps: 1, lapses: 0 }
    const solved = { ...firstTry, due: '2027-01-02', stability: 2.3065, difficulty: 2.11810397 }
    const failed = { ...firstTry, due: '2026-12-31', stability: 0.212, difficulty: 6.4133 }
    // The folder also holds an opener that was deleted.
    expect(await store.learn.learned()).toEqual({
      lessons: ['sliding'],
      days: ['2026-12-29', '2026-12-30'],
      drills: { tki: { skill: 2, schedule: solved }, 'opener-3059135519-26': { skill: 1, schedule: failed } },
      openers: {
        'opener-3059135519-26': { name: 'Zoë’s 開幕', fumen: 'v115@vhFSSJ1wB3qBMoBTnBJkB', isMirrored: true },
      },
    })

    const stored = await store.learn.puzzles()
    expect(stored.studies).toMatchObject([
      { mode: 'bucket', isSimulated: true, moves: 40, mistakes: { 'covers-holes': { count: 3, cost: 228.1 } } },
      { mode: '1024', isSimulated: false, turns: 275, figures: { level: 0 } },
    ])
    expect(stored.tried.toSorted((a, b) => a.puzzle.turn - b.puzzle.turn)).toMatchObject([
      { puzzle: { turn: 33, kind: 'passes-lines', answers: ['0,10,20,21'], played: '23,32,33,43' }, schedule: failed },
      { puzzle: { turn: 263, kind: 'misses-way', answers: ['up'], played: 'right' }, schedule: solved },
    ])
    const untried = listPuzzles(stored).filter(({ schedule }) => !schedule)
    expect(untried.map(({ puzzle }) => puzzle.turn)).toEqual([10, 2, 27, 18, 259, 269, 274])

    const namedGoal = store.settings.value.goal
    const plan = await store.learn.plan({ day: '2026-12-30', mode: '1024', namedGoal, games: [] })
    expect(plan.steps.find(({ type }) => type === 'lesson')).toMatchObject({ id: 'sliding', isDone: true })
    expect(notices).toEqual([])
  })
})
