import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { MODE_IDS, type ModeId } from '../../../shared/engine'
import { parentMode } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import type { PanelsByGame, StartProps } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import { openDialog } from '../../platform/dom'
import { Switch } from '../../ui/fields'
import { Panel } from '../../ui/parts'

interface Props {
  readonly panels: PanelsByGame
  readonly mode: ModeId
  readonly host: Host
}

export function createStartProps(host: Host): StartProps {
  return {
    begin: (game) => host.sessions.begin(game),
    choose: (game) => host.enqueue(() => openDialog() && host.sessions.choose(game)),
  }
}

/** It opens at `mode` or, if that game has no rules to choose, at the first that has. */
export function CustomGame({ host, panels, mode }: Props): VNode {
  const modes = MODE_IDS.filter((id) => panels[id].CustomGame)
  const [page, setPage] = useState(modes.includes(parentMode(mode)) ? parentMode(mode) : modes[0]!)
  const Form = panels[page].CustomGame!
  // When this replaces Choose a Game, the button that had the focus is gone.
  useLayoutEffect(() => openDialog()?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus(), [])
  const pages = modes.map((id) => [id, say(`mode.${id}`)] as const)
  return (
    <Panel
      title={say('custom.title')}
      beside={<Switch label={say('panel.page')} value={page} options={pages} onChange={setPage} />}
    >
      <Form {...createStartProps(host)} />
    </Panel>
  )
}
