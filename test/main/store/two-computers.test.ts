// Two copies of the app on two folders, with a simulated sync service between them that is late and makes conflict copies.
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Session } from '../../../src/renderer/play/session'
import { createRng, MERGE_VARIANTS, seedRandom } from '../../../src/shared/engine'
import type { DrillProgress, KeptOpener } from '../../../src/shared/learn/learned'
import { nextSchedule } from '../../../src/shared/learn/schedule'
import { listPuzzles, puzzleId, type TriedPuzzle } from '../../../src/shared/learn/study'
import type { Game } from '../../../src/shared/save/game'
import { puzzle, study } from '../../shared/learn/studies'
import { dealt, NOW } from '../../support/games'
import { openStore, scratchFolder, skipDiskSyncs } from '../support/scratch'
import { SyncService } from '../support/sync-service'

skipDiskSyncs()
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(NOW) }))
afterEach(() => void vi.useRealTimers())

const RULES = { ...MERGE_VARIANTS['1024'], size: 6 }
let deals = 0

/** A store, and the part that the page plays. */
class Computer {
  readonly root = scratchFolder()
  app!: Awaited<ReturnType<typeof openStore>>
  session!: Session

  async launch(): Promise<this> {
    await this.app?.store.writer.flush()
    this.app?.store.writer.stop()
    this.app = await openStore(this.root)
    await this.takeUp(this.app.store.current('1024'))
    return this
  }

  /** Null begins a new game. */
  async takeUp(game: Game | null): Promise<void> {
    const { store } = this.app
    const links = { store: async (update: never) => store.update(update), notify() {}, previews: () => 5 }
    this.session = new Session(game ?? dealt('1024', RULES, { seed: ++deals }), links)
    this.session.makeCurrent()
    await this.app.settle()
  }

  play(slides: string): void {
    for (const slide of slides) {
      vi.advanceTimersByTime(1000)
      if (slide === 'z') this.session.undoOrRedo(-1)
      else this.session.play(slide as never)
    }
    this.session.flush()
  }

  /** Main looks at the folder, and the page follows what it is told. */
  async look(): Promise<void> {
    await this.app.settle()
    for (const { id, playedAt, game } of this.app.changedElsewhere.splice(0)) {
      if (this.session.info.id === id && !this.session.wasPlayedSince(playedAt)) await this.takeUp(game)
    }
  }

  async games(): Promise<Game[]> {
    const listed = await this.app.store.list()
    return listed.map(({ id }) => this.app.store.games.peek(id)!).sort((a, b) => a.id.localeCompare(b.id))
  }

  async everything() {
    const { learn, writer } = this.app.store
    const all = { games: await this.games(), ...(await learn.learned()), ...(await learn.puzzles()) }
    await writer.flush()
    return all
  }
}

async function twoComputers() {
  deals = 0
  const service = new SyncService()
  const [a, b] = [await new Computer().launch(), await new Computer().launch()]
  /** Syncs until nothing changes any more. Returns what both then have. */
  const converge = async () => {
    for (let round = 0, quietRounds = 0; quietRounds < 2; round++) {
      expect(round, 'the two stop answering each other').toBeLessThan(12)
      let moved = 0
      for (const computer of [a, b]) {
        await computer.everything()
        moved += service.sync(computer.root)
        await computer.look()
      }
      quietRounds = moved > 0 ? 0 : quietRounds + 1
    }
    const all = await a.everything()
    expect(await b.everything()).toEqual(all)
    return all
  }
  return { a, b, service, converge }
}

async function sharingAGame() {
  const both = await twoComputers()
  both.a.play('LURDLURD')
  const { games } = await both.converge()
  await both.b.takeUp(both.b.app.store.game(games[0]!.id))
  await both.converge()
  return both
}

it.each(['z', 'zzzU', 'L'])('the idle computer follows %s on the other, and writes nothing', async (slides) => {
  const { a, b, converge } = await sharingAGame()
  const put = vi.spyOn(b.app.store.games, 'put')
  a.play(slides)
  const { game } = a.session
  expect((await converge()).games).toMatchObject([{ id: game.id, history: game.history, help: game.help }])
  expect([a.session.state, b.session.state]).toEqual([game.position, game.position])
  expect([put.mock.calls, a.app.notices, b.app.notices]).toEqual([[], [], []])
})

it('a move that the page has not sent yet is not lost to the other computer’s version', async () => {
  const { a, b, service, converge } = await sharingAGame()
  a.play('LU')
  await a.app.settle()
  for (const { root } of [a, b]) service.sync(root)
  const { session } = b
  session.play('R' as never)
  await b.look()
  session.flush()
  expect(b.session).toBe(session)
  expect((await converge()).games).toHaveLength(2)
})

it('a game that is deleted on one stays deleted, whenever its note comes, until that is undone', async () => {
  for (const firstToSync of [/\.deleted$/, /\.tilefall$/, /./]) {
    const { a, b, service, converge } = await sharingAGame()
    const { id, seed } = a.session.info
    await a.takeUp(null)
    await a.app.store.delete(id)
    service.sync(a.root, (name) => firstToSync.test(name))
    service.sync(b.root)
    await b.look()
    expect((await converge()).games).toEqual([])
    expect([b.session.info.id === id, b.app.store.deletedSeeds(), b.app.toldBests.at(-1)]).toEqual([false, [seed], {}])
    await a.app.store.restore(id)
    expect((await converge()).games).toMatchObject([{ id }])
  }
})

it.each([
  ['later', 'zz', ''],
  ['for longer', 'LRLRLR', 'UD'],
])('a deleted game stays if it was played %s on the other computer', async (_, onB, onA) => {
  const { a, b, converge } = await sharingAGame()
  const { id } = a.session.info
  b.play(onB)
  const { history } = b.session.game
  a.play(onA)
  await a.takeUp(null)
  await a.app.store.delete(id)
  expect((await converge()).games).toMatchObject([{ id, history }])
})

it('a game that goes on being played on both is two games, however often they sync', async () => {
  const { a, b, service, converge } = await sharingAGame()
  const logs = new Map<Computer, string>()
  for (let round = 0; round < 3; round++) {
    for (const computer of [a, b]) {
      service.sync(computer.root)
      computer.play(computer === a ? 'LU' : 'RD')
      logs.set(computer, computer.session.game.history.log)
      await computer.app.settle()
    }
  }
  expect(new Set((await converge()).games.map(({ history }) => history.log))).toEqual(new Set(logs.values()))
  expect(await a.games()).toHaveLength(2)
})

it.each(['a conflict copy', 'a second game'])(
  'moves are safe when they come back as %s before the file that replaced them',
  async (form) => {
    const { a, b, service, converge } = await sharingAGame()
    b.play('RD')
    const { id, history } = b.session.game
    await b.takeUp(null)
    service.sync(b.root)
    service.sync(a.root)
    a.play('LU')
    await (form === 'a second game' ? a.app.settle() : a.app.store.writer.flush())
    const isAnyOther = (name: string) => !name.endsWith(`${id}.tilefall`)
    service.sync(a.root)
    service.sync(b.root, isAnyOther)
    await b.look()
    service.sync(b.root)
    service.sync(a.root)
    const logs = [a.session.game.history.log, history.log]
    expect((await converge()).games.map((game) => game.history.log).sort()).toEqual(logs)
  },
)

async function run(seed: number): Promise<void> {
  const rng = createRng(seedRandom(seed))
  const pick = <T>(items: ArrayLike<T>): T => items[rng.below(items.length)]!
  const { a, b, service, converge } = await sharingAGame()
  /** Each version that somebody played, and that nobody has since played on from or deleted. */
  let wanted: Game[] = [a.session.game]
  const lessons = new Set<string>()
  const drills: Record<string, DrillProgress> = {}
  const openers: Record<string, KeptOpener> = {}
  const tried = new Map<string, TriedPuzzle>()
  const deleted = new Set<string>()
  const hasMoves = (game: Game, other: Game) =>
    game.seed === other.seed && game.history.log.startsWith(other.history.log)

  const play = (computer: Computer, slides: string) => {
    const before = computer.session.game
    computer.play(slides)
    const after = computer.session.game
    if (after.playedAt !== before.playedAt) wanted = [...wanted.filter((game) => !hasMoves(before, game)), after]
  }
  const slide = (computer: Computer) =>
    play(computer, Array.from({ length: 1 + rng.below(4) }, () => pick('LRUD')).join(''))
  const syncSome = (computer: Computer) => service.sync(computer.root, () => rng.below(3) > 0)
  const look = (computer: Computer) => computer.look()

  const steps: ((computer: Computer) => unknown)[] = [
    ...[slide, syncSome].flatMap((step) => [step, step, step]),
    look,
    look,
    (computer) => (slide(computer), syncSome(computer)),
    (computer) => (syncSome(computer), computer.look()),
    (computer) => play(computer, 'z'.repeat(1 + rng.below(3))),
    (computer) => computer.launch(),
    async (computer) =>
      computer.takeUp(rng.below(3) ? computer.app.store.game(pick(await computer.games())?.id ?? '') : null),
    async (computer) => {
      const id = pick(await computer.games())?.id
      if (!id || rng.below(2)) return
      if (computer.session.info.id === id) await computer.takeUp(null)
      const game = computer.app.store.game(id)
      if (!game) return
      const isEarlier = (other: Game) =>
        other.seed === game.seed &&
        other.playedAt <= game.playedAt &&
        other.history.log.length <= game.history.log.length
      wanted = wanted.filter((other) => !hasMoves(game, other) && !isEarlier(other))
      deleted.add(id)
      await computer.app.store.delete(id)
    },
    ({ app }) => {
      const id = `lesson-${rng.below(20)}`
      lessons.add(id)
      app.store.learn.change({ type: 'lesson', id })
    },
    ({ app }) => {
      const id = pick(['first', 'second'])
      const opener = rng.below(3) ? { name: `Name ${rng.below(100)}`, fumen: 'v115@vhAAgH', isMirrored: false } : null
      if (rng.below(2)) {
        app.store.learn.change({ type: 'drill', id, progress: (drills[id] = { skill: rng.below(5), schedule: null }) })
        return
      }
      if (opener) openers[id] = opener
      else delete openers[id]
      app.store.learn.change({ type: 'opener', id, opener })
    },
    async ({ app: { store }, session }) => {
      const { id, playedAt } = session.info
      const puzzles = [puzzle({ turn: 0 }), puzzle({ turn: session.history.length })]
      store.learn.change({ type: 'study', study: study({ game: id, playedAt, puzzles }) })
      const chosen = pick(listPuzzles(await store.learn.puzzles()))
      if (!chosen) return
      const answer = { ...chosen, schedule: nextSchedule(chosen.schedule, rng.below(2) === 0, '2026-03-02') }
      tried.set(puzzleId(answer), answer)
      store.learn.change({ type: 'puzzle', tried: answer })
    },
  ]
  for (let step = 0; step < 60; step++) {
    const computer = pick([a, b])
    vi.advanceTimersByTime(1000)
    await pick(steps)(computer)
    await computer.app.store.writer.flush()
  }
  await converge()
  // A duplicate is not removed from under a player.
  for (const computer of [a, b]) await computer.takeUp(null)
  const all = await converge()

  const describe = ({ id, history, help }: Game) => `${id}: ${history.log} ${help.join()}`
  expect(wanted.filter((game) => !all.games.some((kept) => hasMoves(kept, game))).map(describe), 'lost').toEqual([])
  const isDoubled = (game: Game) =>
    all.games.some(
      (other) =>
        other !== game &&
        hasMoves(other, game) &&
        // A version with its own help or its own result is a game of its own.
        game.help.length <= other.help.length &&
        game.result.turns <= other.result.turns,
    )
  expect(all.games.filter(isDoubled).map(describe), `doubled in ${all.games.map(describe).join('; ')}`).toEqual([])
  expect(all).toMatchObject({ lessons: [...lessons].sort() })
  expect([all.drills, all.openers]).toEqual([drills, openers])
  const isLive = ({ game }: TriedPuzzle) => !deleted.has(game) || all.games.some(({ id }) => id === game)
  expect(new Set(all.tried.filter(isLive))).toEqual(new Set([...tried.values()].filter(isLive)))
  expect([...a.app.notices, ...b.app.notices].filter(({ problem }) => problem)).toEqual([])
}

const RUNS = Number(process.env['MODEL_RUNS'] ?? 3)

it.each(Array.from({ length: RUNS }, (_, index) => index + 1))(
  'in the end both agree, nothing is missing and no game is doubled: seed %i',
  run,
)
