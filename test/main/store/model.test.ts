// Real sessions on a real store, in random orders of play, help, save, open, delete, restart and kill.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { BUCKET_VARIANTS, createRng, MERGE_VARIANTS, type ModeId, seedRandom } from '../../../src/shared/engine'
import { findBests } from '../../../src/shared/records/bests'
import { setsRecords, summarize } from '../../../src/shared/records/summary'
import { type Game, isUntouched } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { placeFile } from '../../../src/main/store/place-file'
import { Session } from '../../../src/renderer/play/session'
import { dealt, NOW } from '../../support/games'
import { openStore, scratchFolder, skipDiskSyncs } from '../support/scratch'

skipDiskSyncs()

/** Each ends within a few dozen moves. */
const DEALS = [
  ['1024', { ...MERGE_VARIANTS['1024'], size: 3, goal: 16 }, 'LRUD'],
  ['bucket', BUCKET_VARIANTS.ultra, 'lrcxxx'],
] as const

function gamesIn(root: string): Game[] {
  const folder = join(root, 'games')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.tilefall')) : []
  return names.map((name) => readGame(readFileSync(join(folder, name), 'utf8'), NOW).game)
}

const versionOf = ({ position, history, help, result }: Game) =>
  JSON.stringify([position.score, history.cursor, history.log, help, result.score])
const scoresOf = (bests: object) => Object.fromEntries(Object.entries(bests).map(([key, { score }]) => [key, score]))

async function run(seed: number): Promise<void> {
  const rng = createRng(seedRandom(seed))
  const pick = <T>(items: ArrayLike<T>): T => items[rng.below(items.length)]!
  let root = scratchFolder()
  let app = await openStore(root)
  let sessions = new Map<ModeId, Session>()
  /** What each game may be on the disk: as it was when all was last written, or as it has been since. Null is gone. */
  const allowed = new Map<string, (string | null)[]>()
  const saves: string[] = []
  let deleted: string[] = []
  let deals = 0

  const note = (game: Game) =>
    allowed.set(game.id, [...(allowed.get(game.id) ?? [null]), isUntouched(game) ? null : versionOf(game)])
  const takeUp = (game: Game): Session => {
    const { store } = app
    const session = new Session(game, { store: async (update) => store.update(update), notify() {}, previews: () => 5 })
    sessions.set(game.mode, session)
    session.makeCurrent()
    note(session.game)
    return session
  }
  const begin = ([mode, rules]: (typeof DEALS)[number]) => takeUp(dealt<ModeId>(mode, rules, { seed: ++deals }))
  const change = (work: (session: Session, keys: string) => unknown) => () => {
    const deal = pick(DEALS)
    const stored = sessions.has(deal[0]) ? null : app.store.current(deal[0])
    const session = sessions.get(deal[0]) ?? (stored ? takeUp(stored) : begin(deal))
    work(session, deal[2])
    session.flush()
    note(session.game)
  }
  const play = change((session, keys) => {
    for (let left = 1 + rng.below(14); left > 0; left--) session.play(pick(keys) as never)
  })
  const listed = async () => pick(await app.store.list()) as Awaited<ReturnType<typeof app.store.list>>[0] | undefined

  const expectNothingLost = () => {
    const found = new Map(gamesIn(root).flatMap((game) => (isUntouched(game) ? [] : [[game.id, versionOf(game)]])))
    for (const id of new Set([...allowed.keys(), ...found.keys()])) {
      expect(allowed.get(id), `seed ${seed}, ${id}`).toContain(found.get(id) ?? null)
      allowed.set(id, [found.get(id) ?? null])
    }
  }
  const expectSettled = async () => {
    await app.settle()
    for (const [id, versions] of allowed) allowed.set(id, versions.slice(-1))
    expectNothingLost()
    const games = gamesIn(root)
    const { current, bests } = JSON.parse(readFileSync(join(root, 'desk.json'), 'utf8'))
    const putAway = games.filter(({ id }) => !Object.values(current).includes(id))
    expect(scoresOf(bests), `seed ${seed}`).toEqual(scoresOf(findBests(putAway.map(summarize))))
    expect(app.toldBests.at(-1) ?? bests).toEqual(bests)
    const counted = games.filter((game) => setsRecords(game) && game.result.turns > 0).map((game) => game.seed)
    expect(counted, `seed ${seed}: each deal counts once`).toEqual([...new Set(counted)])
    expect(app.notices).toEqual([])
  }
  const remove = async (): Promise<{ done?: Promise<void> }> => {
    const game = await listed()
    if (!game) return {}
    if (sessions.get(game.mode)?.info.id === game.id) begin(DEALS.find(([mode]) => mode === game.mode)!)
    allowed.get(game.id)!.push(null)
    deleted.push(game.id)
    return { done: app.store.delete(game.id) }
  }
  const openSave = async (text: string) => {
    const { game } = await placeFile(app.store, readGame(text, NOW).game)
    const stored = app.store.game(game.id)
    const finishedTurns = stored?.history.log.replace(/\w*$/, '') ?? ''
    expect(game.history.log.slice(0, finishedTurns.length), `seed ${seed}: no move is overwritten`).toBe(finishedTurns)
    expect(game.help).toEqual(expect.arrayContaining([...(stored?.help ?? [])]))
    takeUp(game)
  }
  const relaunch = async () => {
    const copy = scratchFolder()
    // Other threads are still writing, so a draft may go between being listed and being copied.
    cpSync(root, copy, { recursive: true, filter: (path) => !path.endsWith('.tmp') })
    ;[root, sessions, deleted] = [copy, new Map(), []]
    expectNothingLost()
    app = await openStore(root)
    const reached = scoresOf(findBests(gamesIn(root).map(summarize)))
    for (const [key, score] of Object.entries(scoresOf(app.store.state.value.bests))) {
      expect(score, `seed ${seed}: the best of ${key} has its game`).toBeLessThanOrEqual(reached[key] ?? 0)
    }
  }
  const kill = async () => {
    for (let waits = rng.below(60); waits > 0; waits--) await setImmediate()
    await relaunch()
  }

  const steps: (() => unknown)[] = [
    ...Array.from({ length: 5 }, () => play),
    change((session) => session.undoOrRedo(rng.below(4) ? -1 : 1)),
    change((session) => rng.below(2) || session.markHelp(pick(['hint', 'autoplay'] as const))),
    change((session) => saves.push(writeGame(session.game))),
    change((session) => saves.push(writeGame(session.game))),
    () => begin(pick(DEALS)),
    () => saves.length > 0 && openSave(pick(saves)),
    () => saves.length > 0 && openSave(saves.at(-1)!),
    async () => {
      const game = await listed()
      if (game) takeUp(app.store.game(game.id)!)
    },
    async () => (await remove()).done,
    async () => {
      const id = deleted.pop()
      const game = id && (await app.store.restore(id).then(() => app.store.game(id)))
      if (game) note(game)
    },
    () => remove().then(kill),
    kill,
    () => expectSettled().then(relaunch),
  ]
  begin(DEALS[0])
  await expectSettled()
  for (let step = 0; step < 60; step++) {
    await pick(steps)()
    if (rng.below(6) === 0) await expectSettled()
  }
  await expectSettled()
}

const RUNS = Number(process.env['MODEL_RUNS'] ?? 6)

it.each(Array.from({ length: RUNS }, (_, index) => index + 1))(
  'no game is lost, and every best is what a rebuild from the games gives: seed %i',
  run,
)
