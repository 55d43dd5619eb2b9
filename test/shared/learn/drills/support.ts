import { encoder, Field } from 'tetris-fumen'
import { dealOpener } from '../../../../src/shared/learn/drills/deal'
import type { Drill } from '../../../../src/shared/learn/drills/drill'
import { createExercise } from '../../../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../../../src/shared/learn/drills/load'
import { play } from '../../../support/play'

/** A page is its rows, top first and apart by spaces. A comment may follow a bar. */
export function fumenWith(...pages: string[]): string {
  return encoder.encode(
    pages.map((page) => {
      const [rows, comment = ''] = page.split('|')
      return { field: Field.create(rows!.replaceAll(' ', '').replaceAll('.', '_').replaceAll('#', 'X')), comment }
    }),
  )
}

export const dealtPieces = ({ start }: Drill): string => start.piece!.shape + start.queue.join('')

/** The first deal that begins with these pieces. */
export function findDeal(fumen: string, first: RegExp): Drill {
  const opener = loadOpener({ fumen })
  for (let seed = 0; seed < 2000; seed++) {
    const drill = dealOpener(opener, seed)
    if (dealtPieces(drill).search(first) === 0) return drill
  }
  throw new Error(`No deal begins with ${first}`)
}

/** The ruling on each turn of a log, such as "lx hrx". A wrong one is taken back. */
export function rulingsOn(drill: Drill, log: string): string[] {
  const exercise = createExercise(drill)
  let before = exercise.start
  return log.split(' ').map((turn) => {
    const { state: after, events } = play(before, turn)
    const ruling = exercise.rule({ before, events, after })
    if (ruling.kind === 'wrong') return ruling.why
    before = after
    return ruling.kind
  })
}
