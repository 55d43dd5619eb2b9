// What main does for each of the page's requests.

import { app, clipboard } from 'electron'
import { translation } from '../../shared/i18n/translation'
import { listFinishedGames } from '../../shared/learn/progress'
import type { Desktop } from './desktop'
import { watchForGamepads } from './gamepads'
import { loadLanguage } from './language'
import type { Handlers } from './requests'
import { keepScreenAwake } from './screen-awake'
import { applyTheme } from './window'

export function createHandlers(desktop: Desktop): Handlers {
  const { store, page } = desktop
  let stopWatchingPads: (() => void) | undefined
  return {
    async boot(_, sender) {
      const game = await desktop.attachPage(sender)
      const { mode, bests } = store.state.value
      stopWatchingPads?.()
      stopWatchingPads = watchForGamepads((mayBeConnected) => page.send({ type: 'gamepads', mayBeConnected }))
      return {
        settings: store.settings.value,
        translation: translation(),
        bests,
        mode: game?.mode ?? mode,
        game,
        isRequested: game !== null && game.id === desktop.requestedGame,
        version: app.getVersion(),
      }
    },
    storeGame(update) {
      const state = store.state.value
      store.update(update)
      if (store.state.value !== state) desktop.refresh()
    },
    flushed: () => page.flushed(),
    showStatus(status, sender) {
      page.status = status
      // Autoplay must go on in a minimised window, where Chromium would slow timers to once a second.
      if (sender.backgroundThrottling === status.autoplaying) sender.backgroundThrottling = !status.autoplaying
      if (status.mode !== store.state.value.mode) store.state.change({ mode: status.mode })
      desktop.refresh()
    },
    async storeSettings(settings) {
      store.settings.change(settings)
      applyTheme(settings.theme)
      if (!(await loadLanguage(settings.language))) return
      page.send({ type: 'language', translation: translation() })
      desktop.refresh()
    },
    padUsed: keepScreenAwake,
    run: (command) => void desktop.run(command),
    copyText: (text) => clipboard.writeText(text),
    currentGame: (mode) => store.current(mode),
    deletedSeeds: () => store.deletedSeeds(),
    listGames: () => store.list().finally(() => desktop.refresh()),
    loadGame: (id) => store.game(id),
    saveCopy: (id) => void desktop.save('saveCopy', id),
    markOwn(id) {
      const game = store.game(id)
      if (game?.origin === 'imported') store.games.put({ ...game, isOwn: true })
    },
    deleteGame: (id) => store.delete(id).finally(() => desktop.refresh()),
    restoreGame: (id) => store.restore(id).finally(() => desktop.refresh()),
    loadEdit: (mode) => store.state.value.edits[mode] ?? null,
    storeEdit: ({ mode, edit }) => store.state.change({ edits: { ...store.state.value.edits, [mode]: edit } }),
    learned: () => store.learn.learned(),
    puzzles: () => store.learn.puzzles(),
    changeLearn: (change) => store.learn.change(change),
    plan: async (asked) =>
      store.learn.plan({ ...asked, namedGoal: store.settings.value.goal, games: await store.list() }),
    finishedGames: async () => listFinishedGames(await store.list()),
  }
}
