// Which feature each panel command opens. This file loads with the first panel.

import type { ComponentChild } from 'preact'
import { MODE_IDS, type ModeId } from '../../shared/engine'
import type { GamePanels, PanelsByGame } from '../contract/game-view'
import { ChooseGame } from '../features/choose-game/choose-game'
import { CustomGame } from '../features/choose-game/custom-game'
import { About } from '../features/help/about'
import { Help } from '../features/help/help'
import type { LearnCommand } from '../features/learn/panel'
import { Library } from '../features/library/library'
import { Preferences } from '../features/preferences/preferences'
import { Replay } from '../features/review/replay'
import { GameCode } from '../features/sharing/game-code'
import { main } from '../platform/bridge'
import type { Session } from '../play/session'
import { showDialog } from '../ui/dialog'
import type { Host } from '../contract/host'
import type { Stage } from '../stage/stage'
import './panels.css'

/** What opening a panel needs beyond what the panel itself is given. */
interface PanelHost extends Host {
  readonly stage: Stage
  readonly version: string
  changed(): void
  sendStatus(): void
}

type RenderPanel = (app: PanelHost, panels: PanelsByGame) => ComponentChild | Promise<ComponentChild>

const learn =
  (command: LearnCommand): RenderPanel =>
  async (app) =>
    (await import('../features/learn/panel')).loadLearnPanel(app, command)

async function renderEditor<M extends ModeId>(
  app: PanelHost,
  session: Session<M>,
  panels: PanelsByGame,
): Promise<ComponentChild> {
  const storedEdit = await main.request('loadEdit', session.mode)
  const { Editor }: GamePanels<M> = panels[session.mode]
  return Editor && <Editor session={session} storedEdit={storedEdit} begin={(game) => app.sessions.begin(game)} />
}

const PANELS = {
  chooseGame: (app, panels) => <ChooseGame host={app} panels={panels} />,
  customGame: (app, panels) => <CustomGame host={app} panels={panels} mode={app.stage.session.mode} />,
  gameCode: (app) => <GameCode host={app} />,
  editor: (app, panels) => renderEditor(app, app.stage.session, panels),
  library: (app, panels) => (
    <Library host={app} panels={panels} renderReplay={(props) => <Replay host={app} {...props} />} />
  ),
  preferences: (app, panels) => <Preferences mode={app.stage.session.mode} panels={panels} />,
  replay: (app) => <Replay host={app} game={app.stage.session.game} withReview={false} />,
  review: (app) => <Replay host={app} game={app.stage.session.game} withReview />,
  help: (app, panels) => <Help host={app} panels={panels} />,
  about: (app) => <About version={app.version} />,
  today: learn('today'),
  nextStep: learn('nextStep'),
  lessons: learn('lessons'),
  nextLesson: learn('nextLesson'),
  puzzles: learn('puzzles'),
  progress: learn('progress'),
} satisfies Record<string, RenderPanel>

export type PanelName = keyof typeof PANELS

async function show(app: PanelHost, renderPanel: RenderPanel): Promise<void> {
  const loaded = await Promise.all(MODE_IDS.map(async (mode) => [mode, await app.games[mode].panels()]))
  const panel = await renderPanel(app, Object.fromEntries(loaded) as PanelsByGame)
  // The next step of the day's plan may be a game on the stage.
  if (!panel) return
  showDialog(panel, () => {
    if (app.stage.overlay.kind || document.activeElement === document.body) app.stage.focus()
    app.changed()
  })
  app.sendStatus()
}

export function openPanel(app: PanelHost, name: PanelName): Promise<void> {
  return show(app, PANELS[name])
}

export function openSetUp(app: PanelHost, mode: ModeId): Promise<void> {
  return show(
    app,
    (_, { [mode]: { SetUp } }) =>
      SetUp && <SetUp begin={(game) => app.sessions.begin(game)} resume={(game) => app.sessions.resume(game)} />,
  )
}

export async function openDrill(app: PanelHost, text: string): Promise<void> {
  const panel = await (await import('../features/learn/panel')).loadDrillPanel(app, text)
  app.stage.pause()
  await show(app, () => panel)
}
