// A set of puzzles, one after another. Only the first try of each counts for its schedule.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { Miss } from '../../../shared/learn/exercise'
import type { GamePuzzle } from '../../../shared/learn/study'
import type { GameLearning, PlayablePuzzle } from '../../contract/learning'
import { formatDate } from '../../ui/dates'
import { Panel } from '../../ui/parts'
import { reportFailure } from '../../ui/report-failure'
import { ExerciseScreen, Steps } from './exercise-screen'
import { recordTry } from './studies'

interface Props<M extends ModeId> {
  readonly game: GameLearning<M>
  readonly entries: readonly GamePuzzle[]
  readonly onClose: () => void
}

function sayOrigin({ isSimulated, playedAt, puzzle }: GamePuzzle): string {
  if (isSimulated) return say('puzzle.from.simulated')
  return say('puzzle.from.game', { move: puzzle.turn + 1, date: formatDate(playedAt) })
}

function sayMiss({ fault, wasPlayed }: Miss<string>): string {
  const text = fault ?? say('puzzle.worse')
  return wasPlayed ? say('puzzle.sameMove', { fault: text }) : text
}

export function PuzzleScreen<M extends ModeId>({ game, entries, onClose }: Props<M>): VNode {
  const [wanted, setWanted] = useState(0)
  // The last one stays on show until the next is ready.
  const [shown, setShown] = useState<{ at: number; playable: PlayablePuzzle<M>; isCounted: boolean }>()
  useEffect(() => {
    const puzzle = entries[wanted]?.puzzle
    if (!puzzle) return onClose()
    game.puzzles
      .prepare(puzzle, entries[wanted]!.schedule?.reps ?? 0)
      .then((playable) => (playable ? setShown({ at: wanted, playable, isCounted: false }) : setWanted(wanted + 1)))
      .catch(reportFailure)
  }, [wanted])

  const title = say('learn.page.puzzles')
  if (!shown) {
    return (
      <Panel title={title} size="whole" onClose={onClose}>
        <p class="nothing">{say('learn.loading')}</p>
      </Panel>
    )
  }
  const { at, playable } = shown
  const entry = entries[at]!
  const { isSimulated } = entry
  const count = (wasSolved: boolean): void => {
    if (!shown.isCounted) recordTry(entry, wasSolved)
    shown.isCounted = true
  }
  return (
    <ExerciseScreen
      game={game}
      title={title}
      beside={<Steps at={at} count={entries.length} />}
      exercise={playable.exercise}
      prompt={
        <>
          {say('puzzle.ask', { isSimulated })} {playable.isTurned && <span class="tag">{say('puzzle.turned')}</span>}
        </>
      }
      praise={(move) => (
        <>
          {say('puzzle.right', { merit: playable.sayMerit(move) })}{' '}
          {playable.played && <small>{say('puzzle.played', { isSimulated, fault: playable.played })}</small>}
        </>
      )}
      sayWhy={sayMiss}
      sayGoal={() => <small>{sayOrigin(entry)}</small>}
      onMiss={() => count(false)}
      onMet={() => count(true)}
      next={{ label: say(at === entries.length - 1 ? 'learn.finish' : 'exercise.next'), run: () => setWanted(at + 1) }}
      onClose={onClose}
    />
  )
}
