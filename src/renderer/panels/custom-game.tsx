import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { MODE_IDS, type ModeId } from '../../shared/engine'
import type { Game } from '../../shared/save/game'
import { parentMode } from '../../shared/games/games'
import { say } from '../../shared/i18n/say'
import { openDialog } from '../dom'
import { Switch } from './fields'
import { panelsOf } from './game-panels'
import { Frame } from './parts'

/** It opens at `mode` or, if that game has no rules to choose, at the first that has. */
export function CustomGame({ mode, begin }: { mode: ModeId; begin: (game: Game) => void }): VNode {
  const modes = MODE_IDS.filter((id) => panelsOf(id).CustomGame)
  const [page, setPage] = useState(modes.includes(parentMode(mode)) ? parentMode(mode) : modes[0]!)
  const Form = panelsOf(page).CustomGame!
  // Where it takes the place of Choose a Game, the button that had the focus has gone.
  useLayoutEffect(() => openDialog()?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus(), [])
  const pages = modes.map((id) => [id, say(`mode.${id}`)] as const)
  return (
    <Frame
      title={say('custom.title')}
      beside={<Switch label={say('panel.page')} value={page} options={pages} onChange={setPage} />}
    >
      <Form begin={begin} />
    </Frame>
  )
}
