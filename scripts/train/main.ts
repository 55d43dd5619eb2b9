// Makes every weight that the sliding game's coach ships with. Everything is seeded, so a run writes the same files
// again. Seeds from a thousand million up are kept for training and tuning, so that the benchmark's stay unseen.

import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { People, type PeopleData } from '../../src/shared/ai/merge/people/model'
import type { LifespanNetwork } from '../../src/shared/ai/merge/search/lifespan'
import { readNetwork } from '../../src/shared/ai/merge/search/network'
import { readWeights } from '../../bench/coach/merge-players'
import { readRealGames, type RealGame } from '../../bench/coach/merge-real-games'
import { Checkpoints } from './checkpoints'
import { calibratePeople, trainPeople } from './people'
import { trainStrong } from './strong'

/** The model of people is built on the 4×4 network, so it comes after it. */
const PARTS = ['4x4', '5x5', 'people'] as const
const USAGE = `npm run train -- [--network ${PARTS.join('|')}] [--people FOLDER] [--calibrate-only]`
const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))

function readOptions(): {
  parts: (typeof PARTS)[number][]
  games: RealGame[]
  calibratesOnly: boolean
} {
  const { values } = parseArgs({
    options: {
      network: { type: 'string' },
      people: { type: 'string' },
      'calibrate-only': { type: 'boolean' },
    },
  })
  const parts = PARTS.filter((name) => name === (values.network ?? name))
  if (parts.length === 0) throw new Error(`--network must be one of ${PARTS.join(', ')}`)
  const games = readRealGames(values.people).filter(({ isReplay }) => !isReplay)
  return { parts, games, calibratesOnly: values['calibrate-only'] ?? false }
}

function report(line: string): void {
  const { user, system } = process.cpuUsage()
  console.log(`${((user + system) / 60e6).toFixed(1).padStart(5)} min  ${line}`)
}

let options: ReturnType<typeof readOptions>
try {
  options = readOptions()
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`)
  process.exit(2)
}

const checkpoints = new Checkpoints(inProject('node_modules/.cache/train'), report)
const weightsPath = (name: string): string => inProject(`src/shared/ai/merge/weights/${name}.bin`)
const writeData = (data: PeopleData): void =>
  writeFileSync(inProject('src/shared/ai/merge/people/people.json'), `${JSON.stringify(data, null, 2)}\n`)
const readLifespan = (): LifespanNetwork => readNetwork('4x4', readWeights('4x4'))

if (options.calibratesOnly) {
  writeData(calibratePeople(new People(readWeights('people'), readLifespan()), report))
} else {
  for (const part of options.parts) {
    if (part === 'people') {
      const { data, weights } = trainPeople(options.games, readLifespan(), checkpoints, report)
      writeFileSync(weightsPath(part), weights)
      writeData(data)
    } else writeFileSync(weightsPath(part), new Uint8Array(trainStrong(part, checkpoints)))
  }
  checkpoints.clear()
}
