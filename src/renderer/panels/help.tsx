import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type CommandId, COMMANDS, commandLabel, commandShortcut } from '../../shared/ipc/commands'
import type { ModeId } from '../../shared/engine'
import { listControls, GAMES, parentMode, SOLO_MODE_IDS, variantKey } from '../../shared/games/games'
import { variantName } from '../../shared/games/variant-key'
import { getPadBindings } from '../../shared/settings/pads'
import { formatList } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import type { App } from '../app'
import { IS_MAC } from '../dom'
import { shortcutLabel } from '../input/key-names'
import { padLabel } from '../input/pad-names'
import { bindings, settings } from '../preferences'
import { Switch } from './fields'
import { panelsOf } from './game-panels'
import { Frame, KeyCap } from './parts'
import { padControlsOf } from './preferences/gamepad'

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

function padHelpOf(mode: ModeId): string {
  const uses = padControlsOf(mode).flatMap(([name, control]) => {
    const buttons = getPadBindings(settings(), mode)[name]?.map(padLabel) ?? []
    return buttons.length > 0 ? say('pad.use', { control, buttons: formatList(buttons) }) : []
  })
  return say('pad.help', { uses: formatList(uses) })
}

type Games = Pick<App, 'session' | 'sessionOf'>

function Rules<M extends ModeId>({ mode, games }: { mode: M; games: Games }): VNode {
  const rules = games.sessionOf(mode)?.state.rules ?? GAMES[mode].defaultRules
  return (
    <p>
      <strong>{say('sentence', { text: variantName(variantKey(mode, rules)) })}</strong> {panelsOf(mode).explain(rules)}
    </p>
  )
}

export function Help({ games }: { games: Games }): VNode {
  const [page, setPage] = useState<ModeId | 'menu'>(games.session.mode)
  // There is room for few pages, so a match takes the page of the game in whose menu it stands.
  const modes = SOLO_MODE_IDS.map((mode) => (mode === parentMode(games.session.mode) ? games.session.mode : mode))
  const pages = [...modes.map((mode) => [mode, say(`mode.${mode}`)] as const), ['menu', say('help.shortcuts')] as const]
  return (
    <Frame
      title={say('help.title')}
      size="medium"
      beside={<Switch label={say('panel.page')} value={page} options={pages} onChange={setPage} />}
    >
      <div class="body prose" tabIndex={0} role="region" aria-label={say('help.instructions')}>
        {page === 'menu' ? (
          <Shortcuts />
        ) : (
          <>
            <Rules mode={page} games={games} />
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
            <p class="soft">{padHelpOf(page)}</p>
            <p class="soft">{say('help.assisted')}</p>
          </>
        )}
      </div>
    </Frame>
  )
}
