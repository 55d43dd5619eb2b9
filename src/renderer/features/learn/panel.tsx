// The Learn panel: a game, one of its pages, and in front of both whatever is being played.

import type { FunctionComponent, VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { parentMode } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import type { Host } from '../../contract/host'
import type { DrillsProps, GameLearning, LearnScreen, OpenScreen } from '../../contract/learning'
import { openDialog } from '../../platform/dom'
import { Switch } from '../../ui/fields'
import { dismissNotices } from '../../ui/notices'
import { Panel } from '../../ui/parts'
import { loadLearned } from './learned'
import { findNextLesson, LessonScreen } from './lesson-screen'
import { LessonsPage } from './lessons-page'
import { ProgressPage } from './progress-page'
import { PuzzlesPage } from './puzzles-page'
import { catchUp } from './studies'
import { startStep, TodayPage } from './today-page'
import { findNextStep, loadPlan } from './today-plan'
import { useStudied } from './use-studied'
import './learn.css'
import './progress.css'

type PageId = 'today' | 'lessons' | 'puzzles' | 'drills' | 'progress'
type Page = FunctionComponent<DrillsProps>

function listPages({ Drills }: GameLearning<ModeId>): Map<PageId, Page | null> {
  const pages = new Map<PageId, Page | null>([
    ['today', null],
    ['lessons', LessonsPage],
    ['puzzles', PuzzlesPage],
  ])
  if (Drills) pages.set('drills', Drills)
  return pages.set('progress', ProgressPage)
}

interface Props {
  readonly host: Host
  readonly games: readonly GameLearning<ModeId>[]
  /** What the panel opens on. */
  readonly first: {
    readonly game: GameLearning<ModeId>
    readonly page: PageId
    readonly screen: LearnScreen | undefined
  }
}

function Learn({ host, games, first }: Props): VNode {
  const [game, setGame] = useState(first.game)
  const { mode } = game.view
  const [wanted, setPage] = useState(first.page)
  const [{ screen }, setFront] = useState({ screen: first.screen })
  const body = useRef<HTMLDivElement>(null)
  const opener = useRef<HTMLElement>(null)
  const pages = listPages(game)
  const page = pages.has(wanted) ? wanted : 'lessons'
  const isLoaded = useStudied(mode) !== undefined
  const Body = pages.get(page)
  useLayoutEffect(() => {
    if (screen) return
    const suggested = body.current!.querySelector<HTMLElement>('[autofocus]') ?? body.current!.querySelector('button')
    ;(opener.current ?? suggested)?.focus()
  }, [screen, isLoaded || first.page === 'lessons' || first.page === 'today'])
  // Whatever was played may have been a step of the plan.
  useEffect(() => () => void loadPlan(host).catch(console.error), [screen])

  const open: OpenScreen = (next) => {
    // Whoever took the page's suggestion comes back to its next one.
    opener.current = body.current!.querySelector(':focus:not([autofocus])')
    setFront({ screen: next })
  }
  const gameTabs = games.map((each) => [each, say(`mode.${each.view.mode}`)] as const)
  const tabs = Array.from(pages.keys(), (id) => [id, say(`learn.page.${id}`)] as const)
  return (
    <>
      {screen?.(() => setFront({ screen: undefined }))}
      <Panel
        hidden={screen !== undefined}
        title={say('learn.title')}
        size="tall"
        beside={Body && <Switch label={say('learn.game')} value={game} options={gameTabs} onChange={setGame} />}
      >
        <div class="learn-pages">
          <Switch label={say('panel.page')} value={page} options={tabs} onChange={setPage} />
        </div>
        <div
          ref={body}
          class="body learn"
          tabIndex={page === 'progress' ? 0 : undefined}
          role="region"
          aria-label={say(`learn.page.${page}`)}
        >
          {Body ? (
            <Body key={mode} game={game} open={open} begin={(dealt) => host.sessions.begin(dealt)} />
          ) : (
            <TodayPage host={host} games={games} open={open} />
          )}
        </div>
      </Panel>
    </>
  )
}

export type LearnCommand = 'today' | 'nextStep' | 'lessons' | 'nextLesson' | 'puzzles' | 'progress'

async function loadGames(host: Host, needsPuzzles = false): Promise<GameLearning<ModeId>[]> {
  // Main lists the stored games while the page loads its code.
  const caughtUp = catchUp(host).catch(console.error)
  const loading = Object.values(host.games).flatMap((view) => view.learning?.() ?? [])
  const [games] = await Promise.all([
    Promise.all<GameLearning<ModeId>>(loading),
    loadLearned(),
    needsPuzzles && caughtUp,
  ])
  return games
}

/** Throws an InputError if the text makes no drill. */
export async function loadDrillPanel(host: Host, text: string): Promise<VNode | undefined> {
  const games = await loadGames(host)
  const game = games.find((each) => each.loadPastedDrill)
  const drill = await game?.loadPastedDrill?.(text)
  if (!game || !drill) return undefined
  const screen: LearnScreen = (close) =>
    drill(() => {
      // The notice that says how the text was read belongs to this drill.
      dismissNotices('clipboard')
      close()
    })
  return <Learn host={host} games={games} first={{ game, page: 'drills', screen }} />
}

/** Undefined if the command has put a game on the stage instead, or an exercise is under way. */
export async function loadLearnPanel(host: Host, command: LearnCommand): Promise<VNode | undefined> {
  // The plan's key goes on as Enter does, and must not start a lesson over.
  const exercise = command === 'nextStep' && openDialog()?.querySelector('.exercise')
  if (exercise) {
    exercise.querySelector<HTMLElement>('.primary')?.click()
    return undefined
  }
  const isToday = command === 'today' || command === 'nextStep'
  const [games, plan] = await Promise.all([loadGames(host, isToday), isToday && loadPlan(host)])
  const game = games.find(({ view }) => view.mode === parentMode(host.stage.session.mode)) ?? games[0]!
  const lesson = command === 'nextLesson' && findNextLesson(game)
  const step = command === 'nextStep' && plan && findNextStep(plan)
  let screen: LearnScreen | undefined
  if (lesson) screen = (close) => <LessonScreen game={game} first={lesson} onClose={close} />
  if (step) screen = await startStep(host, games, plan, step)
  if (step && !screen) return undefined
  const page = isToday ? 'today' : command === 'nextLesson' ? 'lessons' : command
  return <Learn host={host} games={games} first={{ game, page, screen }} />
}
