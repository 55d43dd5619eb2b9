import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Learning } from '../../../src/main/store/learning'
import { MAX_PUZZLES, MAX_STUDIES } from '../../../src/shared/learn/study'
import { puzzle, study } from '../../shared/learn/studies'
import { mergeGame } from '../../support/games'
import { gamePath, openStore, scratchFolder } from '../support/scratch'

const [older, current] = [mergeGame(40, { seed: 1 }), mergeGame(20, { seed: 2 })]
const ofOlder = study({ game: older.id })

async function studied() {
  const root = scratchFolder()
  const { store, keep, settle } = await openStore(root)
  await keep(older, current)
  const learning = new Learning(store)
  learning.keep(ofOlder)
  learning.learned.change({ lessons: ['sliding'] })
  await settle()
  const relaunch = async () => {
    const again = await openStore(root)
    return { ...again, learning: new Learning(again.store) }
  }
  return { root, learning, settle, relaunch, onDisk: () => readFileSync(join(root, 'puzzles.json'), 'utf8') }
}

test('lessons and puzzles are there at the next launch', async () => {
  const { learning, notices } = await (await studied()).relaunch()
  expect([learning.learned.value.lessons, learning.studies, notices]).toEqual([['sliding'], [ofOlder], []])
})

test('deleting a game deletes its puzzles, also those still being mined, and restoring it brings them back', async () => {
  const { learning, settle, onDisk } = await studied()
  await learning.deleteGame(older.id)
  learning.keep(ofOlder)
  await settle()
  expect(onDisk()).not.toContain(older.id)
  await learning.restoreGame(older.id)
  expect(learning.studies).toEqual([ofOlder])
})

test('a game that was removed by hand has no puzzles', async () => {
  const { root, relaunch } = await studied()
  rmSync(gamePath(root, older))
  expect((await relaunch()).learning.studies).toEqual([])
})

test.each([
  ['cut short', (text: string) => text.slice(0, 200)],
  ['with a board that cannot be', () => JSON.stringify({ studies: [study({ puzzles: [puzzle({ position: {} })] })] })],
])('a file of puzzles %s is set aside and explained, and the lessons stay', async (_, damage) => {
  const { root, relaunch, onDisk } = await studied()
  const damaged = damage(onDisk())
  writeFileSync(join(root, 'puzzles.json'), damaged)
  const { learning, notices, settle } = await relaunch()
  expect([learning.studies, learning.learned.value.lessons]).toEqual([[], ['sliding']])
  await settle()
  const aside = readdirSync(root).find((name) => name.startsWith('puzzles.json.damaged-'))!
  expect(readFileSync(join(root, aside), 'utf8')).toBe(damaged)
  expect(notices).toMatchObject([{ problem: true, text: expect.stringContaining(aside) }])
})

test('a file with as many puzzles as are ever kept is read back whole', async () => {
  const { root, relaunch } = await studied()
  const puzzles = Array.from({ length: MAX_PUZZLES }, (_, turn) => puzzle({ turn }))
  const studies = Array.from({ length: 2 * (MAX_STUDIES.own + MAX_STUDIES.simulated) }, (_, at) =>
    study({ game: `simulated-${at}`, isSimulated: true, puzzles }),
  )
  writeFileSync(join(root, 'puzzles.json'), JSON.stringify({ studies }, null, 2))
  const { learning, notices } = await relaunch()
  expect([learning.studies.length, notices]).toEqual([studies.length, []])
})

test.each([
  ['an end that is cut off', (text: string) => text.slice(0, -100), ['simulated-2', 'simulated-1']],
  ['zero bytes', (text: string) => text.replace('"simulated-1"', '\0\0\0'), ['simulated-2', older.id]],
  ['a tile that cannot be', (text: string) => text.replace(/ 32,/, ' 33,'), ['simulated-1', older.id]],
])('%s costs only the puzzles of the game that it touches', async (_, damage, kept) => {
  const { root, relaunch, onDisk, learning: before, settle } = await studied()
  for (const game of ['simulated-1', 'simulated-2']) before.keep(study({ game, isSimulated: true }))
  await settle()
  writeFileSync(join(root, 'puzzles.json'), damage(onDisk()))
  const mending = await relaunch()
  expect(mending.learning.studies.map(({ game }) => game)).toEqual(kept)
  await mending.settle()
  expect(mending.notices).toMatchObject([{ problem: true }])
  const { learning, notices } = await relaunch()
  expect([learning.studies.map(({ game }) => game), notices]).toEqual([kept, []])
})
