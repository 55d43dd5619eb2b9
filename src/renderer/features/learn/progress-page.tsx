// How a player is doing in one game, headed by the one thing to work on next.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { dailySeed } from '../../../shared/games/daily'
import { formatCount, formatPercent } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { findWeaknesses, GAMES_FOR_KINDS, RECENT_GAMES, type Weakness } from '../../../shared/learn/progress'
import { PUZZLES_A_DAY, puzzlesWaiting } from '../../../shared/learn/schedule'
import type { GamePuzzle, Study } from '../../../shared/learn/study'
import type { GameLearning, LearnPageProps, NamedPar, Theme } from '../../contract/learning'
import { dateDaysAgo } from '../../play/new-games'
import { StatList } from '../../ui/parts'
import { reportFailure } from '../../ui/report-failure'
import { learned } from './learned'
import { findNextLesson, LessonScreen } from './lesson-screen'
import { PuzzleScreen } from './puzzle-screen'
import { Results } from './results'
import { useStudied } from './use-studied'

/** The weakness's lesson if it has not been taken, then the puzzles of it that are waiting, then the lesson again. */
function NextUp({
  game,
  open,
  studies,
  ownPuzzles,
  worst,
}: LearnPageProps & { studies: readonly Study[]; ownPuzzles: readonly GamePuzzle[]; worst?: Weakness<Theme> }): VNode {
  const { lessons, puzzles } = game
  const lesson = lessons.find(({ id }) => id === worst?.theme) ?? findNextLesson(game) ?? lessons.at(-1)!
  const entries = puzzlesWaiting(dateDaysAgo(0), ownPuzzles)
    .filter(({ puzzle }) => puzzles.getTheme(puzzle.kind) === worst?.theme)
    .slice(0, PUZZLES_A_DAY)
  const isTaken = learned().lessons.includes(lesson.id)
  const openLesson = (): void => open((close) => <LessonScreen game={game} first={lesson} onClose={close} />)
  const openPuzzles = (): void => open((close) => <PuzzleScreen game={game} entries={entries} onClose={close} />)
  const practises = isTaken && entries.length > 0
  return (
    <section class="next-up">
      <div>
        <span class="label">{say('progress.next')}</span>
        <strong>{say(`lesson.${lesson.id}.title`)}</strong>
        <p class="soft">
          {worst
            ? say('progress.next.why', { theme: say(`theme.${worst.theme}`), share: worst.share })
            : say(studies.length < GAMES_FOR_KINDS ? 'progress.next.tooFew' : 'progress.next.noMistakes')}
        </p>
      </div>
      <button type="button" class="button primary" autofocus onClick={practises ? openPuzzles : openLesson}>
        {practises ? say('progress.next.puzzles', { count: entries.length }) : say('progress.next.lesson')}
      </button>
    </section>
  )
}

function Weaknesses({ weaknesses }: { weaknesses: readonly Weakness<Theme>[] }): VNode {
  return (
    <ul class="weaknesses">
      {weaknesses.map(({ theme, share, perGame, trend }) => (
        <li key={theme}>
          <span>{say(`theme.${theme}`)}</span> <strong>{formatPercent(share)}</strong>
          <i style={{ scale: `${share / weaknesses[0]!.share} 1` }} />{' '}
          <small data-trend={trend}>{say('progress.aGame', { aGame: perGame, trend })}</small>
        </li>
      ))}
    </ul>
  )
}

function DailyPar({ game }: { game: GameLearning<ModeId> }): VNode | undefined {
  const [pars, setPars] = useState<readonly NamedPar[]>()
  useEffect(() => void game.getPars?.(dailySeed(game.view.mode, dateDaysAgo(0))).then(setPars, reportFailure), [])
  return (
    pars && (
      <>
        <h3>{say('par.today')}</h3>
        <StatList stats={pars.map(({ name, score }) => [name, formatCount(score)])} />
        <p class="soft">{say('par.explained')}</p>
      </>
    )
  )
}

export function ProgressPage({ game, open }: LearnPageProps): VNode {
  const studied = useStudied(game.view.mode)
  if (!studied) return <p class="nothing">{say('learn.loading')}</p>
  const studies = studied.studies.filter(({ isSimulated }) => !isSimulated)
  const weaknesses = findWeaknesses(studies, (kind) => game.puzzles.getTheme(kind))
  const count = Math.min(studies.length, RECENT_GAMES)
  const level = count < GAMES_FOR_KINDS ? [] : game.getSkillStats(studies.slice(0, RECENT_GAMES))
  return (
    <>
      <NextUp
        game={game}
        open={open}
        studies={studies}
        ownPuzzles={studied.puzzles.filter(({ isSimulated }) => !isSimulated)}
        worst={weaknesses.find(({ theme }) => theme !== 'other')}
      />
      <Results games={studied.games} />
      <h3>{say('progress.play')}</h3>
      {level.length > 0 && <StatList stats={level} />}
      {weaknesses.length > 0 && <Weaknesses weaknesses={weaknesses} />}
      <p class="soft">
        {say(count < GAMES_FOR_KINDS ? 'progress.tooFew' : 'progress.from', { count, needed: GAMES_FOR_KINDS })}{' '}
        {studied.waiting > 0 && say('learn.studying', { count: studied.waiting })}
      </p>
      <DailyPar game={game} />
    </>
  )
}
