// The Learn panel: a game, one of its pages, and in front of both whatever is being played.

import type { FunctionComponent, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { ModeId } from '../../shared/engine'
import { parentMode } from '../../shared/games/games'
import { say } from '../../shared/i18n/say'
import type { App } from '../app'
import { Switch } from '../panels/fields'
import { showPanel } from '../panels/panels'
import { Frame } from '../panels/parts'
import type { OpenScreen } from './game-learning'
import { LEARNED_MODES, learningOf, loadLearning } from './learned'
import { LessonScreen, nextLessonOf } from './lesson-screen'
import { LessonsPage } from './lessons-page'
import { ProgressPage } from './progress-page'
import { PuzzlesPage } from './puzzles-page'
import { catchUp } from './studies'
import { useStudied } from './use-studied'
import './learn.css'
import './progress.css'

type PageId = 'lessons' | 'puzzles' | 'drills' | 'progress'
type Page = FunctionComponent<{ mode: ModeId; open: OpenScreen }>
type Screen = Parameters<OpenScreen>[0]

function pagesOf(mode: ModeId): Map<PageId, Page> {
  const { Drills } = learningOf(mode)
  const pages = new Map<PageId, Page>([
    ['lessons', LessonsPage],
    ['puzzles', PuzzlesPage],
  ])
  if (Drills) pages.set('drills', Drills)
  return pages.set('progress', ProgressPage)
}

function Learn(first: { mode: ModeId; page: PageId; screen: Screen | undefined }): VNode {
  const [mode, setMode] = useState(first.mode)
  const [wanted, setPage] = useState(first.page)
  const [{ screen }, setFront] = useState({ screen: first.screen })
  const body = useRef<HTMLDivElement>(null)
  const opener = useRef<HTMLElement>(null)
  const pages = pagesOf(mode)
  const page = pages.has(wanted) ? wanted : 'lessons'
  const isLoaded = useStudied(mode) !== undefined
  const Body = pages.get(page)!
  useLayoutEffect(() => {
    if (screen) return
    const suggested = body.current!.querySelector<HTMLElement>('[autofocus]') ?? body.current!.querySelector('button')
    ;(opener.current ?? suggested)?.focus()
  }, [screen, isLoaded || first.page === 'lessons'])

  const open: OpenScreen = (next) => {
    // Whoever took the page's suggestion comes back to its next one.
    opener.current = body.current!.querySelector(':focus:not([autofocus])')
    setFront({ screen: next })
  }
  const games = LEARNED_MODES.map((id) => [id, say(`mode.${id}`)] as const)
  const tabs = Array.from(pages.keys(), (id) => [id, say(`learn.page.${id}`)] as const)
  return (
    <>
      {screen?.(() => setFront({ screen: undefined }))}
      <Frame
        hidden={screen !== undefined}
        title={say('learn.title')}
        size="tall"
        beside={<Switch label={say('learn.game')} value={mode} options={games} onChange={setMode} />}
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
          <Body key={mode} mode={mode} open={open} />
        </div>
      </Frame>
    </>
  )
}

export type LearnCommand = 'lessons' | 'nextLesson' | 'puzzles' | 'progress'

export async function openLearn(app: App, command: LearnCommand): Promise<void> {
  const loaded = loadLearning()
  // Main lists the games while the page loads its code.
  catchUp(app).catch(console.error)
  await loaded
  const mode = LEARNED_MODES.find((id) => id === parentMode(app.session.mode)) ?? LEARNED_MODES[0]!
  const lesson = command === 'nextLesson' ? nextLessonOf(mode) : undefined
  const screen: Screen | undefined = lesson && ((close) => <LessonScreen mode={mode} first={lesson} onClose={close} />)
  await showPanel(app, <Learn mode={mode} page={command === 'nextLesson' ? 'lessons' : command} screen={screen} />)
}
