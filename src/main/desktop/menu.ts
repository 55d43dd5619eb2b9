// Keeps the native menu in step with the game. It is rebuilt only when its lists, language or layout change.

import { Menu } from 'electron'
import { COMMANDS, type Status } from '../../shared/ipc/commands'
import { deepEqual } from '../../shared/engine'
import { translation } from '../../shared/i18n/translation'
import { collapseMenus, type MenuActions, menuTemplate, type Recents } from './menu-template'

/** The whole menu bar fits a window this wide in every language, with room to spare for a larger font. */
const FULL_MENU_BAR_PX = 540

export class AppMenu {
  readonly #actions: MenuActions
  readonly #onOpen: () => void
  #builtFrom: object | undefined
  #menu: Menu | undefined

  constructor(actions: MenuActions, onOpen: () => void) {
    this.#actions = actions
    this.#onOpen = onOpen
  }

  /** Without a status there is no game on screen, so the commands that need one are disabled. */
  show({ recentFiles, recentGames }: Recents, status: Status | undefined, windowWidth = Infinity): void {
    const isMac = process.platform === 'darwin'
    const isFolded = !isMac && windowWidth < FULL_MENU_BAR_PX
    const recents = { recentFiles, recentGames }
    const builtFrom = { recents, isFolded, language: translation().language }
    if (!this.#menu || !deepEqual(builtFrom, this.#builtFrom)) {
      this.#builtFrom = builtFrom
      const menus = menuTemplate(recents, this.#actions, isMac)
      this.#menu = Menu.buildFromTemplate(isFolded ? collapseMenus(menus) : menus)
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
