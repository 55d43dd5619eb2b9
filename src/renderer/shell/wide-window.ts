// The columns beside the board are loaded only once the window is wide enough for them, and rest while it is not.

import type { PageCommand } from '../../shared/ipc/commands'
import type { ModeId } from '../../shared/engine'
import type { Session } from '../play/session'
import type { Columns } from './columns'

const WIDE = matchMedia('(width >= 960px) and (aspect-ratio >= 3 / 2)')

export type ShowInColumns = <M extends ModeId>(session: Session<M>) => void

/** Gives the way to show a game in the columns. Only the latest of these follows the window. */
export function columnsOfWideWindow(run: (command: PageCommand) => void): ShowInColumns {
  let columns: Promise<Columns> | undefined
  const show: ShowInColumns = (session) => {
    WIDE.onchange = () => show(session)
    if (!WIDE.matches) return void document.body.classList.toggle('columned', false)
    columns ??= import('./columns').then(({ Columns }) => new Columns(run))
    void columns.then((loaded) => WIDE.matches && loaded.show(session))
  }
  return show
}
