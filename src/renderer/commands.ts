// What the page does for each command. Panels, the clipboard's formats and the coach are loaded on first use.

import type { PageCommand } from '../shared/commands'
import type { BucketVariant, MergeVariant, ModeId } from '../shared/engine'
import type { App } from './app'
import { openDialog } from './dom'
import { nextGame, variantGame } from './game/new-games'
import { settings } from './preferences'

export async function carryOut(app: App, command: PageCommand): Promise<void> {
  const { table } = app
  const { session } = table
  const isBehindPanel = openDialog() !== null
  switch (command) {
    case 'newGame':
      return app.begin(nextGame(session.mode, session.state))
    case 'undo':
    case 'redo':
      return isBehindPanel ? undefined : table.travel(command === 'undo' ? -1 : 1)
    case 'pause':
      return table.halt()
    case 'resume':
      return isBehindPanel ? undefined : table.resume()
    case 'mode:1024':
    case 'mode:bucket':
      return app.showMode(command.slice('mode:'.length) as ModeId)
    case 'daily':
      return (await import('./game/shared-games')).playDaily(app, session.mode)
    case 'copy':
      return (await import('./game/positions')).copyPosition(session)
    case 'copyGame':
      return (await import('./game/positions')).copyGame(app)
    case 'hint':
      return isBehindPanel ? undefined : (await import('./coach/hint')).giveHint(table)
    case 'autoplay':
      return isBehindPanel ? undefined : (await import('./coach/autoplay')).toggleAutoplay(table)
    case 'chooseGame':
    case 'customGame':
    case 'gameCode':
    case 'editor':
    case 'library':
    case 'preferences':
    case 'replay':
    case 'review':
    case 'help':
    case 'about':
      table.halt()
      return (await import('./panels/panels')).openPanel(app, command)
    default:
      return app.begin(variantGame(command.slice('variant:'.length) as MergeVariant | BucketVariant, settings()))
  }
}
