// Results over time, in one variant. Matches against every level of the computer count as one.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { isSolo } from '../../../shared/games/games'
import { tileRank } from '../../../shared/games/merge'
import { variantName } from '../../../shared/games/variant-key'
import { formatCount } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { type FinishedGame, RECENT_GAMES } from '../../../shared/learn/progress'
import { AVERAGE_LENGTHS, trimmedAverage } from '../../../shared/records/averages'
import { formatFigure } from '../../../shared/records/bests'
import type { Stat } from '../../contract/play-view'
import { times } from '../../platform/dom'
import { Select } from '../../ui/fields'
import { StatList } from '../../ui/parts'
import { TrendChart } from './trend-chart'

const LARGE_TILES = 3

/** How often each of the largest tiles was made lately, and before that. */
function LargeTiles({ games }: { games: readonly FinishedGame[] }): VNode {
  const [recent, earlier] = [games.slice(0, RECENT_GAMES), games.slice(RECENT_GAMES, 2 * RECENT_GAMES)]
  const largest = Math.max(...[...recent, ...earlier].map(({ peak }) => peak))
  const tiles = times(LARGE_TILES, (below) => largest / 2 ** below).filter((tile) => tile >= 1)
  const count = (some: readonly FinishedGame[], tile: number): number => some.filter(({ peak }) => peak >= tile).length
  return (
    <ul class="large-tiles">
      {tiles.reverse().map((tile) => (
        <li>
          <span class="face" data-rank={tileRank(tile)} data-digits={Math.max(3, String(tile).length)}>
            {tile}
          </span>{' '}
          <strong>{say('progress.made', { made: count(recent, tile), count: recent.length })}</strong>{' '}
          {earlier.length === RECENT_GAMES && <small>{say('progress.before', { made: count(earlier, tile) })}</small>}
        </li>
      ))}
    </ul>
  )
}

/** A run's chart is of its average of five, once there are two of those. */
function Figures({ games }: { games: readonly FinishedGame[] }): VNode {
  const { rankedBy } = games[0]!
  const format = (figure: number): string => formatFigure(figure, rankedBy)
  const figures = games.flatMap(({ figure }) => figure ?? [])
  const runs = games.flatMap(({ runFigure }) => runFigure ?? [])
  const averageAt = (count: number, at: number): number | null => trimmedAverage(count, runs.slice(at, at + count))
  const [count] = AVERAGE_LENGTHS
  const averages = runs.flatMap((_, at) => averageAt(count, at) ?? [])
  const stats = AVERAGE_LENGTHS.flatMap((length): Stat[] => {
    const average = averageAt(length, 0)
    return average === null ? [] : [[say('records.average', { count: length }), format(average)]]
  })
  const isAveraged = averages.length > 1
  const plainTitle = say(rankedBy === 'score' ? 'figure.score' : 'figure.time')
  return (
    <>
      {stats.length > 0 && <StatList stats={stats} />}
      <TrendChart
        title={isAveraged ? say('records.average', { count }) : plainTitle}
        values={isAveraged ? averages : figures}
        raw={figures}
        isLowerBetter={rankedBy === 'time'}
        format={format}
      />
    </>
  )
}

const groupKey = ({ mode, variant }: FinishedGame): string => (isSolo(mode) ? variant : mode)

/** `games` are newest first. The variant that was played most of late is shown first. */
export function Results({ games }: { games: readonly FinishedGame[] }): VNode | null {
  const counted = games.filter(({ mode, figure, runFigure, attackPerMinute }) =>
    isSolo(mode) ? (figure ?? runFigure) !== null : attackPerMinute !== null,
  )
  const lately = (key: string): number =>
    counted.slice(0, 2 * RECENT_GAMES).filter((game) => groupKey(game) === key).length
  const groups = [...new Set(counted.map(groupKey))]
    .map((key) => [key, counted.filter((game) => groupKey(game) === key)] as const)
    .filter(([, some]) => some.length > 1)
    .sort(([a], [b]) => lately(b) - lately(a))
  const [chosen, choose] = useState<string>()
  const [key, shown] = groups.find(([each]) => each === chosen) ?? groups[0] ?? []
  if (!shown) return <p class="soft">{say('progress.tooFew')}</p>
  const { mode } = shown[0]!
  const options = groups.map(
    ([each, [game]]) => [each, isSolo(game!.mode) ? variantName(each) : say(`mode.${game!.mode}`)] as const,
  )
  return (
    <>
      <Select label={say('progress.variant')} value={key} options={options} onChange={choose} />
      {mode === '1024' && <LargeTiles games={shown} />}
      {isSolo(mode) && <Figures games={shown} />}
      <TrendChart
        title={say('progress.attack')}
        values={shown.flatMap(({ attackPerMinute }) => attackPerMinute ?? [])}
        format={formatCount}
      />
    </>
  )
}
