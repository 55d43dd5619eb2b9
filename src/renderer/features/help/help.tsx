import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import type { GameDescription } from '../../../shared/games/description'
import { listControls, parentMode, SOLO_MODE_IDS } from '../../../shared/games/games'
import { variantName } from '../../../shared/games/variant-key'
import { say } from '../../../shared/i18n/say'
import { type CommandId, commandLabel, COMMANDS, commandShortcut } from '../../../shared/ipc/commands'
import type { PanelsByGame } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import { shortcutLabel } from '../../input/names'
import { IS_MAC } from '../../platform/dom'
import { bindings } from '../../platform/settings'
import { Switch } from '../../ui/fields'
import { KeyCap, Panel } from '../../ui/parts'

function Shortcuts(): VNode {
  const rows = (Object.keys(COMMANDS) as CommandId[]).flatMap((id) => {
    const shortcut = commandShortcut(id, IS_MAC)
    return shortcut
      ? [
          <li>
            <span>{commandLabel(id).replace('…', '')}</span>
            <kbd>{shortcutLabel(shortcut)}</kbd>
          </li>,
        ]
      : []
  })
  return <ul class="key-list">{rows}</ul>
}

interface Props {
  readonly host: Host
  readonly panels: PanelsByGame
}

function Rules<M extends ModeId>({ host, panels, mode }: Props & { mode: M }): VNode {
  const description: GameDescription<M> = host.games[mode].description
  const rules = host.sessions.get(mode)?.state.rules ?? description.defaultRules
  return (
    <p>
      <strong>{say('sentence', { text: variantName(description.variantKey(rules)) })}</strong>{' '}
      {panels[mode].explain(rules)}
    </p>
  )
}

export function Help({ host, panels }: Props): VNode {
  const current = host.stage.session.mode
  const [page, setPage] = useState<ModeId | 'menu'>(current)
  // There is room for few tabs, so during a match Versus takes the tab of its parent game.
  const modes = SOLO_MODE_IDS.map((mode) => (mode === parentMode(current) ? current : mode))
  const pages = [...modes.map((mode) => [mode, say(`mode.${mode}`)] as const), ['menu', say('help.shortcuts')] as const]
  return (
    <Panel
      title={say('help.title')}
      size="medium"
      beside={<Switch label={say('panel.page')} value={page} options={pages} onChange={setPage} />}
    >
      <div class="body prose" tabIndex={0} role="region" aria-label={say('help.instructions')}>
        {page === 'menu' ? (
          <Shortcuts />
        ) : (
          <>
            <Rules mode={page} host={host} panels={panels} />
            <ul class="key-list">
              {listControls(page).map(([control, label]) => (
                <li>
                  <span>{label}</span>
                  {bindings(page)[control]?.map((name) => (
                    <KeyCap name={name} />
                  ))}
                </li>
              ))}
            </ul>
            <p class="soft">{say(`help.${page}.tip`)}</p>
          </>
        )}
      </div>
    </Panel>
  )
}
