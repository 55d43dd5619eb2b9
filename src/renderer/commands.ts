// What the page does for each command. Panels, the clipboard's formats and the coach are loaded on first use.

import { eachCommand, type PageCommand } from '../shared/ipc/commands'
import { MODE_IDS, type ModeId } from '../shared/engine'
import { parentMode, isSolo, VARIANT_IDS } from '../shared/games/games'
import type { App } from './app'
import { main } from './bridge'
import { openDialog, panelButton, selectedText } from './dom'
import type { LearnCommand } from './learn/learn'
import type { PanelName } from './panels/panels'
import { nextGame, variantGame } from './play/new-games'
import { settings } from './preferences'
import { askToReveal } from './secret-games'
import { onceChecked } from './stage/once-checked'
import type { Stage } from './stage/stage'

type Handler = (app: App) => unknown

/** A pad's buttons reach these without asking the menu whether they apply. */
const alone =
  (handler: Handler): Handler =>
  (app) =>
    isSolo(app.session.mode) ? handler(app) : undefined

/** For what would change the game unseen if a panel were in front of it. */
const onStage =
  (work: (stage: Stage) => unknown): Handler =>
  ({ stage }) =>
    openDialog() ? undefined : work(stage)

const panel =
  (name: PanelName): Handler =>
  async (app) => {
    app.stage.halt()
    await (await import('./panels/panels')).openPanel(app, name)
  }

const withWholeLog =
  (handler: Handler): Handler =>
  (app) =>
    onceChecked(app.stage, () => handler(app))

const learn =
  (command: LearnCommand): Handler =>
  async (app) => {
    app.stage.halt()
    await (await import('./learn/learn')).openLearn(app, command)
  }

async function setUp(app: App, mode: ModeId): Promise<void> {
  app.stage.halt()
  await (await import('./panels/panels')).openSetUp(app, mode)
}

/** For what would show the game while its clock stands. */
const unlessSecret =
  (command: PageCommand, handler: Handler): Handler =>
  (app) => {
    if (!app.session.isSecret) return handler(app)
    app.stage.halt()
    return askToReveal(app, app.session.info.id, command)
  }

/** A panel with an undo of its own takes the game's. */
const travel =
  (command: 'undo' | 'redo', by: -1 | 1): Handler =>
  ({ stage }) =>
    openDialog() ? panelButton(command)?.click() : stage.travel(by)

const copy = (what: 'position' | 'game'): Handler =>
  unlessSecret(what === 'game' ? 'copyGame' : 'copy', async ({ session }) =>
    (await import('./clipboard')).copy(what, session),
  )

export const HANDLERS: Readonly<Record<PageCommand, Handler>> = {
  newGame: (app) => app.begin(nextGame(app.session.mode, app.session.state)),
  ...eachCommand(
    'mode',
    MODE_IDS,
    (mode): Handler =>
      (app) =>
        isSolo(mode) ? app.showMode(mode) : setUp(app, mode),
  ),
  ...eachCommand(
    'variant',
    VARIANT_IDS,
    (variant): Handler =>
      (app) =>
        app.choose(variantGame(variant, settings())),
  ),
  daily: async (app) => (await import('./seeded-games')).playDaily(app, parentMode(app.session.mode)),

  undo: alone(travel('undo', -1)),
  redo: alone(travel('redo', 1)),
  pause: ({ stage }) => stage.halt(),
  resume: onStage(({ seat }) => seat.tell('resume')),
  hint: onStage(async (stage) => (await import('./coach/hint')).giveHint(stage)),
  autoplay: onStage(async (stage) => (await import('./coach/autoplay')).toggleAutoplay(stage)),

  copy: (app) => (selectedText() ? main.request('copyText', selectedText()) : copy('position')(app)),
  copyGame: withWholeLog(copy('game')),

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

  lessons: learn('lessons'),
  nextLesson: learn('nextLesson'),
  puzzles: learn('puzzles'),
  progress: learn('progress'),
}
