// The review of a Sprint. It adds pace, hesitations and finesse to the coach's review of the placements.

import type { VNode } from 'preact'
import {
  comparePace,
  findHesitations,
  groupFaults,
  listSprintPieces,
  rollingPace,
  type SprintPiece,
} from '../../../../shared/ai/bucket/report/sprint'
import { type BucketState, TICKS_PER_SECOND, ticksToMs } from '../../../../shared/engine'
import { formatTime } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Graph, MoveNote, Review, ReviewRequest } from '../../../contract/coach'
import { listPresses } from '../play/pointing'
import { getEfficiencyStats } from '../play/stats'
import { type BestRun, loadBestRun } from './best-run'
import { FaultList } from './faults'
import './sprint.css'

/** How many of each are listed. */
const SHOWN = { hesitations: 3, mistakes: 2, faultGroups: 4 }

function Header({ state }: { state: BucketState }): VNode {
  return (
    <>
      <dl class="headline">
        <dt>{say(state.wonAt === null ? 'sprint.unfinished' : 'figure.time')}</dt>
        <dd>{formatTime(ticksToMs(state.ticks), 2)}</dd>
      </dl>
      <dl class="breakdown">
        {getEfficiencyStats(state).map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  )
}

function paceGraph(pieces: readonly SprintPiece[], best: BestRun | undefined, isFinished: boolean): Graph {
  const times = pieces.map(({ ticks }) => ticks)
  const pace = rollingPace(times)
  const compared = best && comparePace(times, best.times, isFinished)
  // The axis fits the two lines, with some room under them.
  const all = [...pace, ...(compared?.pace ?? [])]
  const [low, high] = [0.8 * Math.min(...all), Math.max(...all)]
  const scale = (value: number): number => (value - low) / (high - low)
  return {
    outlooks: pace.map(scale),
    baseline: compared?.pace.map(scale),
    sayOutlook(_, turn) {
      if (!compared) return say('sprint.pace', { pace: pace[turn]! })
      const behind = compared.behind[turn]!
      const time = formatTime(best.ms, 2)
      return say('sprint.paceAgainst', { pace: pace[turn]!, gap: Math.abs(behind), isBehind: behind > 0, time })
    },
  }
}

export async function reviewSprint(
  request: ReviewRequest<'bucket'>,
  placements: Review<'bucket'>,
): Promise<Review<'bucket'>> {
  const { game, history } = request
  const pieces = listSprintPieces(history)
  if (pieces.length === 0) return placements
  const state = history.stateBefore(history.cursor)
  const { usualTicks, hesitations } = findHesitations(pieces)
  const sayHesitation = ({ ticks }: SprintPiece): string =>
    say('sprint.hesitation', { seconds: ticks / TICKS_PER_SECOND, usual: usualTicks / TICKS_PER_SECOND })
  const slowest = hesitations
    .slice(0, SHOWN.hesitations)
    .map((piece) => ({ turn: piece.turn, text: sayHesitation(piece) }))
  const mistakes = placements.worst.filter(({ turn }) => !slowest.some((slow) => slow.turn === turn))
  const groups = groupFaults(pieces).slice(0, SHOWN.faultGroups)

  const commentOn = (turn: number): MoveNote<'bucket'> | undefined => {
    const played = pieces[turn]
    const onPlace = placements.commentOn(turn)
    if (onPlace || !played) return onPlace
    const { piece, fault } = played
    const remark = joinSentences([
      hesitations.includes(played) && sayHesitation(played),
      fault && say('finesse.fault', { used: fault.used, keys: listPresses([...fault.fewest, 'drop']) }),
    ])
    return remark
      ? { marks: [{ move: { piece, hold: false, spin: 'none' }, tone: 'played', label: '' }], remark }
      : undefined
  }
  return {
    ...placements,
    ...paceGraph(pieces, await loadBestRun(game), state.wonAt !== null),
    header: <Header state={state} />,
    // Big clears are no achievement in a race for lines.
    lists: [],
    worst: [...slowest, ...mistakes.slice(0, SHOWN.mistakes)],
    ...(groups.length > 0 && { Details: (props) => <FaultList groups={groups} {...props} /> }),
    commentOn,
  }
}
