import type { ModeId } from '../../shared/engine'
import type { Table } from '../play/table'
import { advise, reportFailure } from './client'

export function giveHint<M extends ModeId>(table: Table<M>): void {
  const { session } = table
  if (session.standing.over) return
  table.stopAutoplay()
  if (table.overlay.kind) table.standBy()
  session.markHelp('hint')
  table.redraw()
  const { moment } = table
  advise(session.mode, session.state).then(
    (advice) => table.moment === moment && table.showAdvice(advice),
    reportFailure,
  )
}
