// Measures key-to-pixel time and idle CPU, compared with GNOME's games and an empty Electron window.
import { type Figure, median, percentile, type Suite } from '../suite'
import { type KeyPlan, type KeyReading, timeKeys } from './probe'
import { EMPTY_WINDOW, gnomeGame, TILEFALL } from './programs'

const ROUNDS = 5
const PRESSES = 20
/** A blocked slide changes no pixel. More unanswered presses than this mean that no game was being played. */
const MAX_UNANSWERED = PRESSES / 4

export const SLIDES: KeyPlan = { keys: 'Left,Down,Right,Up', presses: PRESSES, region: '.15,.2,.7,.7' }
// Gravity also changes pixels, but only once a second, so it seldom disturbs a reading.
const SHIFTS: KeyPlan = { keys: 'Left,Right', presses: PRESSES, region: '.15,.1,.7,.8', 'begin-ms': 3000 }

const SUBJECTS = {
  '1024': () => timeKeys(TILEFALL, SLIDES),
  'GNOME 2048': () => timeKeys(gnomeGame('gnome-2048'), SLIDES),
  bucket: () => timeKeys(TILEFALL, { ...SHIFTS, 'begin-chord': 'Control_L+2', 'pause-chord': 'p' }),
  // Quadrapassel starts only by its Play button.
  Quadrapassel: () =>
    timeKeys(gnomeGame('quadrapassel'), { ...SHIFTS, 'begin-click': '.83,.88', 'pause-chord': 'Pause' }),
  'empty window': () => timeKeys(EMPTY_WINDOW, SLIDES),
}

type Subject = keyof typeof SUBJECTS
type Row = ReturnType<typeof toRow>

export const keys: Suite = {
  name: 'keys',
  run() {
    // Each round takes every subject in turn, so that all meet the same load on the machine.
    const subjects = Object.keys(SUBJECTS) as Subject[]
    const rows = Array.from({ length: ROUNDS }, () => subjects.map((name) => toRow(name, SUBJECTS[name]()))).flat()
    console.table(subjects.flatMap((name) => rows.filter((row) => row.subject === name)))
    return [...compare(rows, '1024', 'GNOME 2048'), ...compare(rows, 'bucket', 'Quadrapassel')]
  },
}

function toRow(subject: Subject, { latenciesMs, memoryMb, idleCpuPercent }: KeyReading) {
  const answered = latenciesMs.filter((ms) => ms !== null)
  const unanswered = latenciesMs.length - answered.length
  if (unanswered > MAX_UNANSWERED) throw new Error(`${subject} left ${unanswered} of ${PRESSES} presses unanswered.`)
  return { subject, p50Ms: median(answered), p95Ms: percentile(answered, 95), unanswered, memoryMb, idleCpuPercent }
}

function compare(rows: Row[], mode: Subject, peer: Subject): Figure[] {
  type Column = Exclude<keyof Row, 'subject'>
  const typical = (subject: Subject, column: Column) =>
    median(rows.filter((row) => row.subject === subject).map((row) => row[column]))
  const ratio = (other: Subject, column: Column) => typical(mode, column) / typical(other, column)
  const extraCpu = typical(mode, 'idleCpuPercent') - typical('empty window', 'idleCpuPercent')
  return [
    { name: `${mode}: key to pixel, p50 / ${peer}`, value: ratio(peer, 'p50Ms'), limit: 0.3 },
    { name: `${mode}: key to pixel, p50 / empty window`, value: ratio('empty window', 'p50Ms'), limit: 1.3 },
    { name: `${mode}: key to pixel, p95 / ${peer}`, value: ratio(peer, 'p95Ms'), limit: 0.8 },
    // CPU time is counted in 10 ms ticks, so the limit allows two over the five seconds measured.
    { name: `${mode}: idle CPU % over empty window`, value: extraCpu, limit: 0.5 },
  ]
}
