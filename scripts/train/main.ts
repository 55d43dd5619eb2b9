// Makes every weight that the sliding game's coach ships with. Everything is seeded, so a run writes the same files
// again. Seeds from a thousand million up are kept for training and tuning, so that the benchmark's stay unseen.

import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { readStackers, type StackerGame } from '../../bench/coach/bucket-stackers'
import { readRealGames, type RealGame } from '../../bench/coach/merge-real-games'
import { NETWORK_NAMES } from '../../src/shared/ai/merge/search/network'
import type { PeopleData } from '../../src/shared/ai/merge/people/model'
import { fitBucketJudge } from './bucket-judge'
import { Checkpoints } from './checkpoints'
import { calibratePeople, trainPeople } from './people'
import { trainStrong } from './strong'

const PARTS = ['people', ...NETWORK_NAMES] as const
const USAGE = `npm run train -- [--network ${PARTS.join('|')}] [--people FOLDER] [--calibrate-only]
npm run train -- --stackers FOLDER`
const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))

function readOptions(): {
  parts: (typeof PARTS)[number][]
  games: RealGame[]
  calibratesOnly: boolean
  stackers: StackerGame[] | undefined
} {
  const { values } = parseArgs({
    options: {
      network: { type: 'string' },
      people: { type: 'string' },
      stackers: { type: 'string' },
      'calibrate-only': { type: 'boolean' },
    },
  })
  const parts = PARTS.filter((name) => name === (values.network ?? name))
  if (parts.length === 0) throw new Error(`--network must be one of ${PARTS.join(', ')}`)
  const stackers = values.stackers === undefined ? undefined : readStackers(values.stackers)
  return { stackers, parts, games: readRealGames(values.people), calibratesOnly: values['calibrate-only'] ?? false }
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
const writeLearned = (learned: PeopleData): void =>
  writeFileSync(inProject('src/shared/ai/merge/people/people.json'), `${JSON.stringify(learned, null, 2)}\n`)

if (options.stackers) fitBucketJudge(options.stackers, report)
else if (options.calibratesOnly) {
  writeLearned(calibratePeople(Uint8Array.from(readFileSync(weightsPath('people'))).buffer, report))
} else {
  for (const part of options.parts) {
    if (part === 'people') {
      const { learned, weights } = trainPeople(options.games, checkpoints, report)
      writeFileSync(weightsPath(part), new Uint8Array(weights))
      writeLearned(learned)
    } else writeFileSync(weightsPath(part), new Uint8Array(trainStrong(part, checkpoints)))
  }
  checkpoints.clear()
}
