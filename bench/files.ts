// What long games and hostile files cost: saving, opening, seeking, storing each move, answering keys, and refusing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { InputError } from '../src/shared/base/input-error'
import type { SoloModeId } from '../src/shared/games/games'
import type { GameUpdate } from '../src/shared/ipc'
import type { Game } from '../src/shared/save/game'
import { readGame } from '../src/shared/save/read-game'
import { writeGame } from '../src/shared/save/write-game'
import { readText } from '../src/main/disk/read'
import { writeAtomically } from '../src/main/disk/write-atomically'
import { Store } from '../src/main/store/store'
import { Session } from '../src/renderer/play/session'
import { NOW, openHistory } from '../test/support/games'
import { HOSTILE_FILES } from '../test/support/hostile-files'
import { sampleReplay } from '../test/support/replays'
import { withApp } from './page/app'
import { longestGame, longGame, nextActions } from './long-games'
import { keyStalls } from './page/long-game-keys'
import { type Figure, median, percentile, type Suite } from './suite'

const FRAME_MS = 1000 / 60
const LONGEST_STALL_MS = 50
const REPLAY_MOVES = 40_000

/** Processor time, which other programs on the machine disturb far less than they do the clock. */
async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

async function medianMs(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < runs; run++) times.push(await cpuMs(() => work(run)))
  return median(times)
}

async function fileCosts(game: Game, path: string) {
  const saveMs = await medianMs(15, () => writeAtomically(path, writeGame(game)))
  const openMs = await medianMs(15, () => openHistory(readGame(readText(path), NOW).game))
  const history = openHistory(game)
  const replayMs = await cpuMs(() => Array.from(history.check()))
  const seekMs = await medianMs(201, (run) => history.seek((run * 7919) % history.length))
  return { turns: history.length, kB: Math.round(writeGame(game).length / 1000), saveMs, openMs, replayMs, seekMs }
}

/**
 * The 99th percentile of what one more turn costs the page to send, main to take, and main to turn into bytes.
 * The disk's own work is left out: it is done on other threads, and holds up no key.
 */
async function turnCosts(game: Game<SoloModeId>, folder: string) {
  const store = new Store(folder, () => {})
  const updates: GameUpdate[] = []
  const session = new Session(game, {
    previews: () => 5,
    store: async (update) => void updates.push(structuredClone(update)),
    notify() {},
  })
  session.makeCurrent()
  session.flush()
  store.update(updates.pop()!)
  const times = { page: [] as number[], main: [] as number[], write: [] as number[] }
  for (let turn = 0; turn < 300; turn++) {
    await store.writer.flush()
    for (const action of nextActions(session.state, turn)) session.play(action)
    times.page.push(await cpuMs(() => session.flush()))
    times.main.push(await cpuMs(() => store.update(updates.pop()!)))
    times.write.push(await cpuMs(() => Buffer.from(writeGame(store.current(game.mode)!))))
  }
  return {
    pageMs: percentile(times.page, 99),
    mainMs: percentile(times.main, 99),
    writeMs: percentile(times.write, 99),
  }
}

function refuse(path: string): void {
  try {
    readGame(readText(path), NOW)
  } catch (error) {
    if (error instanceof InputError) return
  }
  throw new Error('A hostile file was not refused.')
}

/** From File > Open until the real app shows the game. A board of 8×8 is the slowest to replay. */
async function importSeconds(folder: string): Promise<number> {
  const path = join(folder, 'long.vrs')
  const { text, end } = sampleReplay(REPLAY_MOVES, 8)
  if (end.moves < REPLAY_MOVES) throw new Error('The sample game ended early.')
  writeFileSync(path, text, 'latin1')
  return withApp(null, async (app) => {
    const began = performance.now()
    await app.open(path)
    await app.page.locator('#tag', { hasText: 'Imported' }).waitFor()
    return (performance.now() - began) / 1000
  })
}

const rounded = (row: Record<string, number>) =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(2))]))

async function measure(folder: string): Promise<Figure[]> {
  const path = join(folder, 'game.tilefall')
  const figures: Figure[] = []
  for (const mode of ['1024', 'bucket'] as const) {
    const games = [longGame(mode, 1), longGame(mode, 10)] as const
    const [short, long] = [await fileCosts(games[0], path), await fileCosts(games[1], path)]
    const turn = await turnCosts(games[1], join(folder, mode))
    console.table({ [`${mode}, one hour`]: rounded(short), [`${mode}, ten hours`]: rounded({ ...long, ...turn }) })
    const stalls = await keyStalls(longestGame(mode), folder)
    console.table(Object.fromEntries(Object.entries(stalls).map(([keys, stall]) => [keys, rounded({ ...stall })])))
    const stallMs = Math.max(...Object.values(stalls).map(({ pageMs }) => pageMs))
    figures.push(
      {
        name: `${mode}: longest a key holds up the page, a million actions, ms`,
        value: stallMs,
        limit: LONGEST_STALL_MS,
      },
      { name: `${mode}: saving, ten hours / one hour`, value: long.saveMs / short.saveMs, limit: 12 },
      { name: `${mode}: opening, ten hours / one hour`, value: long.openMs / short.openMs, limit: 12 },
      { name: `${mode}: seeking, ten hours / one hour`, value: long.seekMs / short.seekMs, limit: 2 },
      { name: `${mode}: opening / replaying, ten hours`, value: long.openMs / long.replayMs, limit: 0.1 },
      { name: `${mode}: storing a turn in the page / a frame`, value: turn.pageMs / FRAME_MS, limit: 0.25 },
      { name: `${mode}: storing a turn in main / a frame`, value: (turn.mainMs + turn.writeMs) / FRAME_MS, limit: 1 },
    )
  }
  const refusals: Record<string, number> = {}
  for (const [name, { text }] of Object.entries(HOSTILE_FILES)) {
    writeFileSync(path, text())
    refusals[name] = await cpuMs(() => refuse(path))
  }
  console.table(rounded(refusals))
  return [
    ...figures,
    { name: 'opening a replay of 40,000 moves, seconds', value: await importSeconds(folder), limit: 2 },
    { name: 'slowest refusal, seconds', value: Math.max(...Object.values(refusals)) / 1000, limit: 1 },
  ]
}

export const files: Suite = {
  name: 'files',
  run() {
    const folder = mkdtempSync(join(tmpdir(), 'tilefall-bench-'))
    return measure(folder).finally(() => rmSync(folder, { recursive: true, force: true }))
  },
}
