// What the page does for each command. Panels, the clipboard's formats and the coach are loaded on first use.

import { MODE_IDS, type ModeId } from '../../shared/engine'
import { isSolo, parentMode, VARIANT_IDS } from '../../shared/games/games'
import { eachCommand, type PageCommand } from '../../shared/ipc/commands'
import { main } from '../platform/bridge'
import { openDialog, panelButton, selectedText } from '../platform/dom'
import { settings } from '../platform/settings'
import { createNextGame, createVariantGame } from '../play/new-games'
import { afterLogCheck } from '../stage/log-check'
import type { Stage } from '../stage/stage'
import type { App } from './app'
import type { PanelName } from './panels'

type Handler = (app: App) => unknown

/** Ignores the command in a match. The menu disables it there, but a gamepad bypasses the menu. */
const soloOnly =
  (handler: Handler): Handler =>
  (app) =>
    isSolo(app.session.mode) ? handler(app) : undefined

/** Ignores the command while a panel hides the board. */
const onStage =
  (work: (stage: Stage) => unknown): Handler =>
  ({ stage }) =>
    openDialog() ? undefined : work(stage)

const panel =
  (name: PanelName): Handler =>
  async (app) => {
    app.stage.pause()
    await (await import('./panels')).openPanel(app, name)
  }

const withWholeLog =
  (handler: Handler): Handler =>
  (app) =>
    afterLogCheck(app.stage, () => handler(app))

async function setUp(app: App, mode: ModeId): Promise<void> {
  app.stage.pause()
  await (await import('./panels')).openSetUp(app, mode)
}

/** Asks first if the command would show a paused race. */
const unlessSecret =
  (command: PageCommand, handler: Handler): Handler =>
  (app) => {
    if (!app.session.isSecret) return handler(app)
    app.stage.pause()
    return app.askToReveal(app.session.info.id, command)
  }

/** If the open panel has its own undo, that is used and not the game's. */
const undoOrRedo =
  (command: 'undo' | 'redo', by: -1 | 1): Handler =>
  ({ stage }) =>
    openDialog() ? panelButton(command)?.click() : stage.undoOrRedo(by)

function copy(command: 'copy' | 'copyGame'): Handler {
  const copyShown: Handler = async ({ shownGame, games }) => {
    if (!shownGame) return
    const { copy } = await import('../features/sharing/clipboard')
    await copy(command === 'copy' ? 'position' : 'game', games[shownGame.mode], shownGame)
  }
  const copyStage = unlessSecret(command, command === 'copy' ? copyShown : withWholeLog(copyShown))
  return (app) => (openDialog() ? copyShown : copyStage)(app)
}

export const HANDLERS: Readonly<Record<PageCommand, Handler>> = {
  newGame: (app) => app.sessions.begin(createNextGame(app.session.mode, app.session.state)),
  ...eachCommand(
    'mode',
    MODE_IDS,
    (mode): Handler =>
      (app) =>
        isSolo(mode) ? app.sessions.showMode(mode) : setUp(app, mode),
  ),
  ...eachCommand(
    'variant',
    VARIANT_IDS,
    (variant): Handler =>
      (app) =>
        app.sessions.choose(createVariantGame(variant, settings())),
  ),
  daily: (app) => app.playDaily(parentMode(app.session.mode)),

  undo: soloOnly(undoOrRedo('undo', -1)),
  redo: soloOnly(undoOrRedo('redo', 1)),
  pause: ({ stage }) => stage.pause(),
  resume: onStage(({ loop }) => loop.dispatch('resume')),
  hint: onStage(async (stage) => (await import('../stage/coach')).giveHint(stage)),
  autoplay: onStage(async (stage) => (await import('../stage/coach')).toggleAutoplay(stage)),

  copy: (app) => (selectedText() ? main.request('copyText', selectedText()) : copy('copy')(app)),
  copyGame: copy('copyGame'),

  chooseGame: panel('chooseGame'),
  customGame: panel('customGame'),
  gameCode: panel('gameCode'),
  editor: panel('editor'),
  library: panel('library'),
  preferences: panel('preferences'),
  replay: unlessSecret('replay', withWholeLog(panel('replay'))),
  review: unlessSecret('review', withWholeLog(panel('review'))),
  help: panel('help'),
  about: panel('about'),

  today: panel('today'),
  nextStep: panel('nextStep'),
  lessons: panel('lessons'),
  nextLesson: panel('nextLesson'),
  puzzles: panel('puzzles'),
  progress: panel('progress'),
}
