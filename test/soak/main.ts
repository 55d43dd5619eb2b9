// npm run soak [-- kills [cases]]: kills the real app at random moments of play, then fuzzes the readers.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRng, seedRandom } from '../../src/shared/engine'
import { ACTIVITIES } from '../e2e/support/kill-activities'
import { type Loss, playUntilKilled } from '../e2e/support/kill-round'
import { Tilefall } from '../e2e/support/tilefall'
import { fuzzCase, type Fuzzer } from '../fuzz/fuzzer'
import { FUZZERS } from '../fuzz/fuzzers'

const PROMISED_MS = 250
const FAILURES_SHOWN = 5
/** So many kills in a row are of one activity, so that each is also resumed straight after a kill. */
const KILLS_IN_A_ROW = 5
const [kills = 1000, cases = 1_400_000] = process.argv.slice(2).map(Number)

async function killRounds(profile: string): Promise<Record<string, Loss[]>> {
  const rng = createRng(seedRandom(9))
  const activities = Object.entries(ACTIVITIES)
  const losses: Record<string, Loss[]> = {}
  let app = await Tilefall.launch(profile)
  for (let round = 0; round < kills; round++) {
    const [name, activity] = activities[Math.floor(round / KILLS_IN_A_ROW) % activities.length]!
    const lossIn = await playUntilKilled(app, activity, 100 + rng.below(1000), rng)
    app = await Tilefall.launch(profile)
    const loss = await lossIn(app)
    ;(losses[name] ??= []).push(loss)
    if (loss.oldestMs > PROMISED_MS || round % 20 === 19)
      console.log(`Kill ${round + 1}, ${name}: lost ${loss.oldestMs.toFixed()} ms, load ${loadavg()[0]!.toFixed(1)}`)
  }
  await app.quit()
  return losses
}

function figuresOf(losses: Loss[]) {
  return {
    kills: losses.length,
    'turns played': losses.reduce((sum, { turnsPlayed }) => sum + turnsPlayed, 0),
    'lost nothing': losses.filter(({ turns }) => turns === 0).length,
    'most turns lost': Math.max(0, ...losses.map(({ turns }) => turns)),
    'oldest lost, ms': Math.round(Math.max(0, ...losses.map(({ oldestMs }) => oldestMs))),
    'past the promise': losses.filter(({ oldestMs }) => oldestMs > PROMISED_MS).length,
  }
}

function outcomesOf(fuzzer: Fuzzer) {
  const outcomes = { opened: 0, refused: 0, failed: 0 }
  for (let number = 0; number < cases / Object.keys(FUZZERS).length; number++) {
    try {
      outcomes[fuzzCase(fuzzer, number)]++
    } catch (error) {
      if (outcomes.failed++ < FAILURES_SHOWN) console.error(error)
      process.exitCode = 1
    }
  }
  return outcomes
}

const each = <T, U>(table: Record<string, T>, work: (entry: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, work(entry)]))

console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}`)
const profile = mkdtempSync(join(tmpdir(), 'tilefall-soak-'))
const figures = each(await killRounds(profile), figuresOf)
const damaged = readdirSync(profile, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.damaged-'))
rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
console.table(figures)
console.log(`Damaged files: ${damaged.length}`)
if (damaged.length > 0 || Object.values(figures).some((row) => row['past the promise'] > 0)) process.exitCode = 1

console.table(each(FUZZERS, outcomesOf))
