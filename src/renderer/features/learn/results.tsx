// Results over time, in one variant.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { variantName } from '../../../shared/games/variant-key'
import { joinSentences, say } from '../../../shared/i18n/say'
import { findTrend, type FinishedGame, GAMES_FOR_A_TREND, RECENT_GAMES } from '../../../shared/learn/progress'
import { formatFigure } from '../../../shared/records/bests'
import { Select } from '../../ui/fields'
import { LineChart } from '../../ui/line-chart'

/** `games` are newest first. */
export function Results({ games }: { games: readonly FinishedGame[] }): VNode {
  const counted = games.filter(({ figure }) => figure !== null)
  const variants = [...new Set(counted.map((game) => game.variant))]
  const [chosen, setVariant] = useState<string>()
  const variant = chosen ?? variants[0]
  const shown = counted.filter((game) => game.variant === variant)
  const figures = shown.map(({ figure }) => figure!)
  const rankedBy = shown[0]?.rankedBy ?? 'score'
  const recent = figures.slice(0, RECENT_GAMES)
  const mean = recent.reduce((sum, figure) => sum + figure / recent.length, 0)
  const highest = figures.reduce((a, b) => Math.max(a, b), 1)
  const trend = findTrend(rankedBy === 'time' ? figures.map((time) => -time) : figures)
  const format = (figure: number): string => formatFigure(figure, rankedBy)
  const chart = say('progress.chart', { rankedBy: rankedBy === 'score' ? 'score' : 'time', count: figures.length })
  return (
    <>
      <div class="heading">
        <h3>{say('progress.results')}</h3>
        {variant && (
          <Select
            label={say('progress.variant')}
            value={variant}
            options={variants.map((key) => [key, variantName(key)] as const)}
            onChange={setVariant}
          />
        )}
      </div>
      {figures.length > 1 && (
        <>
          <p class="scale soft" aria-hidden="true">
            <span>{format(highest)}</span> <span>{chart}</span>
          </p>
          <LineChart label={chart} values={figures.map((one) => one / highest).reverse()} />
        </>
      )}
      <p class="soft">
        {joinSentences([
          recent.length > 0 && say('progress.mean', { count: recent.length, figure: format(mean) }),
          say(`progress.results.${trend}`, { count: figures.length, needed: GAMES_FOR_A_TREND }),
        ])}
      </p>
    </>
  )
}
