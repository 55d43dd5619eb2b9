// Trains the sliding game's networks, then calibrates them. Everything is seeded: a run writes the same files again.

import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { loadNetwork, weightsFile } from '../../bench/coach/merge-players'
import { percent } from '../../bench/coach/report'
import type { Curve } from '../../src/shared/coach/merge/calibration'
import { NETWORK_NAMES, type NetworkName, RULES_OF_NETWORK, writeWeights } from '../../src/shared/coach/merge/network'
import { TupleNetwork } from '../../src/shared/coach/merge/tuples'
import { diceFrom, seedRandom } from '../../src/shared/engine'
import { calibrate } from './calibrate'
import { Learner, type Lesson } from './learner'

// Seeds from a thousand million up are kept for training and tuning, so that the benchmark's small ones stay unseen.
const TRAINING_SEED = 1_000_000_000
const CALIBRATION_SEED = 1_200_000_000

const CURVES_FILE = new URL('../../src/shared/coach/merge/curves.json', import.meta.url)

/** Even odds for the two new tiles make the game harder, which teaches more about trouble than the real odds do. */
const LESSONS: Record<NetworkName, readonly Lesson[]> = {
  '4x4': [
    { moves: 30e6, horizon: 50, rate: 0.5, largerPercent: 50 },
    { moves: 60e6, horizon: 100, rate: 0.3, largerPercent: 50 },
    { moves: 70e6, horizon: 100, rate: 0.15, largerPercent: 50 },
    { moves: 40e6, horizon: 100, rate: 0.05, largerPercent: 50 },
    { moves: 40e6, horizon: 100, rate: 0.02, largerPercent: 25 },
  ],
  '5x5': [
    { moves: 25e6, horizon: 100, rate: 0.4, largerPercent: 50 },
    { moves: 20e6, horizon: 100, rate: 0.15, largerPercent: 50 },
    { moves: 10e6, horizon: 100, rate: 0.05, largerPercent: 50 },
  ],
}

function train(name: NetworkName): void {
  const rules = RULES_OF_NETWORK[name]
  const tuples = new TupleNetwork(rules.size)
  LESSONS[name].forEach((lesson, i) => {
    const won = new Learner(tuples, rules, diceFrom(seedRandom(TRAINING_SEED + i))).study(lesson)
    console.log(`${name}: lesson ${i + 1} of ${LESSONS[name].length}, ${percent(won)} won looking one move ahead`)
  })
  writeFileSync(weightsFile(name), new Uint8Array(writeWeights(tuples)))
}

function writeCurve(name: NetworkName): void {
  const curves = JSON.parse(readFileSync(CURVES_FILE, 'utf8')) as Record<NetworkName, Curve>
  curves[name] = calibrate(loadNetwork(RULES_OF_NETWORK[name]), CALIBRATION_SEED)
  writeFileSync(CURVES_FILE, `${JSON.stringify(curves, null, 2)}\n`)
}

const { values } = parseArgs({ options: { network: { type: 'string' }, 'calibrate-only': { type: 'boolean' } } })
const names = NETWORK_NAMES.filter((name) => name === (values.network ?? name))
if (names.length === 0) {
  console.error(`--network must be one of ${NETWORK_NAMES.join(', ')}`)
  process.exitCode = 2
}
for (const name of names) {
  if (!values['calibrate-only']) train(name)
  writeCurve(name)
}
