// Keeps the native menu in step with the game. It is rebuilt only when one of its lists, or the language, changes.

import { Menu } from 'electron'
import { COMMANDS, type Status } from '../../shared/ipc/commands'
import { deepEqual } from '../../shared/engine'
import { translation } from '../../shared/i18n/translation'
import { type MenuActions, menuTemplate, type Recents } from './menu-template'

export class AppMenu {
  readonly #actions: MenuActions
  readonly #onOpen: () => void
  #builtFrom: object | undefined
  #menu: Menu | undefined

  constructor(actions: MenuActions, onOpen: () => void) {
    this.#actions = actions
    this.#onOpen = onOpen
  }

  /** Without a status there is no game on screen, and what needs one is greyed out. */
  show({ recentFiles, recentGames }: Recents, status: Status | undefined): void {
    const recents = { recentFiles, recentGames }
    const builtFrom = { recents, language: translation().language }
    if (!this.#menu || !deepEqual(builtFrom, this.#builtFrom)) {
      this.#builtFrom = builtFrom
      this.#menu = Menu.buildFromTemplate(menuTemplate(recents, this.#actions, process.platform === 'darwin'))
      for (const { submenu } of this.#menu.items) submenu?.on('menu-will-show', this.#onOpen)
      Menu.setApplicationMenu(this.#menu)
    }
    for (const [id, { enabled, checked }] of Object.entries(COMMANDS)) {
      const item = (enabled ?? checked) && this.#menu.getMenuItemById(id)
      if (item && enabled) item.enabled = status !== undefined && enabled(status)
      if (item && checked) item.checked = status !== undefined && checked(status)
    }
  }
}
