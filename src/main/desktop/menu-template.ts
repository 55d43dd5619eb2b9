// The menu's layout. Labels, shortcuts and conditions come from the table of commands.

import type { MenuItemConstructorOptions as Item } from 'electron'
import { listMatchModes, listVariants, SOLO_MODE_IDS, type SoloModeId } from '../../shared/games/games'
import { variantName } from '../../shared/games/variant-key'
import { type MessageId, say } from '../../shared/i18n/say'
import { type CommandId, commandLabel, COMMANDS, commandShortcut } from '../../shared/ipc/commands'
import type { AppState, RecentGame } from '../store/app-state'

export interface MenuActions {
  run(command: CommandId): void
  openFile(path: string): void
  resumeGame(id: string): void
  clearRecentFiles(): void
}

export type Recents = Pick<AppState, 'recentFiles' | 'recentGames'>

const UNFOLDED_MENUS = 3
const SEPARATOR: Item = { type: 'separator' }

type SystemRole = Extract<MessageId, `menu.mac.${string}`> extends `menu.mac.${infer Role}` ? Role : never

/** An item that macOS handles itself. Electron has only English labels for these. */
function system(role: SystemRole): Item {
  return { role, label: say(`menu.mac.${role}`) }
}

function formatRecentGame({ variant, playedAt, score, attempts, opponentScore }: RecentGame): string {
  const values = { variant: variantName(variant), score, attempts, opponentScore, playedAt: Date.parse(playedAt) }
  if (opponentScore !== null) return say('menu.recent-match', values)
  return say(attempts > 1 ? 'menu.recent-attempts' : 'menu.recent-game', values)
}

/** A menu bar drops the menus that do not fit. In a narrow window, those after the first few move into one. */
export function collapseMenus(menus: Item[]): Item[] {
  return [...menus.slice(0, UNFOLDED_MENUS), { label: say('menu.more'), submenu: menus.slice(UNFOLDED_MENUS) }]
}

export function menuTemplate(recents: Recents, actions: MenuActions, isMac: boolean): Item[] {
  const item = (id: CommandId): Item => ({
    id,
    label: commandLabel(id),
    type: COMMANDS[id].checked ? 'checkbox' : 'normal',
    accelerator: commandShortcut(id, isMac),
    click: () => actions.run(id),
  })
  const items = (...ids: (CommandId | Item)[]): Item[] => ids.map((id) => (typeof id === 'string' ? item(id) : id))
  const variants = (mode: SoloModeId): Item => ({
    label: say(`mode.${mode}.variants`),
    submenu: [
      ...listVariants(mode).map((id) => item(`variant:${id}`)),
      ...listMatchModes(mode).map((id) => item(`mode:${id}`)),
    ],
  })
  const list = (id: string, label: string, entries: Item[]): Item => ({
    id,
    label,
    enabled: entries.length > 0,
    submenu: entries,
  })
  // A single ampersand in a label would mark the next letter as the item's access key.
  const text = (label: string): string => label.replaceAll('&', '&&')

  const files = recents.recentFiles.map((path): Item => ({ label: text(path), click: () => actions.openFile(path) }))
  const clear: Item[] =
    files.length > 0
      ? [SEPARATOR, { label: say('menu.clear-recent-files'), click: () => actions.clearRecentFiles() }]
      : []
  const games = recents.recentGames.map((game): Item => ({
    label: text(formatRecentGame(game)),
    click: () => actions.resumeGame(game.id),
  }))
  const onMac = (...entries: (CommandId | Item)[]): Item[] => (isMac ? items(...entries) : [])
  const exceptOnMac = (...entries: (CommandId | Item)[]): Item[] => (isMac ? [] : items(...entries))

  return [
    ...onMac({
      label: say('menu.app'),
      submenu: items(
        'about',
        SEPARATOR,
        'preferences',
        SEPARATOR,
        system('services'),
        SEPARATOR,
        system('hide'),
        system('hideOthers'),
        system('unhide'),
        SEPARATOR,
        'quit',
      ),
    }),
    {
      label: say('menu.file'),
      submenu: [
        ...items(
          'newGame',
          'customGame',
          SEPARATOR,
          'open',
          list('recentFiles', say('menu.recent-files'), [...files, ...clear]),
        ),
        ...items(
          list('recentGames', say('menu.recent-games'), games),
          'library',
          SEPARATOR,
          'save',
          'saveAs',
          SEPARATOR,
        ),
        ...onMac(system('close')),
        ...exceptOnMac('preferences', SEPARATOR, 'quit'),
      ],
    },
    {
      label: say('menu.edit'),
      submenu: [
        ...items('undo', 'redo', SEPARATOR),
        ...onMac(system('cut')),
        ...items('copy', 'copyGame', 'paste'),
        ...onMac(system('selectAll')),
        ...items(SEPARATOR, 'editor'),
      ],
    },
    {
      label: say('menu.game'),
      submenu: items(
        ...SOLO_MODE_IDS.map((mode) => item(`mode:${mode}`)),
        SEPARATOR,
        ...SOLO_MODE_IDS.map(variants),
        'chooseGame',
        'daily',
        'gameCode',
        SEPARATOR,
        'pause',
        'resume',
      ),
    },
    { label: say('menu.coach'), submenu: items('hint', 'autoplay', SEPARATOR, 'replay', 'review') },
    {
      label: say('menu.learn'),
      submenu: items('today', 'nextStep', SEPARATOR, 'lessons', 'nextLesson', SEPARATOR, 'puzzles', 'progress'),
    },
    { label: say('menu.view'), submenu: items('fullScreen') },
    ...onMac({ ...system('windowMenu'), submenu: [system('minimize'), system('zoom'), SEPARATOR, system('front')] }),
    { label: say('menu.help'), role: 'help', submenu: [item('help'), ...exceptOnMac('about')] },
  ]
}
