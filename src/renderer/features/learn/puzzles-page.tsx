import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { countTried, dailySet, PUZZLES_A_DAY, puzzlesWaiting } from '../../../shared/learn/due'
import { type GamePuzzle, listPuzzles } from '../../../shared/learn/study'
import type { GameLearning, LearnPageProps } from '../../contract/learning'
import { dateDaysAgo } from '../../play/new-games'
import { reportFailure } from '../../ui/report-failure'
import { PuzzleScreen } from './puzzle-screen'
import { studySimulatedGame } from './studies'
import { useStudied } from './use-studied'

const MOST_SIMULATED_GAMES = 8

async function simulatedSet(game: GameLearning<ModeId>): Promise<GamePuzzle[]> {
  const entries: GamePuzzle[] = []
  for (let count = 0; count < MOST_SIMULATED_GAMES && entries.length < PUZZLES_A_DAY; count++)
    entries.push(...listPuzzles({ studies: [await studySimulatedGame(game)], tried: [] }))
  return entries.slice(0, PUZZLES_A_DAY)
}

export function PuzzlesPage({ game, open }: LearnPageProps): VNode {
  const studied = useStudied(game.view.mode)
  const [isSimulating, setSimulating] = useState(false)
  const isLeft = useRef(false)
  useEffect(() => () => (isLeft.current = true), [])
  if (!studied) return <p class="nothing">{say('learn.loading')}</p>

  const today = dateDaysAgo(0)
  const entries = studied.puzzles
  const set = dailySet(today, entries)
  const more = puzzlesWaiting(today, entries).slice(0, PUZZLES_A_DAY)
  const tried = countTried(today, entries)
  const play = (chosen: readonly GamePuzzle[]): void =>
    open((close) => <PuzzleScreen game={game} entries={chosen} onClose={close} />)
  const begin = (): void => {
    if (more.length > 0) return play(set.length > 0 ? set : more)
    if (isSimulating) return
    setSimulating(true)
    simulatedSet(game)
      .then((chosen) => isLeft.current || play(chosen), reportFailure)
      .finally(() => setSimulating(false))
  }
  const state = set.length > 0 ? 'set' : tried > 0 ? 'done' : entries.length > 0 ? 'none-due' : 'none'
  return (
    <>
      <section class="next-up">
        <div role="status">
          <strong>{say(state === 'set' ? 'today.puzzles' : `puzzles.${state}.head`, { count: set.length })}</strong>
          <p class="soft">{say(`puzzles.${state}.text`, { minutes: Math.ceil(set.length / 2), tried })}</p>
        </div>
        <button type="button" class={state === 'done' ? 'button' : 'button primary'} autofocus onClick={begin}>
          {say(isSimulating ? 'learn.loading' : state === 'done' ? 'puzzles.more' : 'puzzles.start')}
        </button>
      </section>
      <p class="soft">{say('puzzles.explained')}</p>
      {studied.waiting > 0 && <p class="soft">{say('learn.studying', { count: studied.waiting })}</p>}
    </>
  )
}
