// A set of puzzles, one after another. Only the first try of each counts for its schedule.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { ModeId } from '../../shared/engine'
import type { Miss } from '../../shared/learn/posed'
import type { GamePuzzle } from '../../shared/learn/schedule'
import { say } from '../../shared/i18n/say'
import { reportFailure } from '../coach/failure'
import { formatDate } from '../dates'
import { Frame } from '../panels/parts'
import { ExerciseScreen } from './exercise-screen'
import type { WordedPuzzle } from './game-learning'
import { learningOf } from './learned'
import { Steps } from './steps'
import { recordTry } from './studies'

interface Props<M extends ModeId> {
  readonly mode: M
  readonly entries: readonly GamePuzzle[]
  readonly onClose: () => void
}

function sayOrigin({ study, puzzle }: GamePuzzle): string {
  if (study.isSimulated) return say('puzzle.from.simulated')
  return say('puzzle.from.game', { move: puzzle.turn + 1, date: formatDate(study.playedAt) })
}

function sayMiss({ fault, wasPlayed }: Miss<string>): string {
  const text = fault ?? say('puzzle.worse')
  return wasPlayed ? say('puzzle.sameMove', { fault: text }) : text
}

export function PuzzleScreen<M extends ModeId>({ mode, entries, onClose }: Props<M>): VNode {
  const [wanted, setWanted] = useState(0)
  // The last one stays on show until the next is ready.
  const [shown, setShown] = useState<{ at: number; worded: WordedPuzzle<M>; isCounted: boolean }>()
  useEffect(() => {
    const puzzle = entries[wanted]?.puzzle
    if (!puzzle) return onClose()
    learningOf(mode)
      .puzzles.pose(puzzle, puzzle.card?.reps ?? 0)
      .then((worded) => (worded ? setShown({ at: wanted, worded, isCounted: false }) : setWanted(wanted + 1)))
      .catch(reportFailure)
  }, [wanted])

  const title = say('learn.page.puzzles')
  if (!shown) {
    return (
      <Frame title={title} size="whole" onClose={onClose}>
        <p class="nothing">{say('learn.loading')}</p>
      </Frame>
    )
  }
  const { at, worded } = shown
  const entry = entries[at]!
  const { isSimulated } = entry.study
  const count = (wasSolved: boolean): void => {
    if (!shown.isCounted) recordTry(entry, wasSolved)
    shown.isCounted = true
  }
  return (
    <ExerciseScreen
      title={title}
      beside={<Steps at={at} count={entries.length} />}
      exercise={worded.exercise}
      prompt={
        <>
          {say('puzzle.ask', { isSimulated })} {worded.isTurned && <span class="tag">{say('puzzle.turned')}</span>}
        </>
      }
      praise={(move) => (
        <>
          {say('puzzle.right', { merit: worded.sayMerit(move) })}{' '}
          {worded.played && <small>{say('puzzle.played', { isSimulated, fault: worded.played })}</small>}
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
