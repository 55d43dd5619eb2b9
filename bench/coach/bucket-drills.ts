// Generates drills and plays each one's solution on the real engine. What counts is what the engine then reports.

import type { Award } from '../../src/shared/engine'
import { OPENER_IDS, type OpenerId } from '../../src/shared/games/bucket/openers'
import { dealOpener } from '../../src/shared/learn/drills/deal'
import type { Drill } from '../../src/shared/learn/drills/drill'
import { createExercise } from '../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../src/shared/learn/drills/load'
import { dealPerfectClear } from '../../src/shared/learn/drills/perfect-clears'
import { MASTERED, perfectClearSize } from '../../src/shared/learn/drills/skill'
import { findSolution, playTurn } from '../../src/shared/learn/exercise'
import type { OnProgress, Row } from './report'

const DRILLS = 1000
const FEATS: Record<OpenerId, string> = {
  tki: 'spin 2',
  mko: 'spin 2',
  'dt-cannon': 'spin 2, spin 3',
  'perfect-clear': 'emptied',
}

const nameSpecialClear = ({ emptied, spin, lines }: Award): string[] =>
  emptied ? ['emptied'] : spin === 'full' && lines > 1 ? [`spin ${lines}`] : []

/** The T-spins and perfect clears that the solution earns, or undefined if it does not get to the end. */
export function listSpecialClears(drill: Drill): string | undefined {
  const exercise = createExercise(drill)
  const answers = findSolution(exercise)
  const events =
    answers &&
    playTurn(
      exercise,
      drill.start,
      answers.flatMap(({ actions }) => actions),
    ).events
  return events?.flatMap((event) => (event.type === 'locked' ? nameSpecialClear(event.award) : [])).join(', ')
}

/** Half are openers, each also mirrored, and half perfect clears of every size. */
export function drillRows(seed: number, onProgress: OnProgress): Row[] {
  const times: number[] = []
  let solved = 0
  for (let made = 0; made < DRILLS; made++) {
    const turn = made >> 1
    const opener = made % 2 === 0 ? OPENER_IDS[(turn >> 1) % OPENER_IDS.length] : undefined
    const began = process.cpuUsage()
    const drill = opener
      ? dealOpener(loadOpener({ id: opener, isMirrored: turn % 2 === 1 }), seed + made)
      : dealPerfectClear(perfectClearSize(turn % (MASTERED + 1)), seed + made)
    times.push(process.cpuUsage(began).user / 1000)
    if (listSpecialClears(drill)?.endsWith(opener ? FEATS[opener] : 'emptied')) solved++
    onProgress(made + 1, DRILLS)
  }
  const p95 = times.toSorted((a, b) => a - b)[Math.floor(DRILLS * 0.95)]!
  return [
    {
      what: `${DRILLS} generated drills`,
      result: `${solved} solved on the engine`,
      target: 'all',
      met: solved === DRILLS,
    },
    { what: 'Processor time to make a drill, p95', result: `${p95.toFixed(0)} ms`, target: '250 ms', met: p95 <= 250 },
  ]
}
